<!-- The marks that this browser holds for a report that is not open, and a way to save them. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { pinMarks } from '$lib/app/checklist/pin-marks.ts';
  import { readWriter } from '$lib/app/checklist/stored-writer.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { Task, type TaskContext } from '$lib/app/tasks/task.svelte.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { keeping } from '$lib/core/i18n/en/keeping.ts';
  import { tallyMarks } from '$lib/core/marks/tallies.ts';
  import { scanOf } from '$lib/core/retest/compare.ts';
  import { openSnapshot } from '$lib/core/snapshot/open.ts';
  import { runYielding } from '$lib/core/time-slicing/slicer.ts';
  import MarkTag from '$lib/features/checklist/MarkTag.svelte';
  import { saveChecklist } from '$lib/features/checklist/checklist-file.ts';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { onDestroy } from 'svelte';

  const { shareId }: { shareId: string } = $props();
  const { checklists, myReports, config } = getSite();
  const t = $derived(messages(keeping).marks);
  const checklist = $derived(checklists.of(shareId));
  const task = new Task(config);
  let saved = $state.raw<{ name: string; hasPlaces: boolean }>();

  /**
   * Takes each marked finding's place from the newest kept copy. With no copy the file names findings by id alone, so
   * a later scan may not recognise them.
   */
  async function write({ yieldToMain }: TaskContext): Promise<typeof saved> {
    const file = myReports.copies.newestFile(shareId);
    const opened = file && (await openSnapshot(file));
    const snapshot = opened && 'snapshot' in opened ? opened.snapshot : undefined;
    const scan = snapshot && (await runYielding(scanOf(snapshot), yieldToMain));
    if (scan) await runYielding(pinMarks(checklist, scan.share.rows), yieldToMain);
    const about = scan ? scan.share : myReports.listings.get(shareId)?.about;
    const findings = scan ? scan.findings : [];
    const name = await saveChecklist(checklist, { about, findings }, readWriter(), yieldToMain);
    return { name, hasPlaces: Boolean(scan) };
  }

  async function save(): Promise<void> {
    saved = undefined;
    saved = await task.run(write);
  }

  onDestroy(task.cancel);
</script>

{#if checklist.problem === 'unreadable'}<p>{t.unreadable}</p>{/if}
{#if checklist.marks.size > 0 && !checklist.shared?.upstream}
  <p class="cluster">
    {t.kept(checklist.marks.size)}
    {#each tallyMarks([...checklist.marks.values()]) as mark (mark.status)}<MarkTag {mark} />{/each}
    <button class="button quiet" onclick={singleClick(save)}>{t.save}</button>
  </p>
  <TaskProgress {task} />
  <p role="status">
    {#if task.failed}{messages(exportMessages).failed}{/if}
    {#if saved}
      <strong>{messages(checklistFile).saved(saved.name)}</strong>
      {#if !saved.hasPlaces}{t.byIdOnly}{/if}
    {/if}
  </p>
{/if}

<style>
  .cluster {
    gap: 0 0.4rem;
  }
</style>
