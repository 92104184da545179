<script lang="ts">
  import { goto } from '$app/navigation';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import type { SavedCopy, Visit } from '$lib/app/visit/visit.svelte.ts';
  import { hashOf } from '$lib/core/address/address.ts';
  import { longestPaste, readPasted, type LinkReading } from '$lib/core/address/pasted.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import LinkChoice from '$lib/features/access/LinkChoice.svelte';
  import { openPasted } from '$lib/features/access/open-pasted.ts';
  import SnapshotPicker from '$lib/features/snapshot/SnapshotPicker.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import { isEnter } from '$lib/ui/browser/attention.svelte.ts';
  import { onDestroy } from 'svelte';
  import DemoOffer from './DemoOffer.svelte';

  type Problem = keyof typeof home.problems;

  const { demo, visits } = getSite();
  const t = $derived(messages(home));
  let pasted = $state('');
  let problem = $state<Problem | null>(null);
  let choices = $state.raw<LinkReading[]>([]);
  /** A bare word may be a code, so it goes into the address only if the service does not disown it. */
  let trial = $state.raw<Visit | null>(null);
  let field: HTMLTextAreaElement;

  function reset(): void {
    trial?.close();
    [trial, problem, choices] = [null, null, []];
  }
  onDestroy(() => trial?.close());

  async function open(): Promise<void> {
    if (trial) return;
    const read = readPasted(pasted, location);
    choices = read.choices;
    if (choices.length > 0) return;
    if (!read.target) return refuse(lackOf(read.code));
    if (read.namedBy === 'word') {
      const visit = (trial = visits.aside(read.target.shareId, null));
      await visit.opening;
      const { opened } = visit;
      if (!opened) return;
      reset();
      if (!opened.ok && opened.failure.kind === 'not-found') return refuse('unknownWord');
    }
    openPasted(read.target, read);
  }

  function lackOf(code: string | null): Problem {
    if (pasted.length > longestPaste) return 'tooLong';
    if (pasted.includes('://')) return 'otherLink';
    return pasted.trim() === '' ? 'empty' : code ? 'onlyCode' : 'noLink';
  }

  function refuse(why: Problem): void {
    problem = why;
    field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    void open();
  }

  async function showSaved(opened: SavedCopy): Promise<void> {
    visits.savedCopy = opened;
    await goto(hashOf({ kind: 'share', shareId: opened.snapshot.shareId, saved: true }));
  }
</script>

<div class="card narrow stack">
  <PageTitle title={t.title} />
  <label for="pasted">{t.label}</label>
  <textarea
    id="pasted"
    class="field"
    rows="3"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={problem !== null}
    aria-describedby="pasted-hint"
    bind:this={field}
    bind:value={pasted}
    oninput={reset}
    {onkeydown}></textarea>
  <p id="pasted-hint" class="muted">{t.hint}</p>
  {#if problem}<p class="notice bad" role="alert">{t.problems[problem]}</p>{/if}
  <LinkChoice {choices} />
  <button class="button primary" aria-disabled={trial !== null} onclick={open}>
    {trial ? messages(shell).prompt.checking : t.open}
  </button>

  {#if demo}<DemoOffer header={demo} />{/if}

  <h2>{t.saved}</h2>
  <p class="muted">{t.savedHint}</p>
  <SnapshotPicker onopen={showSaved} />
</div>

<style>
  label {
    margin-bottom: -0.4rem;
    font-weight: 550;
  }
  textarea {
    resize: vertical;
  }
  .card :global(h2) {
    margin-top: 0.75rem;
    padding-top: 1.25rem;
    border-top: 1px solid var(--rule);
    font-size: 1rem;
  }
</style>
