<script lang="ts">
  import { problems } from '$lib/i18n/en/problems.ts';
  import { shell } from '$lib/i18n/en/shell.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import type { Failure } from '$lib/model/failure.ts';
  import Folded from '$lib/ui/Folded.svelte';
  import { words } from '$lib/ui/look.svelte.ts';
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import Contact from './Contact.svelte';
  import ServiceSaid from './ServiceSaid.svelte';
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
  const t = $derived(words(problems));
  const { title, advice } = $derived(wordingOf(failure, about));
  const isOneOf = (...kinds: Failure['kind'][]): boolean => kinds.includes(failure.kind);
  const isFinal = $derived(isOneOf('expired', 'not-found', 'bad-id', 'not-saved', 'too-large'));
</script>

<svelte:window ononline={() => isOneOf('offline', 'unreachable') && retry()} />

{#if within}<h2>{title}</h2>{:else}<PageTitle {title} />{/if}
<p role="alert">{advice}</p>
<ServiceSaid {failure} />
{#if failure.kind === 'unreadable' && failure.text}
  <Folded label={t.showReply}><pre class="plain">{visibleText(failure.text)}</pre></Folded>
{/if}
<div class="cluster">
  {#if !isFinal}<button class="button primary" onclick={retry}>{t.retry}</button>{/if}
  {#if isOneOf('refused', 'service-error', 'sign-in-required')}
    <button class="button" onclick={onprompt}>{t.enterCode}</button>
  {/if}
  {#if isOneOf('sign-in-required')}<SignInOffer />{/if}
  {#if isFinal && about === 'share'}<a class="button" href="#/">{words(shell).openAnother}</a>{/if}
</div>
<Contact />
