<!-- The Previous and Next buttons of a paged list. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { reveal } from '$lib/app/frame/view.ts';
  import type { Line } from '$lib/app/list/lines.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { flushSync } from 'svelte';
  import { controlAt } from './focus.ts';

  const { lines, pageSize, current }: { lines: Line[]; pageSize: number; current: number } =
    $props();
  const { listState } = getShareContext();
  const t = $derived(messages(list));
  const pages = $derived(Math.ceil(lines.length / pageSize));

  function turnTo(page: number): void {
    flushSync(() => (listState.pageIndex = page));
    const first = controlAt(page * pageSize);
    first?.focus({ preventScroll: true });
    if (first) reveal(first.closest('.row') ?? first, 'start');
  }

  // Turns to the page with the row that the reader is returning to.
  $effect(() => {
    const key = listState.returning?.key;
    const index = key === undefined ? -1 : lines.findIndex(({ row }) => row?.key === key);
    if (index >= 0) listState.pageIndex = Math.floor(index / pageSize);
  });
</script>

{#snippet pageButton(to: number, label: string)}
  {const exists = $derived(to >= 0 && to < pages)}
  <button class="button" aria-disabled={!exists} onclick={() => exists && turnTo(to)}>
    {label}
  </button>
{/snippet}

<nav class="cluster spread" aria-label={t.pages}>
  {@render pageButton(current - 1, t.previousPage)}
  <span class="muted">{t.page(current + 1, pages)}</span>
  {@render pageButton(current + 1, t.nextPage)}
</nav>
