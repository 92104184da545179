<script lang="ts">
  import { goto } from '$app/navigation';
  import { uncutAddress } from '$lib/app/address/arrival.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { homeHash } from '$lib/core/address/address.ts';
  import { problems } from '$lib/core/i18n/en/problems.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import type { Failure } from '$lib/core/problems/failure.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import Contact from './Contact.svelte';
  import ServiceMessage from './ServiceMessage.svelte';
  import SignInOffer from './SignInOffer.svelte';
  import { wordingOf } from './wording.ts';

  interface Props {
    failure: Failure;
    about: 'share' | 'finding' | 'chain';
    within: boolean;
    retry: () => void;
    onprompt: () => void;
  }
  const { failure, about, within, retry, onprompt }: Props = $props();
  const t = $derived(messages(problems));
  const { title, advice } = $derived(wordingOf(failure, about));
  const isOneOf = (...kinds: Failure['kind'][]): boolean => kinds.includes(failure.kind);
  /** The viewer knows these of itself. Anything else is read from an answer, and may be misread. */
  const isCertain = $derived(isOneOf('bad-id', 'not-saved', 'too-large'));
  const wasAnswered = $derived(
    ('said' in failure && !isOneOf('rate-limited')) || isOneOf('unreadable'),
  );
  const reply = $derived('text' in failure ? failure.text : 'page' in failure && failure.page);
  /** The id may really end in what was taken for a sentence's end. */
  const uncut = $derived(isOneOf('not-found') ? uncutAddress() : null);
  const openUncut = (): void => void (uncut && goto(uncut.hash, { replaceState: true }));

  $effect(() => {
    if (uncut && !uncut.mayHoldCode) openUncut();
  });
</script>

<svelte:window ononline={() => isOneOf('offline', 'unreachable') && retry()} />

{#if within}<h2>{title}</h2>{:else}<PageTitle {title} />{/if}
<p role="alert">{advice}</p>
<ServiceMessage {failure} />
{#if reply}<Folded label={t.showReply}>
    <pre translate="no" class="plain">{visibleText(reply)}</pre>
  </Folded>{/if}
<div class="cluster">
  {#if !isCertain}<button class="button primary" onclick={retry}>
      {messages(shell).retry}
    </button>{/if}
  {#if uncut?.mayHoldCode}<button class="button" onclick={openUncut}>{t.openUncut}</button>{/if}
  {#if wasAnswered}<button class="button" onclick={onprompt}>{t.enterCode}</button>{/if}
  {#if isOneOf('sign-in-required')}<SignInOffer />{/if}
  {#if (isCertain || isOneOf('expired', 'not-found', 'unreachable')) && about === 'share'}<a
      class="button"
      href={homeHash}
    >
      {messages(shell).openAnother}
    </a>{/if}
</div>
<Contact />
