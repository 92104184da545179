<!-- A finding named from elsewhere. Many share one title, so the link says where it is too. -->
<script lang="ts">
  import { reading } from '$lib/i18n/en/reading.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import { whereText } from '$lib/model/finding.ts';
  import { addressOf } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import SeverityBadge from '$lib/ui/SeverityBadge.svelte';

  const { id }: { id: string } = $props();
  const { visit } = getReader();
  const row = $derived(visit.records.rowOf(id));
  const where = $derived(row && whereText(row.heading));
  const result = $derived(visit.records.result('finding', id));
  const failure = $derived(result?.ok === false ? result.failure.kind : null);
  /** With no row there is no short id, but a hash needs only its start. */
  const name = $derived(visibleText(id.replace(/^([\da-f]{8})[\da-f]{24,}$/i, '$1')));
  const isGone = $derived(/^(not-found|not-saved|bad-id|refused)$/.test(failure ?? ''));
</script>

{#if row}
  <span>
    <a href={addressOf('finding', id)}>
      {visibleText(row.heading.title ?? words(terms).untitledFinding)}
    </a>
    <code class="short-id">{visibleText(row.shortId)}</code>
    <span class="rank"><SeverityBadge severity={row.severity} /></span>
    {#if where}<code class="muted where">{visibleText(where)}</code>{/if}
  </span>
{:else if isGone}
  <span class="muted" title={visibleText(id)}>{words(reading).notInShare(name)}</span>
{:else}
  <a href={addressOf('finding', id)}>
    {failure ? words(reading).notLoaded(name) : name}
  </a>
{/if}

<style>
  a,
  .short-id {
    margin-right: 0.25rem;
  }
  a {
    font-weight: 600;
  }
  .short-id,
  .rank {
    display: inline-block;
  }
  .where {
    display: block;
    font-size: 0.8rem;
  }
</style>
