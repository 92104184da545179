<!-- Keeps each mark with its finding, where a row has no id of its own to be known by. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { runSliced } from '$lib/core/time-slicing/slicer.ts';
  import { untrack } from 'svelte';

  const { visit, checklist, listState } = getShareContext();

  $effect(() => {
    const rows = visit.share?.rows ?? [];
    const stored = untrack(() => [...checklist.marks.keys()]);
    const isNeeded =
      rows.some(({ id, key }) => id !== key) || stored.some((key) => key.includes('~'));
    const tools = isNeeded && chunks.tools.current;
    if (!tools) return;
    // Marks that are stored under a digest find their rows only now.
    const placeRows = (): void => void (stored.length > 0 && listState.sinkClosed());
    return untrack(() => runSliced(tools.pinMarks(checklist, rows), placeRows));
  });
</script>
