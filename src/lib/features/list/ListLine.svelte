<!-- One line of the list: a tick box, and a finding's row or a group's. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Line } from '$lib/app/list/lines.ts';
  import TickBox from '$lib/features/selection/TickBox.svelte';
  import FindingRow from './FindingRow.svelte';
  import GroupRow from './GroupRow.svelte';

  /** `total` is given only in a paged or virtual list, where screen readers can't count the lines themselves. */
  const { line, index, total }: { line: Line; index: number; total?: number } = $props();
  const { listState } = getShareContext();
  const { row, group, isFolded } = $derived(line);
  const terms = $derived(listState.arranged?.words ?? []);
</script>

<!-- With `until-found`, the browser's Find reaches a folded row, and `beforematch` then opens its group. -->
<div
  hidden={isFolded ? 'until-found' : undefined}
  onbeforematch={() => group && listState.setOpen([group], true)}
>
  <div class="row" role="listitem" aria-posinset={total && index + 1} aria-setsize={total}>
    <TickBox {line} />
    {#if row}
      <FindingRow {row} {terms} inFix={group?.by === 'fix'} />
    {:else if group}
      <GroupRow {group} {terms} />
    {/if}
  </div>
</div>
