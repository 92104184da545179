<!-- Keeps a copy of the open report in this browser, once the reader knows who can then read it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { aboutOf } from '$lib/app/my-reports/about.ts';
  import { eraseCopies } from '$lib/app/forget/forget.ts';
  import type { KeptCopy } from '$lib/app/my-reports/kept-copies.svelte.ts';
  import { Task, type TaskContext } from '$lib/app/tasks/task.svelte.ts';
  import { writeFile } from '$lib/core/export/write-file.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { keeping } from '$lib/core/i18n/en/keeping.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { shareIn } from '$lib/core/snapshot/snapshot.ts';
  import { exportOptions } from '$lib/features/export/options.ts';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { onDestroy } from 'svelte';
  import KeptCopyLine from './KeptCopyLine.svelte';

  /** `onsave` saves a copy as a file. */
  const { onsave }: { onsave: () => void } = $props();
  const context = getShareContext();
  const { visit } = context;
  const site = getSite();
  const t = $derived(messages(keeping));
  const task = new Task(site.config);
  const copies = $derived(site.myReports.copies.of(visit.shareId));
  const isThisKept = $derived(copies.some(({ digest }) => digest === visit.savedCopy?.digest));
  let outcome = $state<'kept' | 'notKept' | 'erased' | 'notErased'>();
  /** The digest of the copy whose Erase button was clicked once. A second click confirms. */
  let digestToErase = $state<string>();
  let status = $state<HTMLElement>();

  async function store({ snapshotOf, signal }: TaskContext): Promise<boolean> {
    const snapshot = await snapshotOf(visit, visit.rows);
    // An opened file is kept byte for byte, so that its digest stays the one that the reader noted.
    const { blob, digest = '' } =
      visit.savedCopy ??
      (await writeFile('json', snapshot, exportOptions(context, site.config), signal));
    const { shareId, savedAt, missing } = snapshot;
    const about = aboutOf(visit.share ?? shareIn(snapshot));
    const contents = { savedAt, about, missing: missing.length, file: blob };
    return site.myReports.copies.keep({ shareId, digest, contents });
  }

  async function keep(): Promise<void> {
    if (task.working) return;
    outcome = undefined;
    // This is not awaited, since Firefox asks the reader and may never get an answer. Plain http has no `storage`.
    navigator.storage?.persist().catch(() => undefined);
    const isKept = await task.run(store);
    const wasCancelled = isKept === undefined && !task.failed;
    if (!wasCancelled) showOutcome(isKept ? 'kept' : 'notKept');
  }

  async function erase(copy: KeptCopy): Promise<void> {
    if (digestToErase !== copy.digest) {
      digestToErase = copy.digest;
      return;
    }
    digestToErase = undefined;
    showOutcome((await eraseCopies(site, [copy])) ? 'erased' : 'notErased');
  }

  /** Also moves the focus to the message, since the button that was clicked may be gone. */
  function showOutcome(next: typeof outcome): void {
    outcome = next;
    status?.focus({ preventScroll: true });
  }

  // Another tab may erase the copy that was just kept.
  $effect(() => {
    if (outcome === 'kept' && copies.length === 0) outcome = 'erased';
  });
  onDestroy(task.cancel);
</script>

<section class="card stack screen-only" aria-label={messages(overview).keep}>
  {#if visit.savedCopy?.mismatches.length}
    <p class="notice bad">{messages(exportMessages).altered}</p>
  {:else}
    <p><strong>{t.whoCanRead(visit.code.accepted !== null)}</strong> {t.why}</p>
    {#each copies as copy (copy.digest)}
      <div>
        <KeptCopyLine {copy}>
          <button class="button quiet" onclick={singleClick(() => erase(copy))}>
            {digestToErase === copy.digest ? t.copy.confirmErase : t.copy.erase}
          </button>
        </KeptCopyLine>
      </div>
    {/each}
    {#if !isThisKept}
      <p class="cluster">
        <button
          class={['button', { primary: copies.length === 0 }]}
          aria-disabled={task.working}
          onclick={singleClick(keep)}
        >
          {copies.length > 0 ? t.keepAnother : t.keep}
        </button>
        {#if copies.length === 0 || outcome === 'notKept'}
          <button class="button" onclick={singleClick(onsave)}>
            {messages(overview).saveCopy}
          </button>
        {/if}
      </p>
    {/if}
    <TaskProgress {task} />
    <p
      class={{
        'notice bad': outcome === 'notKept' || outcome === 'notErased',
        'visually-hidden': !outcome,
      }}
      role="status"
      tabindex="-1"
      bind:this={status}
    >
      {outcome && t[outcome]}
    </p>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    font-size: var(--small);
  }
</style>
