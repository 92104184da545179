<!--
  Asks for the extraction code. The field also takes a whole pasted message. A service may count wrong attempts, so a
  word from a message is sent only if it is clearly the code. Other candidates are shown for the reader to choose.
-->
<script lang="ts">
  import { takeCandidateCodes } from '$lib/app/address/arrival.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getVisit } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { tidyCode } from '$lib/core/address/code.ts';
  import { readCodeField, type PastedLink } from '$lib/core/address/pasted.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { asksForCode, serviceMessageOf, type Failure } from '$lib/core/problems/failure.ts';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import { recoverFocus, focusOn, isEnter } from '$lib/ui/browser/accessibility.svelte.ts';
  import { onMount } from 'svelte';
  import Contact from './Contact.svelte';
  import LinkChoice from './LinkChoice.svelte';
  import { openPasted } from './open-pasted.ts';
  import ServiceMessage from './ServiceMessage.svelte';
  import SignInOffer from './SignInOffer.svelte';
  import { describeFailure } from './wording.ts';

  interface Props {
    /** The failure that led to the prompt, if any. It may be about something other than the code. */
    failure?: Failure;
    /** The prompt is inside a page that has its own title. */
    inline: boolean;
    retry: () => void;
    /** Resolves to null if the code is accepted. */
    submit: (code: string) => Promise<Failure | null>;
  }
  const { failure, inline, retry, submit }: Props = $props();
  const visit = getVisit();
  const t = $derived(messages(shell).prompt);
  const isCodeAsked = $derived(failure !== undefined && asksForCode(failure));
  /** The response only suggests that a code is needed, and does not say so. */
  const isGuess = $derived(isCodeAsked && failure !== undefined && 'guessed' in failure);
  const heading = $derived.by(() => {
    if (isGuess) return t.maybe;
    return isCodeAsked ? t.title : t.offered;
  });
  const titleFromService = $derived(failure && 'title' in failure ? failure.title : null);
  const title = $derived(titleFromService || heading);

  let field: HTMLInputElement;
  /** The code in the field was not typed, but taken from a link or a message. */
  let isFromMessage = $state(visit.code.refused !== null);
  const unsent = takeCandidateCodes(visit.shareId);
  const firstSuggestion = unsent.code === null ? unsent.best : null;
  /** A message's likeliest word, which waits in the field for the reader to send. */
  let suggested = $state(firstSuggestion);
  let typed = $state(visit.code.refused ?? firstSuggestion ?? '');
  let isRevealed = $state((visit.code.refused ?? firstSuggestion) !== null);
  let candidates = $state.raw(unsent.candidates.filter((each) => each !== unsent.code));
  const otherCandidates = $derived(
    candidates.filter((each) => each !== suggested || each !== typed),
  );
  /** The links of a pasted message that names several other shares. */
  let links = $state.raw<PastedLink[]>([]);
  let busy = $state(false);
  /** The text as typed, once its tidied form has been refused. The reader may then send it unchanged. */
  let untidied = $state<string | null>(null);
  /** The result of the last attempt. `send` and `submitField` overwrite it until `failure` changes. */
  let outcome: Failure | 'empty' | null = $derived(failure?.kind === 'wrong-code' ? failure : null);
  const latestFailure = $derived.by(() => (outcome && outcome !== 'empty' ? outcome : failure));

  const error = $derived.by(() => {
    if (outcome === 'empty') return t.empty;
    if (!outcome) return null;
    if (!asksForCode(outcome)) {
      const { title, advice } = describeFailure(outcome, 'share');
      return t.unchecked(title, advice);
    }
    if (isFromMessage) return t.picked;
    if ('guessed' in outcome) return t.unexplained;
    return outcome === failure ? t.outdated : t.wrong;
  });
  const describedBy = $derived.by(() => {
    if (error) return 'code-error';
    return typed === suggested ? 'code-suggested' : 'code-hint';
  });

  /** `sourceText` is the text that the code was read from. */
  async function send(code: string, sourceText = code): Promise<void> {
    if (busy) return;
    busy = true;
    // Screen readers announce a second wrong code only if the alert is removed and added again.
    outcome = untidied = suggested = null;
    const refusal = await submit(code);
    busy = false;
    if (!refusal) return;
    outcome = refusal;
    field?.focus();
    if (!asksForCode(refusal)) return;
    candidates = candidates.filter((each) => each !== code);
    if (code !== sourceText && !sourceText.includes('://')) untidied = sourceText;
    isFromMessage = code !== tidyCode(typed);
    if (isFromMessage) {
      typed = code;
      isRevealed = true;
    }
  }

  /** The field may hold a code, a message with a code in it, or a link to another share. */
  function submitField(): void {
    const pasted = readCodeField(typed, location);
    const linkToThisShare = pasted.choices.find(({ target }) => target.shareId === visit.shareId);
    const { target, code, best, candidates: words } = linkToThisShare ?? pasted;
    links = linkToThisShare ? [] : pasted.choices;
    if (links.length > 0) return;
    if (target && target.shareId !== visit.shareId) return openPasted(target, pasted);
    if (words.length > 0) candidates = words.filter((each) => each !== code);
    if (code !== null) return void send(code, typed);
    if (best !== null) {
      typed = suggested = best;
      isRevealed = true;
    }
    outcome = words.length > 0 ? null : 'empty';
    field.focus();
  }

  // Locking the share must leave no code, or candidate for one, on the page.
  const locksAtStart = visit.code.locks;
  $effect(() => {
    if (visit.code.locks <= locksAtStart) return;
    typed = '';
    untidied = suggested = null;
    candidates = [];
  });

  onMount(() => {
    visit.code.refused = null;
    if (inline) recoverFocus(field);
    else focusOn(field);
  });
