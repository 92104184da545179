<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { loadedChains } from '$lib/app/visit/chains.ts';
  import type { Job } from '$lib/app/visit/job.svelte.ts';
  import { maxChainsUnasked } from '$lib/app/visit/loader.ts';
  import { hasRoutes, planFixes } from '$lib/core/chain/breakers.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { isClosed } from '$lib/core/model/service-status.ts';
  import { worstFirst } from '$lib/core/model/severity.ts';
  import FindingLink from '$lib/features/navigation/FindingLink.svelte';
  import Progress from '$lib/ui/basics/Progress.svelte';
  import { untrack } from 'svelte';

  const { visit } = getShareContext();
  const t = $derived(messages(overview));
  let job = $state.raw<Job>();
  const { records } = $derived(visit);
  const total = $derived(records.chains.length);
  const wanted = $derived(records.lackingChains());
  const isWaiting = $derived(
    total <= maxChainsUnasked && wanted.some((id) => !records.result('chain', id)),
  );
  const lacking = $derived(wanted.length);

  // Each arrival of any record would otherwise work the plan out again.
  const loadedCount = $derived(job?.running || isWaiting ? 0 : total - lacking);
  const plan = $derived.by(() => {
    const chains = loadedCount > 0 ? untrack(() => loadedChains(visit)) : [];
    const graphs = chains.map(({ chain }) => chain).filter(hasRoutes);
    const preferred = graphs.length > 0 ? worstFirst(records.rows).map(({ key }) => key) : [];
    const closed = (id: string): boolean => isClosed(records.rowOf(id)?.status);
    return { ...planFixes(graphs, preferred, closed), unjudged: chains.length - graphs.length };
  });

  $effect(() => job?.cancel);
</script>

{#if job?.running}
  <Progress {job} oncancel={job.cancel} />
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
  {#if plan.unjudged > 0}<p class="muted">{messages(terms).unjudged(plan.unjudged)}</p>{/if}
  {#if lacking > 0}
    <p class="muted">{t.chainsLacking(lacking, total)}</p>
    <button
      class="button"
      onclick={() => (job = visit.loader.wantAll([{ kind: 'chain', ids: wanted }]))}
    >
      {t.loadChains}
    </button>
  {/if}
{/if}
