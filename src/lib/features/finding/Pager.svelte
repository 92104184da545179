<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import type { Row } from '$lib/core/model/share.ts';

  /** A reader who stays this long is likely to go on to the next. */
  const readingTime = 3000;

  const { id }: { id: string } = $props();
  const { visit, listState } = getShareContext();
  const t = $derived(messages(finding));

  /** Marking a finding can take it out of the filter. Its neighbours stay as they were. */
  let lastRows: Row[] = [];
  const rows = $derived.by(() => {
    const current = listState.arranged?.rows ?? [];
    if (current.some(({ key }) => key === id)) lastRows = current;
    return lastRows;
  });
  const index = $derived(rows.findIndex(({ key }) => key === id));
  const next = $derived(rows[index + 1]);

  $effect(() => next && loaderOf(visit).expect(next, readingTime));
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
