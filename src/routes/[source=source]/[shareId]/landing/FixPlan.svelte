<script lang="ts">
  import { hasRoutes, planFixes } from '$lib/chain/breakers.ts';
  import { reading } from '$lib/i18n/en/reading.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { worstFirst } from '$lib/model/severity.ts';
  import { Batch } from '$lib/reader/batch.svelte.ts';
  import { loadedChains } from '$lib/reader/chains.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { mostChainsUnasked, wantedChains } from '$lib/reader/wanted.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import Progress from '$lib/ui/Progress.svelte';
  import { untrack } from 'svelte';
  import FindingLink from '../FindingLink.svelte';

  const { visit } = getReader();
  const t = $derived(words(reading));
  const batch = new Batch();
  const { records } = $derived(visit);
  const total = $derived(records.chains.length);
  const wanted = $derived(wantedChains(records));
  const isWaiting = $derived(
    total <= mostChainsUnasked && wanted.some((id) => !records.result('chain', id)),
  );
  const lacking = $derived(wanted.length);

  // Each arrival of any record would otherwise work the plan out again.
  const loadedCount = $derived(batch.running || isWaiting ? 0 : total - lacking);
  const plan = $derived.by(() => {
    const chains = loadedCount > 0 ? untrack(() => loadedChains(visit)) : [];
    const graphs = chains.map(({ chain }) => chain).filter(hasRoutes);
    const preferred = graphs.length > 0 ? worstFirst(records.rows).map(({ key }) => key) : [];
    return { ...planFixes(graphs, preferred), unjudged: chains.length - graphs.length };
  });

  $effect(() => () => batch.cancel());
</script>

{#if batch.running}
  <Progress {batch} oncancel={() => batch.cancel()} />
{:else if isWaiting}
  <p class="muted">{t.planning}</p>
{:else}
  {#if plan.fixes.length > 0}
    <p>{t.plan(plan.fixes.length, plan.broken, total)}</p>
    <ol class="stack">
      {#each plan.fixes as { findingId, breaksAlone } (findingId)}
        <li>
          <FindingLink id={findingId} />
          {#if plan.fixes.length > 1}<span class="muted">{t.breaksAlone(breaksAlone)}</span>{/if}
        </li>
      {/each}
    </ol>
    <p class="muted">{t.derivedBriefly}</p>
  {:else if lacking < total}
    <p class="muted">{t.noPlan}</p>
  {/if}
  {#if plan.unjudged > 0}<p class="muted">{words(terms).unjudged(plan.unjudged)}</p>{/if}
  {#if lacking > 0}
    <p class="muted">{t.chainsLacking(lacking, total)}</p>
    <button class="button" onclick={() => batch.run(records, 'chain', wanted)}>
      {t.loadChains}
    </button>
  {/if}
{/if}

<style>
  ol {
    padding-left: 1.4rem;
  }
</style>
