<!-- Reads a progress link's marks, and shows what they would change or why they can't be used. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { readWriter } from '$lib/app/checklist/stored-writer.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { Task } from '$lib/app/tasks/task.svelte.ts';
  import type { MarkMatch } from '$lib/core/checklist/carry.ts';
  import type { PortableMark } from '$lib/core/checklist/file.ts';
  import {
    readMarksOption,
    withExistingNotes,
    type LinkedMarks,
  } from '$lib/core/checklist/link.ts';
  import { received } from '$lib/core/checklist/writers.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import type { LinkProblem } from '$lib/core/problems/checklist-problem.ts';
  import { unmarked, type Mark } from '$lib/core/marks/mark.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import TaskProgress from '$lib/features/loading/TaskProgress.svelte';
  import { onMount } from 'svelte';
  import MergeCard from './MergeCard.svelte';
  import MergePreview from './MergePreview.svelte';
  import { matchLinkMarks } from './progress-link.ts';

  type MatchedLink = { linked: LinkedMarks; marks: PortableMark[]; matches: MarkMatch[] };

  /** `option` holds one link's encoded marks, from the address's `marks` option. */
  const { option, onclose }: { option: string; onclose: () => void } = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(checklistFile).link);
  const task = new Task(getSite().config);
  const ownId = readWriter().id;
  /** The reader says that the link's marks are their own, from another browser. */
  let isOwnLink = $state(false);
  let result = $state.raw<LinkProblem | MatchedLink>();
  const problem = $derived(result && 'kind' in result ? t.problem(result) : undefined);

  function receive({ writer, hasNotes }: LinkedMarks, given: Mark, mine = unmarked): Mark {
    const mark = received(given, ownId, isOwnLink ? writer : undefined);
    // A link without notes must not remove the notes that the reader already has.
    return hasNotes ? mark : withExistingNotes(mark, mine);
  }

  async function open(): Promise<void> {
    result = await task.run(async (steps) => {
      const linked = await readMarksOption(option);
      return 'kind' in linked
        ? linked
        : { linked, ...(await matchLinkMarks(visit, linked, steps)) };
    });
  }

  onMount(() => {
    void open();
    return task.cancel;
  });
</script>

<MergeCard problem={task.failed ? t.problem({ kind: 'cut' }) : problem} {onclose}>
  <TaskProgress {task} oncancel={onclose} />
  {#if result && 'linked' in result}
    {const { linked, marks, matches } = $derived(result)}
    <p>{visibleText(t.from(linked.writer.name, marks.length, linked.hasNotes))}</p>
    {#if linked.writer.id !== ownId}
      <label class="cluster"><input type="checkbox" bind:checked={isOwnLink} />{t.ownLink}</label>
    {/if}
    <MergePreview
      {marks}
      {matches}
      isSameShare
      receive={(given, mine) => receive(linked, given, mine)}
      origin="link"
      {onclose}
    />
  {/if}
</MergeCard>
