<!-- The rest of a long list, of which only the rows near the screen exist. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Arranged } from '$lib/app/list/arrange.ts';
  import { focusOn } from '$lib/ui/browser/attention.svelte.ts';
  import { untrack } from 'svelte';
  import { WindowVirtualizer, type WindowVirtualizerHandle } from 'virtua/svelte';
  import FindingRow from './FindingRow.svelte';

  interface Props {
    arranged: Arranged;
    from: number;
    linkAt: (index: number) => HTMLElement | null;
    wanted?: { index: number; scroll: boolean };
  }
  const { arranged, from, linkAt, wanted }: Props = $props();
  const { listState } = getShareContext();
  const cache = untrack(() =>
    listState.measured?.arranged === arranged ? listState.measured.sizes : undefined,
  );
  const data = $derived(arranged.rows.slice(from));
  let virtualizer = $state<WindowVirtualizerHandle>();

  function remember(): void {
    if (virtualizer) listState.measured = { arranged, sizes: virtualizer.getCache() };
  }

  /** Focuses a row, which takes a few frames to exist and be measured. */
  function reveal(index: number, scroll: boolean, frames = 30): void {
    if (scroll) virtualizer?.scrollToIndex(index - from, { align: 'center' });
    focusOn(linkAt(index));
    if (frames > 0 && virtualizer && document.activeElement !== linkAt(index))
      requestAnimationFrame(() => reveal(index, false, frames - 1));
  }

  $effect(() => {
    const row = wanted;
    if (row) untrack(() => reveal(row.index, row.scroll));
  });

  /** A held key can outrun the window, and Tab would then leave the list before its end. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Tab' || !(event.target instanceof Element)) return;
    const position = Number(event.target.closest('[aria-posinset]')?.getAttribute('aria-posinset'));
    const next = position - (event.shiftKey ? 2 : 0);
    if (!position || next < from || next >= arranged.rows.length) return;
    event.preventDefault();
    linkAt(next)?.focus();
    if (document.activeElement !== linkAt(next)) reveal(next, true);
  }
</script>

<svelte:window {onkeydown} onclickcapture={remember} />

<WindowVirtualizer
  {data}
  {cache}
  itemSize={85}
  bufferSize={600}
  onscrollend={remember}
  bind:this={virtualizer}
>
  {#snippet children(row, index)}<FindingRow {arranged} {row} index={from + index} />{/snippet}
</WindowVirtualizer>
