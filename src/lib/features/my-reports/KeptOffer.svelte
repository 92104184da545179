<!-- For a report that did not open: its kept copies, and the marks that this browser has stored for it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getVisit } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import { home } from '$lib/core/i18n/en/home.ts';
  import { keeping } from '$lib/core/i18n/en/keeping.ts';
  import { myReports as myMessages } from '$lib/core/i18n/en/my-reports.ts';
  import { openFile } from '$lib/features/snapshot/open-file.ts';
  import { showSaved } from '$lib/features/snapshot/show-saved.ts';
  import SnapshotPicker from '$lib/features/snapshot/SnapshotPicker.svelte';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { onMount } from 'svelte';
  import KeptCopyLine from './KeptCopyLine.svelte';
  import StoredMarks from './StoredMarks.svelte';

  /** `onlyCopies`: the report may yet open, since it only asks for its code or is slow. */
  const { onlyCopies }: { onlyCopies: boolean } = $props();
  const { shareId, saved, savedCopy } = getVisit();
  const { myReports, visits } = getSite();
  const t = $derived(messages(keeping));
  const copies = $derived(myReports.copies.of(shareId));
  let isOpening = $state(false);
  let problem = $state<() => string>();

  async function open(file: Blob): Promise<void> {
    if (isOpening) return;
    isOpening = true;
    problem = undefined;
    const opened = await openFile(file);
    isOpening = false;
    if (typeof opened === 'object') await showSaved(visits, opened);
    else problem = opened;
  }

  // At a saved copy's address, the newest kept copy should have opened. It is tried again here, to show why it failed.
  onMount(() => {
    const file = myReports.copies.newestFile(shareId);
    if (saved && !savedCopy && file) void open(file);
  });
</script>

<section class="card stack" aria-labelledby="kept-here">
  <h2 id="kept-here">{t.onThisDevice}</h2>
  {#each copies as copy (copy.digest)}
    <div>
      <KeptCopyLine {copy}>
        {#if copy.contents}
          {const { file } = $derived(copy.contents)}
          <button class="button" aria-disabled={isOpening} onclick={singleClick(() => open(file))}>
            {t.copy.open}
          </button>
        {/if}
      </KeptCopyLine>
    </div>
  {/each}
  {#if problem}<p class="notice bad" role="alert">{problem()}</p>{/if}
  {#if !onlyCopies}
    <div><StoredMarks {shareId} /></div>
    {#if !frame.framed && (problem || copies.every(({ contents }) => !contents))}
      {#if myReports.copies.isUnreadable}
        <p class="notice">{messages(myMessages).copiesUnreadable}</p>
      {/if}
      <p class="muted">{copies.length === 0 ? t.noCopy : ''} {messages(home).savedHint}</p>
      <SnapshotPicker onopen={([copy]) => showSaved(visits, copy)} />
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    max-width: 34rem;
    margin: 0.75rem auto;
    padding-inline: clamp(1rem, 4vw, 2rem);
    font-size: var(--small);
  }
  h2 {
    font-size: 1rem;
  }
</style>
