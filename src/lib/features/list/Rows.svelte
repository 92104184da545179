<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { frame } from '$lib/app/frame/frame.svelte.ts';
  import type { Arranged } from '$lib/app/list/arrange.ts';
  import { routeOf } from '$lib/core/address/address.ts';
  import { focusOn } from '$lib/ui/browser/attention.svelte.ts';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import PartFailure from '$lib/ui/lazy/PartFailure.svelte';
  import { flushSync } from 'svelte';
  import FindingRow from './FindingRow.svelte';
  import { longList, pager } from './parts.ts';

  /** Up to here every row is in the page, where the browser's own search finds it. */
  const maxUnwindowed = 60;
  /** Of a longer list, a screenful is drawn here, so that it does not wait for the rest. */
  const firstRows = 6;
  const pageSize = 50;

  const { arranged }: { arranged: Arranged } = $props();
  const { listState } = getShareContext();
  const total = $derived(arranged.rows.length);
  const isPaged = $derived(frame.sized && total > pageSize && !printing.now);
  const isWindowed = $derived(!frame.sized && total > maxUnwindowed && !printing.now);
  const pages = $derived(Math.ceil(total / pageSize));
  const start = $derived(isPaged ? Math.min(listState.pageIndex, pages - 1) * pageSize : 0);
  const length = $derived(
    Math.min(total - start, isPaged ? pageSize : isWindowed ? firstRows : total),
  );

  let list: HTMLElement;
  /** A row for the windowed part to focus, once that has loaded. */
  let wanted = $state.raw<{ index: number; scroll: boolean }>();

  const linkAt = (index: number): HTMLElement | null =>
    list.querySelector(`[aria-posinset="${index + 1}"] a`);

  // A later search must not send focus back there.
  $effect.pre(() => {
    void arranged;
    wanted = undefined;
  });

  function turnTo(pageIndex: number): void {
    flushSync(() => (listState.pageIndex = pageIndex));
    linkAt(start)?.focus();
  }

  // Coming back from a finding, the reader carries on from its row.
  afterNavigate(({ from, type }) => {
    const left = routeOf(from?.url?.hash ?? '');
    if (left?.kind !== 'finding') return;
    const index = arranged.rows.findIndex(({ key }) => key === left.vulId);
    if (index < 0) return;
    if (isPaged) flushSync(() => (listState.pageIndex = Math.floor(index / pageSize)));
    const scroll = type !== 'popstate' && !frame.sized;
    if (isWindowed && index >= firstRows) return void (wanted = { index, scroll });
    focusOn(linkAt(index));
    if (scroll) linkAt(index)?.scrollIntoView({ block: 'center' });
  });
</script>

<div class="card rows" role="list" bind:this={list}>
  {#each arranged.rows.slice(start, start + length) as row, offset (offset)}<FindingRow
      {arranged}
      {row}
      index={start + offset}
    />{/each}
  {#if isWindowed && longList.current}
    <longList.current.default {arranged} from={firstRows} {linkAt} {wanted} />
  {/if}
</div>
{#if isWindowed && longList.failed}
  <PartFailure />
{:else if isPaged}
  <OnDemand part={pager} props={{ at: start / pageSize, pages, turnTo }} />
{/if}

<style>
  .rows {
    padding: 0;
  }
</style>
