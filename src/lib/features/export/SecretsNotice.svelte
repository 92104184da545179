<!-- Says whether the PoCs hold cookies or tokens, and lets the reader choose where they are masked. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { decodeFinding } from '$lib/core/decode/finding/finding.ts';
  import { exportMessages } from '$lib/core/i18n/en/export-menu.ts';
  import { holdsSecrets } from '$lib/core/secrets/mask-finding.ts';
  import { runSliced, type Work } from '$lib/core/time-slicing/slicer.ts';
  import { untrack } from 'svelte';

  let { tickets = $bindable(), sarif = $bindable() }: Record<'tickets' | 'sarif', boolean> =
    $props();
  const { visit, listState } = getShareContext();
  const t = $derived(messages(exportMessages));
  let found = $state<'held' | 'possible' | null>(null);

  function* look(): Work<typeof found> {
    const { records, context, saved } = visit;
    for (const row of records.rows) {
      if (holdsSecrets(decodeFinding(listState.detailOf(row), row.record, context))) return 'held';
      yield;
    }
    const lacking = saved ? [] : records.lackingFindings();
    return lacking.some((key) => !records.latestRow(key)?.heading.withheld) ? 'possible' : null;
  }

  $effect(() => {
    void loaderOf(visit).isIdle;
    return untrack(() =>
      found === 'held' ? undefined : runSliced(look(), (now) => (found = now)),
    );
  });
</script>

{#if found}
  <div class="notice">
    <p><strong>{t.secrets[found]}</strong> {t.keptExact}</p>
    <p class="cluster">
      <label class="cluster"><input type="checkbox" bind:checked={tickets} />{t.maskTickets}</label>
      <label class="cluster"><input type="checkbox" bind:checked={sarif} />{t.maskSarif}</label>
      <span>{t.othersRemain}</span>
    </p>
  </div>
{/if}

<style>
  p {
    gap: 0 1.25rem;
  }
  label {
    min-height: var(--control, 1.75rem);
  }
</style>
