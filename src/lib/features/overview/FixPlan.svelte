<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { DetailCounts } from '$lib/app/details/detail-state.ts';
  import type { Job } from '$lib/app/details/job.svelte.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { maxSurveyed } from '$lib/app/details/survey.ts';
  import { loadedChains } from '$lib/app/visit/chains.ts';
  import { hasRoutes, planFixes } from '$lib/core/chain/breakers.ts';
  import { loading } from '$lib/core/i18n/en/loading.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { isClosed } from '$lib/core/model/service-status.ts';
  import { worstFirst } from '$lib/core/model/severity.ts';
  import JobProgress from '$lib/features/loading/JobProgress.svelte';
  import LoadOutcome from '$lib/features/loading/LoadOutcome.svelte';
  import FindingLink from '$lib/features/navigation/FindingLink.svelte';
  import { untrack } from 'svelte';

  const { visit } = getShareContext();
  const t = $derived(messages(overview));
  let job = $state.raw<Job>();
  const { records } = $derived(visit);
  const total = $derived(records.chains.length);
  const loader = $derived(loaderOf(visit));
  const background = $derived(loader.background?.chain);
  const isWaiting = $derived(!loader.background || (background?.running ?? false));
  const counts = $derived(
    records.chains.reduce(
      (all, { id }) => all.add(id, loader.stateOf('chain', id)),
      new DetailCounts(),
    ),
  );
  const lacking = $derived(counts.lacking);
  const stoppedBy = $derived((job ?? background)?.stoppedBy);
  const mayBeMore = $derived(
    !loader.background?.finding?.running &&
      (records.rows.length > maxSurveyed ||
        records.rows.some(
          ({ key }) => !/^(retrieved|withheld)$/.test(loader.stateOf('finding', key).name),
        )),
  );

  function load(): void {
    job = loader.wantAll([{ kind: 'chain', ids: records.lackingChains() }]);
  }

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
  <JobProgress {job} />
{:else if isWaiting}
  <p class="muted">
    {loader.pause?.failure.kind === 'offline' ? messages(loading).offline : t.planning}
  </p>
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
    <p class="muted">
      {t.derivedBriefly}
      {#if mayBeMore}{messages(terms).moreChains}{/if}
    </p>
  {:else if lacking < total}
    <p class="muted">{t.noPlan}</p>
  {/if}
  {#if plan.unjudged > 0}<p class="muted">{messages(terms).unjudged(plan.unjudged)}</p>{/if}
  {#if lacking > 0}
    <p class="muted">{t.chainsLacking(lacking, total)}</p>
    {#if counts.failed > 0 || stoppedBy}
      <LoadOutcome kind="chain" {counts} {stoppedBy} retry={load} />
    {:else}
      <button class="button" onclick={load}>{messages(loading).loadAll.chain}</button>
    {/if}
  {/if}
{/if}
