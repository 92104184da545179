<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { frame } from '$lib/frame/frame.svelte.ts';
  import { firstRows } from '$lib/glance/overview.ts';
  import { landing } from '$lib/i18n/en/landing.ts';
  import type { Arranged } from '$lib/reader/arrange.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { idIn } from '$lib/service/operations.ts';
  import { focusOn } from '$lib/ui/attention.svelte.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import { printing } from '$lib/ui/printing.svelte.ts';
  import { flushSync } from 'svelte';
  import { later, longList } from '../parts.ts';
  import FindingRow from './FindingRow.svelte';

  /** Up to here every row is in the page, where the browser's own search finds it. */
  const mostUnwindowed = 60;
  const pageSize = 50;

  const { arranged }: { arranged: Arranged } = $props();
  const { visit, listing } = getReader();
  const total = $derived(arranged.rows.length);
  const isPaged = $derived(frame.sized && total > pageSize && !printing.now);
  const isWindowed = $derived(!frame.sized && total > mostUnwindowed && !printing.now);
  const pages = $derived(Math.ceil(total / pageSize));
  const start = $derived(isPaged ? Math.min(listing.pageIndex, pages - 1) * pageSize : 0);
  const length = $derived(
    Math.min(total - start, isPaged ? pageSize : isWindowed ? firstRows : total),
  );

  /** Rows come a screenful at a time, so that no task is long. Back needs them all at once, to scroll. */
  let drawn = $state(visit.painted ? Infinity : firstRows);
  const end = $derived(start + (printing.now || frame.sized ? length : Math.min(length, drawn)));

  $effect(() => {
    if (drawn >= length) return void (drawn = Math.max(length, firstRows));
    if (!visit.painted) return;
    const timer = setTimeout(() => (drawn += firstRows), 20);
    return () => clearTimeout(timer);
  });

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
    flushSync(() => (listing.pageIndex = pageIndex));
    linkAt(start)?.focus();
  }

  // Coming back from a finding, the reader carries on from its row.
  afterNavigate(({ from, type }) => {
    const key = from?.route.id?.includes('/vuls/') ? idIn(from.params?.vulId) : undefined;
    const index = key === undefined ? -1 : arranged.rows.findIndex((row) => row.key === key);
    if (index < 0) return;
    if (isPaged) flushSync(() => (listing.pageIndex = Math.floor(index / pageSize)));
    const scroll = type !== 'popstate' && !frame.sized;
    if (isWindowed && index >= firstRows) return void (wanted = { index, scroll });
    focusOn(linkAt(index));
    if (scroll) linkAt(index)?.scrollIntoView({ block: 'center' });
  });
</script>

<div class="card rows" role="list" bind:this={list}>
  {#each arranged.rows.slice(start, end) as row, offset (offset)}<FindingRow
      {arranged}
      {row}
      index={start + offset}
    />{/each}
  {#if isWindowed && visit.painted && longList.current}
    <longList.current.default {arranged} from={firstRows} {linkAt} {wanted} />
  {/if}
</div>
{#if isWindowed && longList.failed}
  <p class="notice" role="alert">{words(landing).restMissing}</p>
{:else if isPaged && later.current}
  <later.current.Pages at={start / pageSize} {pages} {turnTo} />
{/if}
