<script lang="ts">
  import { takeUnsent } from '$lib/app/address/arrival.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getVisit } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { tidyCode } from '$lib/core/address/code.ts';
  import { readCodeField, type LinkReading } from '$lib/core/address/pasted.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { asksForCode, serviceMessageOf, type Failure } from '$lib/core/problems/failure.ts';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import { catchFocus, focusOn, isEnter } from '$lib/ui/browser/attention.svelte.ts';
  import { onMount } from 'svelte';
  import Contact from './Contact.svelte';
  import LinkChoice from './LinkChoice.svelte';
  import { openPasted } from './open-pasted.ts';
  import ServiceMessage from './ServiceMessage.svelte';
  import SignInOffer from './SignInOffer.svelte';
  import { wordingOf } from './wording.ts';

  interface Props {
    /** What led here, if anything did. It need not be about the code. */
    failure?: Failure;
    within: boolean;
    retry: () => void;
    submit: (code: string) => Promise<Failure | null>;
  }
  const { failure, within, retry, submit }: Props = $props();
  const visit = getVisit();
  const t = $derived(messages(shell).prompt);
  const isAsked = $derived(failure !== undefined && asksForCode(failure));
  const isGuess = $derived(isAsked && failure !== undefined && 'guessed' in failure);
  const heading = $derived(isGuess ? t.maybe : isAsked ? t.title : t.offered);
  const title = $derived((failure && 'title' in failure && failure.title) || heading);

  let field: HTMLInputElement;
  /** The code in the field was not typed, but taken from a link or a message. */
  let isPicked = $state(visit.code.refused !== null);
  const unsent = takeUnsent(visit.shareId);
  const offered = unsent.code === null ? unsent.best : null;
  /** A message's likeliest word, which waits in the field for the reader to send. */
  let suggested = $state(offered);
  let typed = $state(visit.code.refused ?? offered ?? '');
  let shown = $state((visit.code.refused ?? offered) !== null);
  let candidates = $state.raw(unsent.candidates.filter((each) => each !== unsent.code));
  const others = $derived(candidates.filter((each) => each !== suggested || each !== typed));
  let links = $state.raw<LinkReading[]>([]);
  let busy = $state(false);
  /** The text as typed, when it was refused in its tidied form. */
  let exact = $state<string | null>(null);
  let outcome: Failure | 'empty' | null = $derived(failure?.kind === 'wrong-code' ? failure : null);
  const answer = $derived.by(() => (outcome && outcome !== 'empty' ? outcome : failure));

  const error = $derived.by(() => {
    if (outcome === 'empty') return t.empty;
    if (!outcome) return null;
    if (!asksForCode(outcome)) {
      const { title, advice } = wordingOf(outcome, 'share');
      return t.unchecked(title, advice);
    }
    if (isPicked) return t.picked;
    if ('guessed' in outcome) return t.unexplained;
    return outcome === failure ? t.outdated : t.wrong;
  });

  /** `given` is the text that the code was read from. */
  async function send(code: string, given = code): Promise<void> {
    if (busy) return;
    busy = true;
    // The alert must leave and return for a second wrong code to be announced.
    outcome = exact = suggested = null;
    const refusal = await submit(code);
    busy = false;
    if (!refusal) return;
    outcome = refusal;
    field?.focus();
    if (!asksForCode(refusal)) return;
    candidates = candidates.filter((each) => each !== code);
    if (code !== given && !given.includes('://')) exact = given;
    isPicked = code !== tidyCode(typed);
    if (isPicked) [typed, shown] = [code, true];
  }

  function enter(): void {
    const pasted = readCodeField(typed, location);
    const own = pasted.choices.find(({ target }) => target.shareId === visit.shareId);
    const { target, code, best, candidates: words } = own ?? pasted;
    links = own ? [] : pasted.choices;
    if (links.length > 0) return;
    if (target && target.shareId !== visit.shareId) return openPasted(target, pasted);
    if (words.length > 0) candidates = words.filter((each) => each !== code);
    if (code !== null) return void send(code, typed);
    if (best !== null) [typed, suggested, shown] = [best, best, true];
    outcome = words.length > 0 ? null : 'empty';
    field.focus();
  }

  const locksAtStart = visit.code.locks;
  $effect(() => {
    if (visit.code.locks > locksAtStart)
      [typed, exact, suggested, candidates] = ['', null, null, []];
  });

  onMount(() => {
    visit.code.refused = null;
    (within ? catchFocus : focusOn)(field);
  });
</script>

{#if within}<h2>{heading}</h2>{:else}<PageTitle {title} />{/if}
<p id="code-hint">{isGuess && failure?.kind === 'code-required' ? t.maybeHint : t.hint}</p>
<label for="code">{t.label}</label>
<!-- No form: a frame that may not submit one must still work. -->
<div class="entry">
  <!-- svelte-ignore a11y_autofocus (it is all that the page is for, and the router would take focus from it) -->
  <input
    id="code"
    class="field"
    type={shown ? 'text' : 'password'}
    autofocus={!within && !frame.framed}
    autocapitalize="off"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={error !== null}
    aria-describedby={error ? 'code-error' : typed === suggested ? 'code-suggested' : 'code-hint'}
    bind:this={field}
    bind:value={typed}
    oninput={() => (exact = null)}
    onkeydown={(event) => isEnter(event) && !event.repeat && enter()}
  />
  <button class="button" onclick={() => (shown = !shown)}>{shown ? t.hide : t.show}</button>
</div>
{#if error}<p id="code-error" class="notice bad" role="alert">{error}</p>{/if}
<LinkChoice choices={links} />
{#if typed === suggested}<p id="code-suggested" role="status">{t.suggested}</p>{/if}
{#if others.length > 0}
  <p role="status">{typed === suggested ? t.orOther : t.which}</p>
  <div class="cluster">
    {#each others as candidate (candidate)}
      <button class="button" onclick={() => send(candidate)}>
        <code translate="no">{candidate}</code>
      </button>
    {/each}
  </div>
{/if}
<button class="button primary" aria-disabled={busy} onclick={enter}>
  {busy ? t.checking : t.submit}
</button>
{#if exact !== null}
  <button class="button" onclick={() => exact !== null && send(exact)}>{t.sendExact}</button>
{/if}
{#if failure && serviceMessageOf(failure)?.status === 401}<SignInOffer />{/if}
<div class="cluster spread">
  {#if answer && serviceMessageOf(answer)}
    <Folded label={t.answer}><ServiceMessage failure={answer} /></Folded>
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
