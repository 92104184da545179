<!-- Renders only the lines of a long list that are near the screen. -->
<script lang="ts">
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Line } from '$lib/app/list/lines.ts';
  import { focusOn } from '$lib/ui/browser/accessibility.svelte.ts';
  import { untrack } from 'svelte';
  import { WindowVirtualizer, type WindowVirtualizerHandle } from 'virtua/svelte';
  import { controlAt, tickBoxAt } from './focus.ts';
  import ListLine from './ListLine.svelte';

  const { lines }: { lines: Line[] } = $props();
  const { listState } = getShareContext();
  let virtualizer = $state<WindowVirtualizerHandle>();

  /** Focuses a control, and retries on each frame, since its line takes a few frames to be rendered and measured. */
  function focusLine(findControl: () => HTMLElement | null, frames = 30): void {
    focusOn(findControl());
    if (frames > 0 && virtualizer && document.activeElement !== findControl())
      requestAnimationFrame(() => focusLine(findControl, frames - 1));
  }

  // The row that the reader is returning to must be rendered before ReturnToRow.svelte can focus it.
  $effect(() => {
    const { returning } = listState;
    const index = returning ? lines.findIndex(({ row }) => row?.key === returning.key) : -1;
    if (returning && index >= 0)
      untrack(() => virtualizer?.scrollToIndex(index, { offset: -returning.top }));
  });

  /**
   * Handles Tab from one line to the next. A held key can outrun rendering, and the browser would then move the focus
   * out of the list before its end.
   */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Tab' || !(event.target instanceof Element)) return;
    const position = Number(event.target.closest('[aria-posinset]')?.getAttribute('aria-posinset'));
    if (!position) return;
    const index = position - 1;
    const next = event.shiftKey ? index - 1 : index + 1;
    if (next < 0 || next >= lines.length) return;
    const [exitAt, entryAt] = event.shiftKey ? [tickBoxAt, controlAt] : [controlAt, tickBoxAt];
    if (event.target !== exitAt(index)) return;
    event.preventDefault();
    entryAt(next)?.focus();
    if (document.activeElement === entryAt(next)) return;
    virtualizer?.scrollToIndex(next, { align: 'center' });
    focusLine(() => entryAt(next));
  }
</script>

<svelte:window {onkeydown} />

<WindowVirtualizer data={lines} itemSize={57} bufferSize={300} bind:this={virtualizer}>
  {#snippet children(line, index)}
    <ListLine {line} {index} total={lines.length} />
  {/snippet}
</WindowVirtualizer>
