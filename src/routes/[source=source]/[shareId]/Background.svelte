<!-- The fetching that a share needs without being asked. It is modest: a service may count views. -->
<script lang="ts">
  import { preloadCode } from '$app/navigation';
  import { Batch } from '$lib/reader/batch.svelte.ts';
  import { surveyRows } from '$lib/reader/gather.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { mostChainsUnasked, wantedChains } from '$lib/reader/wanted.ts';
  import { untrack } from 'svelte';
  import { obstacle } from './parts.ts';

  /** A longer list is looked through for chains only when the reader exports it. */
  const mostSurveyed = 2000;

  const { visit } = getReader();
  const rowBatch = new Batch();
  const chainBatch = new Batch();
  const records = $derived(visit.records);

  async function fillRows(): Promise<void> {
    const bare = records.rows.filter(({ severity }) => severity.word === null);
    const ids = bare.filter(({ holds }) => holds === 'id').map(({ key }) => key);
    await rowBatch.run(records, 'finding', ids);
    if (records.rows.length <= mostSurveyed) await surveyRows(visit);
  }

  $effect(() => {
    void records;
    untrack(fillRows);
    return () => rowBatch.cancel();
  });

  $effect(() => {
    if (records.chains.length > mostChainsUnasked || chainBatch.running) return;
    const untried = wantedChains(records).filter((id) => !records.result('chain', id));
    // A batch that gave up on a failing service is not started again by itself.
    const gaveUp = untrack(() => chainBatch.done < chainBatch.total);
    if (untried.length > 0 && !gaveUp) untrack(() => chainBatch.run(records, 'chain', untried));
  });

  // With these at hand, a finding opens in one round trip, and going offline can still be explained.
  $effect(() => {
    void obstacle.load();
    void preloadCode(`${location.pathname}#/share/-/vuls/-`).catch(() => undefined);
    return () => chainBatch.cancel();
  });
</script>

<svelte:window ononline={fillRows} />
