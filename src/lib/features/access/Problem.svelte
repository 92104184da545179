<!-- Explains a failure that is not a request for the code, with a button for each action that might help. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { originalAddress } from '$lib/app/address/arrival.ts';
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
  import { describeFailure } from './wording.ts';

  interface Props {
    failure: Failure;
    about: 'share' | 'finding' | 'chain';
    inline: boolean;
    retry: () => void;
    onprompt: () => void;
  }
  const { failure, about, inline, retry, onprompt }: Props = $props();
  const t = $derived(messages(problems));
  const { title, advice } = $derived(describeFailure(failure, about));
  const isOneOf = (...kinds: Failure['kind'][]): boolean => kinds.includes(failure.kind);
  /** The viewer detects these failures itself, so a retry can't help. Any other may be a misreading of the response. */
  const isCertain = $derived(isOneOf('bad-id', 'not-saved', 'too-large'));
  /** The service responded, so the response could be a request for a code that the viewer did not recognise. */
  const wasAnswered = $derived(
    ('said' in failure && !isOneOf('rate-limited')) || isOneOf('unreadable'),
  );
  const responseBody = $derived.by(() => {
    if ('text' in failure) return failure.text;
    return 'page' in failure ? failure.page : undefined;
  });
  /**
   * The address as it was opened, before an ending such as "." or ")" was cut off. The ending may belong to the id, so
   * that address is tried next: automatically, unless the ending could be a code.
   */
  const original = $derived(isOneOf('not-found') ? originalAddress() : null);

  function openOriginal(): void {
    if (original) void goto(original.hash, { replaceState: true });
  }

  function ononline(): void {
    if (isOneOf('offline', 'unreachable')) retry();
  }

  $effect(() => {
    if (original && !original.mayHoldCode) openOriginal();
  });
</script>

<svelte:window {ononline} />

{#if inline}<h2>{title}</h2>{:else}<PageTitle {title} />{/if}
<p role="alert">{advice}</p>
<ServiceMessage {failure} />
{#if responseBody}<Folded label={t.showReply}>
    <pre translate="no" class="plain">{visibleText(responseBody)}</pre>
  </Folded>{/if}
<div class="cluster">
  {#if !isCertain}<button class="button primary" onclick={retry}>
      {messages(shell).retry}
    </button>{/if}
  {#if original?.mayHoldCode}<button class="button" onclick={openOriginal}>
      {t.openUncut}
    </button>{/if}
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
