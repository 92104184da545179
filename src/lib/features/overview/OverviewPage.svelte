<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { isFiltered } from '$lib/app/list/view.ts';
  import { landing } from '$lib/core/i18n/en/landing.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { isAllClear } from '$lib/core/model/share.ts';
  import { checklistCard } from '$lib/features/checklist/parts.ts';
  import FindingList from '$lib/features/list/FindingList.svelte';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { untrack } from 'svelte';
  import { onlyFinding } from './only-finding.ts';
  import { aside, chainView, findingView, fixPlan, shareDetails } from './parts.ts';
  import ShareHead from './ShareHead.svelte';
  import Summary from './Summary.svelte';

  const { visit, listState } = getShareContext();
  const t = $derived(messages(terms));
  const { share } = $derived(visit);
  const rows = $derived(visit.records.rows);
  const hasPlan = $derived(rows.length > 1 || visit.records.chains.length > 0);

  /**
   * In one column, the list goes first when a link or the summary has filtered it. Its own controls
   * never move it, or they would slip from under the reader's finger.
   */
  const chosen = $derived(listState.view.severity + listState.view.category + listState.view.ids);
  const listLeads = $derived.by(() => {
    void chosen;
    return untrack(() => isFiltered(listState.view));
  });

  const only = $derived(onlyFinding(visit));
  const onlyChain = $derived(
    rows.length === 0 && share?.chains.length === 1 ? share.chains[0] : undefined,
  );
</script>

{#if share}
  <div class="stack landing">
    <ShareHead {share} brief={(only ?? onlyChain) !== undefined} />
    {#if only}
      <OnDemand part={findingView} props={{ id: only.key }}><Loading page /></OnDemand>
      <OnDemand part={checklistCard} props={{}} />
    {:else if onlyChain}
      <Summary {share} />
      <OnDemand part={chainView} props={{ id: onlyChain.id }}><Loading page /></OnDemand>
    {:else if isAllClear(share)}
      <div class="card stack">
        <h2>{t.noFindings}</h2>
        <p class="muted">{messages(landing).emptyAdvice}</p>
      </div>
    {:else}
      <Summary {share} />
      <div class={['overview', { split: hasPlan && rows.length > 0, listLeads }]}>
        <div class="stack aside">
          {#if hasPlan}
            <section class="card stack plan">
              <h2>{messages(landing).fixFirst}</h2>
              <OnDemand part={fixPlan} props={{}} />
            </section>
          {/if}
          {#if aside.current}<aside.current.default />{/if}
        </div>
        {#if rows.length > 0}<FindingList />{/if}
      </div>
    {/if}
    <OnDemand part={shareDetails} props={{ share }} />
  </div>
{/if}

<style>
  .landing,
  .aside,
  .overview {
    gap: 0.75rem;
  }
  .overview {
    display: grid;
    align-items: start;
  }
  /* The plan comes later. Its usual room is kept for it. */
  .card.plan {
    gap: 0.5rem;
    min-height: 13rem;
    border-color: var(--accent);
  }
  .listLeads .aside {
    order: 1;
    /* Or the browser would hold this in view, while the list grows above it. */
    overflow-anchor: none;
  }

  @media screen and (min-width: 60rem) {
    .overview.split {
      grid-template-columns: 23rem 1fr;
      gap: 1.25rem;
    }
    .split .aside {
      order: 0;
    }
  }
  @media print {
    .overview {
      display: block;
    }
    .aside {
      margin-bottom: 1rem;
    }
  }
</style>
