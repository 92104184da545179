<!-- Renders nothing. Stores the mark of a finding with no unique id under a digest, since its position may change. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import { chunks } from '$lib/app/lazy/chunks.ts';
  import { runSliced } from '$lib/core/time-slicing/slicer.ts';
  import { untrack } from 'svelte';

  const { visit, checklist, listState } = getShareContext();

  $effect(() => {
    const rows = visit.share?.rows ?? [];
    const markedKeys = untrack(() => [...checklist.marks.keys()]);
    // A key with "~" in it is made from a position or a digest.
    const isNeeded =
      rows.some(({ id, key }) => id !== key) || markedKeys.some((key) => key.includes('~'));
    if (!isNeeded) return;
    const tools = chunks.tools.current;
    if (!tools) return;
    // A mark stored under a digest reaches its row only after pinning, so closed rows are then moved down again.
    const reorderRows = (): void => {
      if (markedKeys.length > 0) listState.moveClosedToEnd();
    };
    return untrack(() => runSliced(tools.pinMarks(checklist, rows), reorderRows));
  });
</script>
