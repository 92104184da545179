<!-- Reads a checklist file, and shows what it would change or why it can't be used. -->
<script lang="ts">
  import { formatDate, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { readWriter } from '$lib/app/checklist/stored-writer.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { Task } from '$lib/app/tasks/task.svelte.ts';
  import type { MarkMatch } from '$lib/core/checklist/carry.ts';
  import { openChecklist, type ChecklistFile } from '$lib/core/checklist/file.ts';
  import { received } from '$lib/core/checklist/writers.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import type { ChecklistProblem } from '$lib/core/problems/checklist-problem.ts';
  import { momentOf } from '$lib/core/model/moment.ts';
  import { areOtherProjects } from '$lib/core/retest/compare.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import { onMount } from 'svelte';
  import MergeCard from './MergeCard.svelte';
  import MergePreview from './MergePreview.svelte';
  import { matchFileMarks } from './checklist-file.ts';

  const { file, onclose }: { file: File; onclose: () => void } = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(checklistFile));
  const task = new Task(getSite().config);
  const ownId = readWriter().id;
  /** The reader says that the file's marks are their own: saved in another browser, or before storage was erased. */
  let isOwnFile = $state(false);
  let result = $state.raw<
    ChecklistProblem | (ChecklistFile & { matches: MarkMatch[]; missingDetails: number })
  >();
  const problem: ChecklistProblem | undefined = $derived.by(() => {
    if (task.failed) return { kind: 'unreadable' };
    return result && 'kind' in result ? result : undefined;
  });

  async function open(): Promise<void> {
    result = undefined;
    result = await task.run(async (steps) => {
      const opened = await openChecklist(file);
      return 'kind' in opened
        ? opened
        : { ...opened, ...(await matchFileMarks(visit, opened, steps)) };
    });
  }

  onMount(() => {
    void open();
    return task.cancel;
  });
</script>

<MergeCard problem={problem && t.problem(problem)} {onclose}>
  <TaskProgress {task} oncancel={onclose} />
  {#if result && !('kind' in result)}
    {const { shareId, project, writer, writerId, savedAt, marks, matches, missingDetails } =
      $derived(result)}
    {const alias = $derived(isOwnFile ? { id: writerId, name: writer } : undefined)}
    {const time = $derived(formatDate(momentOf(savedAt)))}
    <p>
      {visibleText(t.from(writer, time, marks.length))}
      {#if shareId !== visit.shareId}{visibleText(t.otherShare(shareId))}{/if}
    </p>
    {#if areOtherProjects(project, visit.share?.project)}
      <p class="notice">{visibleText(t.otherProject(project ?? ''))}</p>
    {/if}
    {#if missingDetails > 0}<p class="notice">{t.lacking(missingDetails)}</p>{/if}
    {#if writerId !== ownId}
      <label class="cluster"><input type="checkbox" bind:checked={isOwnFile} />{t.ownFile}</label>
    {/if}
    <MergePreview
      {marks}
      {matches}
      isSameShare={shareId === visit.shareId}
      receive={(mark) => received(mark, ownId, alias)}
      origin="checklist"
      {onclose}
    />
  {/if}
</MergeCard>
