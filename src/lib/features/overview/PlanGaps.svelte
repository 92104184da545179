<!-- What the plan has not seen, and the ways to load it. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { DetailCounts } from '$lib/app/details/detail-state.ts';
  import type { Job } from '$lib/app/details/job.svelte.ts';
  import { loaderOf } from '$lib/app/details/loader.svelte.ts';
  import { plannerOf } from '$lib/app/plan/planner.svelte.ts';
  import { loadedChains } from '$lib/app/visit/chains.ts';
  import { loading } from '$lib/core/i18n/en/loading.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { plan as planMessages } from '$lib/core/i18n/en/plan.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { findingsIn } from '$lib/core/model/chain.ts';
  import type { Plan } from '$lib/core/plan/plan.ts';
  import { caveatsOf } from '$lib/core/plan/wording.ts';
  import JobProgress from '$lib/features/loading/JobProgress.svelte';
  import LoadOutcome from '$lib/features/loading/LoadOutcome.svelte';
  import { untrack } from 'svelte';

  const { plan }: { plan: Plan } = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(overview));
  const { records } = $derived(visit);
  const loader = $derived(loaderOf(visit));
  const planner = $derived(plannerOf(visit));
  const findings = $derived(planner.findings);
  let job = $state.raw<Job>();
  const { chain: chainJob, finding: findingJob } = $derived(loader.background ?? {});
  const stoppedBy = $derived((job ?? chainJob)?.stoppedBy);
  const counts = $derived(
    records.chains.reduce(
      (all, { id }) => all.add(id, loader.stateOf('chain', id)),
      new DetailCounts(),
    ),
  );

  /** A chain may name findings that the share does not list. */
  const unasked = $derived.by(() => {
    void findings;
    return untrack(() => {
      const named = new Set(loadedChains(visit).flatMap(({ chain }) => findingsIn(chain)));
      return records.unlistedAmong([...named]).filter((id) => !records.result('finding', id));
    });
  });
  $effect(() => {
    if (
      loader.background &&
      unasked.length > 0 &&
      records.rows.length + unasked.length <= loader.autoLoad
    )
      void loader.wantAll([{ kind: 'finding', ids: unasked }], false);
  });

  const caveats = $derived(
    caveatsOf(
      plan,
      {
        findings: (findings?.lacking ?? 0) + unasked.length,
        chains: counts.lacking,
        allChains: records.chains.length,
      },
      { plan: messages(planMessages), terms: messages(terms) },
    ),
  );

  function load(): void {
    job = loader.wantAll([{ kind: 'chain', ids: records.lackingChains() }]);
  }

  $effect(() => job?.cancel);
</script>

{#if job?.running}
  <JobProgress {job} />
{:else if chainJob?.running}
  <p class="muted">
    {loader.pause?.failure.kind === 'offline' ? messages(loading).offline : t.planning}
  </p>
{:else if loader.background}
  {#if findingJob?.running}
    <p class="muted">{t.readingDetails}</p>
  {:else if caveats.length > 0}
    <p class="muted">{caveats.join(' ')}</p>
  {/if}
  {#if counts.failed > 0 || (stoppedBy && counts.lacking > 0)}
    <LoadOutcome kind="chain" {counts} {stoppedBy} retry={load} />
  {:else if counts.lacking > 0}
    <button class="button" onclick={load}>{messages(loading).loadAll.chain}</button>
  {/if}
{/if}
