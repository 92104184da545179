<!--
  Renders the list in one of three ways. A short or printed list is rendered in full. A long list is virtual. In a frame
  that the portal sizes to its content, and that therefore never scrolls, the list is paged.
-->
<script lang="ts">
  import './rows.css';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import type { Arranged } from '$lib/app/list/arrange.ts';
  import { linesOf } from '$lib/app/list/lines.ts';
  import { maxShortList } from '$lib/app/list/list-state.svelte.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import ListLine from './ListLine.svelte';
  import Pagination from './Pagination.svelte';
  import VirtualList from './VirtualList.svelte';

  const pageSize = 50;

  const { arranged }: { arranged: Arranged } = $props();
  const { listState } = getShareContext();
  const all = $derived(linesOf(arranged, (group) => printing.now || listState.isOpen(group)));
  const unfolded = $derived(all.filter(({ isFolded }) => !isFolded));
  const isLong = $derived(arranged.all.length > maxShortList && all.length > pageSize);
  const isPaged = $derived(frame.sized && unfolded.length > pageSize && !printing.now);
  const isVirtual = $derived(!frame.sized && isLong && !printing.now);
  /** Only some lines are in the DOM, so the browser's Find can't reach them all. */
  const isPartlyRendered = $derived(isPaged || (isLong && !printing.now));
  const lines = $derived(isPartlyRendered ? unfolded : all);
  const pages = $derived(Math.ceil(lines.length / pageSize));
  const start = $derived(isPaged ? Math.min(listState.pageIndex, pages - 1) * pageSize : 0);
</script>

{#if isPartlyRendered}<p class="muted screen-only">{messages(overview).findHint}</p>{/if}
<div class={['card rows', { whole: !isPartlyRendered && !frame.sized }]} role="list">
  {#if isVirtual}
    <VirtualList {lines} />
  {:else}
    {#each isPaged ? lines.slice(start, start + pageSize) : lines as line, offset (offset)}
      <ListLine {line} index={start + offset} total={isPartlyRendered ? lines.length : undefined} />
    {/each}
  {/if}
</div>
{#if isPaged}
  <Pagination {lines} {pageSize} current={start / pageSize} />
{/if}

<style>
  .rows {
    overflow: hidden;
    padding: 0;
  }
  .rows > :global(:first-child) {
    margin-top: -1px;
  }
</style>
