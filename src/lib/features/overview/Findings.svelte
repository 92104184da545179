<!-- The body of the landing page for a share with a list: the load status, the counts, the plan and the list. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { isFiltered } from '$lib/app/list/view.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import type { Share } from '$lib/core/model/share.ts';
  import ChecklistCard from '$lib/features/checklist/ChecklistCard.svelte';
  import FindingList from '$lib/features/list/FindingList.svelte';
  import LoadStatus from '$lib/features/loading/LoadStatus.svelte';
  import { untrack } from 'svelte';
  import CategoryTable from './CategoryTable.svelte';
  import ChainList from './ChainList.svelte';
  import CompareLink from './CompareLink.svelte';
  import FixPlan from './FixPlan.svelte';
  import Summary from './Summary.svelte';

  const { share }: { share: Share } = $props();
  const { visit, listState, checklist } = getShareContext();
  const { rows, report, planner } = $derived(visit);
  const hasChains = $derived(Boolean(visit.report?.chains.size));
  /** Up to three findings need no plan, unless there is a chain. */
  const hasPlan = $derived(rows.length > 3 || hasChains);

  /**
   * The filters that are set from outside the list: by a link, a severity chip or the category table. When they change
   * and the list is filtered, `listLeads` puts the list first in the one-column layout. The list's own controls never
   * move it, or they would slip from under the reader's finger.
   */
  const outsideFilters = $derived(
    listState.view.severity + listState.view.category + listState.view.ids,
  );
  const listLeads = $derived.by(() => {
    void outsideFilters;
    return untrack(() => isFiltered(listState.view));
  });

  /**
   * The rows that the plan covers, or undefined for all. A plan that sits above the list ignores the filter, since a
   * change in its height would move the search box.
   */
  const plannedRows = $derived.by(() => {
    const { arranged } = listState;
    const isSubset = listLeads && arranged && isFiltered(arranged.view) && arranged.rows.length > 0;
    return isSubset ? arranged.rows : undefined;
  });
  /** What the plan needs of the marks, as a string, so that typing a note does not work out the plan again. */
  const statuses = $derived(
    [...checklist.marks].map(([key, mark]) => key + mark.status + mark.stillReported).join(),
  );
  $effect.pre(() => {
    void statuses;
    const keys = plannedRows && new Set(plannedRows.map(({ key }) => key));
    return report && untrack(() => planner.update(report, checklist.marks, keys));
  });
</script>

<LoadStatus />
<Summary {share} {listLeads} />
<div class={['overview', { split: hasPlan && rows.length > 0, listLeads }]}>
  <div class="stack aside">
    {#if hasPlan}
      <section class="card stack plan">
        <h2>{messages(overview).fixFirst}</h2>
        <FixPlan />
      </section>
    {/if}
    <CategoryTable />
    {#if hasChains}<ChainList />{/if}
    <ChecklistCard />
    <p class="compare"><CompareLink /></p>
  </div>
  {#if rows.length > 0}<FindingList />{/if}
</div>

<style>
  .aside,
  .overview {
    gap: 0.75rem;
  }
  .overview {
    display: grid;
    align-items: start;
  }
  /* The plan changes as details load. A minimum height stops the page from jumping. */
  .card.plan {
    gap: 0.5rem;
    min-height: 13rem;
    border-color: var(--accent);
  }
  .compare {
    margin: -0.6rem 0 0 -0.5rem;
  }
  .listLeads .aside {
    order: 1;
    /* Otherwise scroll anchoring would keep the aside in view while the list grows above it. */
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
