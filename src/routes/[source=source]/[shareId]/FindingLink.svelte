<!-- A finding named from elsewhere. Many share one title, so the link says where it is too. -->
<script lang="ts">
  import { reading } from '$lib/i18n/en/reading.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import { endpointText, fileText } from '$lib/model/finding.ts';
  import { isPartial } from '$lib/model/share.ts';
  import { addressOf } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import SeverityBadge from '$lib/ui/SeverityBadge.svelte';

  const { id }: { id: string } = $props();
  const { visit } = getReader();
  const row = $derived(visit.records.byKey.get(id));
  const where = $derived(row && (endpointText(row.heading) ?? fileText(row.heading)));
</script>

{#if row}
  <span>
    <a href={addressOf('finding', id)}>{visibleText(row.heading.title ?? id)}</a>
    <span class="rank"><SeverityBadge severity={row.severity} /></span>
    {#if where}<code class="muted">{visibleText(where)}</code>{/if}
  </span>
{:else if visit.share && isPartial(visit.share)}
  <a href={addressOf('finding', id)}>{visibleText(id)}</a>
{:else}
  <span class="muted">{words(reading).notInShare(visibleText(id))}</span>
{/if}

<style>
  a {
    margin-right: 0.25rem;
    font-weight: 600;
  }
  .rank {
    display: inline-block;
  }
  code {
    display: block;
    font-size: 0.8rem;
  }
</style>
