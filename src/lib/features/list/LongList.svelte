<!-- A long list, of which only the lines near the screen exist. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Line } from '$lib/app/list/lines.ts';
  import { focusOn } from '$lib/ui/browser/attention.svelte.ts';
  import { untrack } from 'svelte';
  import { WindowVirtualizer, type WindowVirtualizerHandle } from 'virtua/svelte';
  import { controlAt, entryAt } from './focus.ts';
  import ListLine from './ListLine.svelte';

  const { lines }: { lines: Line[] } = $props();
  const { listState } = getShareContext();
  let virtualizer = $state<WindowVirtualizerHandle>();

  /** Focuses a line, which takes a few frames to exist and be measured. */
  function focusLine(stop: () => HTMLElement | null, frames = 30): void {
    focusOn(stop());
    if (frames > 0 && virtualizer && document.activeElement !== stop())
      requestAnimationFrame(() => focusLine(stop, frames - 1));
  }

  $effect(() => {
    const { returning } = listState;
    const index = returning ? lines.findIndex(({ row }) => row?.key === returning.key) : -1;
    if (returning && index >= 0)
      untrack(() => virtualizer?.scrollToIndex(index, { offset: -returning.top }));
  });

  /** A held key can outrun the window, and Tab would then leave the list before its end. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Tab' || !(event.target instanceof Element)) return;
    const position = Number(event.target.closest('[aria-posinset]')?.getAttribute('aria-posinset'));
    const next = position - (event.shiftKey ? 2 : 0);
    if (!position || next < 0 || next >= lines.length) return;
    const [exit, entry] = event.shiftKey ? [entryAt, controlAt] : [controlAt, entryAt];
    if (event.target !== exit(position - 1)) return;
    event.preventDefault();
    entry(next)?.focus();
    if (document.activeElement === entry(next)) return;
    virtualizer?.scrollToIndex(next, { align: 'center' });
    focusLine(() => entry(next));
  }
</script>

<svelte:window {onkeydown} />

<WindowVirtualizer data={lines} itemSize={57} bufferSize={300} bind:this={virtualizer}>
  {#snippet children(line, index)}
    <ListLine {line} {index} total={lines.length} />
  {/snippet}
</WindowVirtualizer>