</script>

{#if inline}<h2>{heading}</h2>{:else}<PageTitle {title} />{/if}
<p id="code-hint">{isGuess && failure?.kind === 'code-required' ? t.maybeHint : t.hint}</p>
<label for="code">{t.label}</label>
<!-- This is not a <form>, because a portal's sandboxed frame may forbid submitting forms. -->
<div class="entry">
  <!-- svelte-ignore a11y_autofocus (the field is the page's purpose, and the router would otherwise reset focus) -->
  <input
    id="code"
    class="field"
    type={isRevealed ? 'text' : 'password'}
    autofocus={!inline && !frame.framed}
    autocapitalize="off"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={error !== null}
    aria-describedby={describedBy}
    bind:this={field}
    bind:value={typed}
    oninput={() => (untidied = null)}
    onkeydown={(event) => isEnter(event) && !event.repeat && submitField()}
  />
  <button class="button" onclick={() => (isRevealed = !isRevealed)}>
    {isRevealed ? t.hide : t.show}
  </button>
</div>
{#if error}<p id="code-error" class="notice bad" role="alert">{error}</p>{/if}
<LinkChoice choices={links} />
{#if typed === suggested}<p id="code-suggested" role="status">{t.suggested}</p>{/if}
{#if otherCandidates.length > 0}
  <p role="status">{typed === suggested ? t.orOther : t.which}</p>
  <div class="cluster">
    {#each otherCandidates as candidate (candidate)}
      <button class="button" onclick={() => send(candidate)}>
        <code translate="no">{candidate}</code>
      </button>
    {/each}
  </div>
{/if}
<button class="button primary" aria-disabled={busy} onclick={submitField}>
  {busy ? t.checking : t.submit}
</button>
{#if untidied !== null}
  <button class="button" onclick={() => untidied !== null && send(untidied)}>{t.sendExact}</button>
{/if}
{#if failure && serviceMessageOf(failure)?.status === 401}<SignInOffer />{/if}
<div class="cluster spread">
  {#if latestFailure && serviceMessageOf(latestFailure)}
    <Folded label={t.answer}><ServiceMessage failure={latestFailure} /></Folded>
  {/if}
  <button class="button quiet" onclick={retry}>{messages(shell).retry}</button>
</div>
<Contact />

<style>
  label {
    margin-bottom: -0.4rem;
    font-weight: 550;
  }
  .entry {
    display: flex;
    gap: 0.5rem;
  }
  .entry button {
    flex: none;
  }
  input {
    flex: 1;
    font-family: var(--mono);
  }
  @media print {
    input {
      display: none;
    }
  }
</style>
