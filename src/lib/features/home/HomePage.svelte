<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { reportsAmong } from '$lib/app/my-reports/by-project.ts';
  import type { Visit } from '$lib/app/visit/visit.svelte.ts';
  import { longestPaste, readPasted, type PastedLink } from '$lib/core/address/pasted.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import { myReports as myMessages } from '$lib/core/i18n/en/my-reports.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import LinkChoice from '$lib/features/access/LinkChoice.svelte';
  import { openPasted } from '$lib/features/access/open-pasted.ts';
  import ReportList from '$lib/features/my-reports/ReportList.svelte';
  import { showSaved } from '$lib/features/snapshot/show-saved.ts';
  import SnapshotPicker from '$lib/features/snapshot/SnapshotPicker.svelte';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import { isEnter } from '$lib/ui/browser/accessibility.svelte.ts';
  import { preloadChunks } from '$lib/features/loading/preload-chunks.ts';
  import { onDestroy, onMount } from 'svelte';
  import { addPasted } from './add-pasted.ts';
  import DemoOffer from './DemoOffer.svelte';

  type Problem = keyof typeof home.problems;

  const site = getSite();
  const { demo, visits, myReports } = site;
  const t = $derived(messages(home));
  const reports = $derived(reportsAmong(myReports.listings, myReports.copies.all));
  const hasList = $derived(reports.length > 0 || myReports.isUnstored);
  let pasted = $state('');
  let problem = $state<Problem | null>(null);
  let choices = $state.raw<PastedLink[]>([]);
  /** How many reports the pasted text has put on the list. */
  let added = $state(0);
  /**
   * The visit that checks whether one pasted word is a share's id. The word may be a code, so it is not put in the
   * address if the service finds no such share.
   */
  let probe = $state.raw<Visit | null>(null);
  let field: HTMLTextAreaElement;

  function reset(): void {
    probe?.close();
    probe = null;
    problem = null;
    choices = [];
    added = 0;
  }
  onDestroy(() => probe?.close());
  onMount(() => {
    myReports.checkRoom();
    void myReports.copies.load();
  });
  // A kept copy should still open if the connection is lost.
  $effect(() => {
    if (myReports.copies.all.length > 0) preloadChunks();
  });

  async function open(): Promise<void> {
    if (probe) return;
    const reading = readPasted(pasted, location);
    if (reading.choices.length > 0) return addOrChoose(reading.choices);
    if (!reading.target) return showProblem(whyNoLink(reading.code));
    if (reading.namedBy === 'word') {
      const visit = visits.createDetached(reading.target.shareId, null);
      probe = visit;
      await visit.opening;
      const { opened } = visit;
      if (!opened) return;
      reset();
      if (!opened.ok && opened.failure.kind === 'not-found') return showProblem('unknownWord');
    }
    openPasted(reading.target, reading);
  }

  /** Adds several links to My reports. If reports are not being recorded, the reader chooses one link instead. */
  function addOrChoose(links: PastedLink[]): void {
    if (addPasted(site, links)) {
      pasted = '';
      added = links.length;
    } else {
      choices = links;
    }
  }

  function whyNoLink(code: string | null): Problem {
    if (pasted.length > longestPaste) return 'tooLong';
    if (pasted.includes('://')) return 'otherLink';
    if (pasted.trim() === '') return 'empty';
    return code ? 'onlyCode' : 'noLink';
  }

  function showProblem(why: Problem): void {
    problem = why;
    field.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    void open();
  }
</script>

<div class={['card narrow home', { hasList }]}>
  <div class="stack">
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
    {#if added > 0}<p role="status">{messages(myMessages).added(added)}</p>{/if}
    <button class="button primary" aria-disabled={probe !== null} onclick={open}>
      {probe ? messages(shell).prompt.checking : t.open}
    </button>
  </div>
  {#if hasList}<div class="list"><ReportList {reports} /></div>{/if}
  <div class="stack">
    {#if demo}<DemoOffer header={demo} />{/if}

    <h2>{t.saved}</h2>
    <p class="muted">{t.savedHint}</p>
    <SnapshotPicker onopen={([copy]) => showSaved(visits, copy)} />
  </div>
</div>

<style>
  .home {
    display: grid;
    gap: 0.75rem 3rem;
  }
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
  @media (min-width: 60rem) {
    .hasList {
      grid-template: auto 1fr / 28rem 1fr;
      max-width: none;
      margin-top: 0;
    }
    .list {
      grid-area: 1 / 2 / 3;
    }
    .home .list :global(h2) {
      margin: 0;
      padding-top: 0.6rem;
      border: 0;
      font-size: 1.2rem;
    }
  }
</style>
