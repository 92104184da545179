<script lang="ts">
  import { finding } from '$lib/i18n/en/finding.ts';
  import type { Row } from '$lib/model/share.ts';
  import { addressOf } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import { untrack } from 'svelte';

  /** A reader who stays this long is likely to go on to the next. */
  const readingTime = 3000;

  const { id }: { id: string } = $props();
  const { visit, listing } = getReader();
  const t = $derived(words(finding));

  /** Marking a finding can take it out of the filter. Its neighbours stay as they were. */
  let lastRows: Row[] = [];
  const rows = $derived.by(() => {
    const current = listing.arranged?.rows ?? [];
    if (current.some(({ key }) => key === id)) lastRows = current;
    return lastRows;
  });
  const index = $derived(rows.findIndex(({ key }) => key === id));
  const next = $derived(rows[index + 1]);

  $effect(() => {
    if (!next) return;
    const timer = setTimeout(
      () => untrack(() => next && visit.records.prefetch(next)),
      readingTime,
    );
    return () => clearTimeout(timer);
  });
</script>

{#snippet neighbour(row: Row | undefined, rel: string, label: string)}
  {#if row}
    <a class="button" {rel} href={addressOf('finding', row.key)}>{label}</a>
  {:else}
    <span class="button" role="link" aria-disabled="true">{label}</span>
  {/if}
{/snippet}

{#if index >= 0}
  <div class="cluster pager screen-only">
    {@render neighbour(rows[index - 1], 'prev', t.previous)}
    <span class="muted">{t.position(index + 1, rows.length)}</span>
    {@render neighbour(next, 'next', t.next)}
  </div>
{/if}
