<!-- Says what the search covers, and fetches the rest. -->
<script lang="ts">
  import { reading } from '$lib/i18n/en/reading.ts';
  import { Batch } from '$lib/reader/batch.svelte.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { runSliced, type Work } from '$lib/reader/sliced.ts';
  import { wantedFindings } from '$lib/reader/wanted.ts';
  import { announce, catchFocus } from '$lib/ui/attention.svelte.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import Progress from '$lib/ui/Progress.svelte';
  import { tick, untrack } from 'svelte';

  const { visit, listing } = getReader();
  const t = $derived(words(reading));
  const batch = new Batch();
  const { records } = $derived(visit);
  const isSearching = $derived(listing.view.q.trim() !== '');
  let lacking = $state<number>();
  let failed = $state(0);
  let note = $state<HTMLElement>();

  function* countLacking(): Work<number> {
    let count = 0;
    for (const row of records.rows) yield void (count += wantedFindings(records, [row]).length);
    return count;
  }

  // Telling how much a row holds is slow enough to leave until a long list is searched.
  $effect(() => {
    if (records.rows.length > 1000 && !isSearching) return;
    return untrack(() => runSliced(countLacking(), (count) => (lacking = count)));
  });

  async function loadAll(): Promise<void> {
    const finished = await batch.run(records, 'finding', wantedFindings(records, records.rows));
    failed = finished ? wantedFindings(records, records.rows).length : 0;
    if (finished) announce(failed > 0 ? t.detailsFailed(failed) : t.coversAll);
    await tick();
    catchFocus(note);
  }

  $effect(() => () => batch.cancel());
</script>

<div
  class={['cluster screen-only coverage', { wide: isSearching || failed > 0 }]}
  tabindex="-1"
  bind:this={note}
>
  {#if batch.running}
    <Progress {batch} oncancel={() => batch.cancel()} />
  {:else if lacking}
    {#if isSearching}<span class="muted">{t.coversSome(lacking)}</span>{/if}
    {#if failed > 0}<span class="notice">{t.detailsFailed(failed)}</span>{/if}
    <button class="button quiet" onclick={loadAll}>{failed > 0 ? t.retry : t.loadAll}</button>
  {:else if lacking === 0 && (isSearching || batch.total > 0)}
    <span class="muted">{t.coversAll}</span>
  {/if}
</div>

<style>
  .coverage {
    gap: 0 0.5rem;
    margin-left: auto;
  }
  .wide {
    justify-content: space-between;
    width: 100%;
  }
</style>
