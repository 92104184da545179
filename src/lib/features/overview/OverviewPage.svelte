<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { landing } from '$lib/core/i18n/en/landing.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { isAllClear, isPartial } from '$lib/core/model/share.ts';
  import { checklistProgress } from '$lib/features/checklist/parts.ts';
  import FindingList from '$lib/features/list/FindingList.svelte';
  import Loading from '$lib/ui/basics/Loading.svelte';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import { chainList, chainView, findingView, fixPlan, shareDetails } from './parts.ts';
  import ShareHead from './ShareHead.svelte';
  import Summary from './Summary.svelte';

  const { visit, checklist } = getShareContext();
  const t = $derived(messages(terms));
  const { share } = $derived(visit);
  const rows = $derived(visit.records.rows);
  const hasChains = $derived(visit.records.chains.length > 0);

  /** A list of one would only be a click in the way. */
  const only = $derived(
    share && !isPartial(share) && share.rows.length === 1 && share.chains.length === 0
      ? rows[0]
      : undefined,
  );
  const onlyChain = $derived(
    rows.length === 0 && share?.chains.length === 1 ? share.chains[0] : undefined,
  );
</script>

{#if share}
  <div class="stack landing">
    <ShareHead {share} brief={(only ?? onlyChain) !== undefined} />
    {#if only}
      <OnDemand part={findingView} props={{ id: only.key }}><Loading page /></OnDemand>
      {#if checklist.marks.size > 0}<OnDemand part={checklistProgress} props={{}} />{/if}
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
      <div class={['overview', { split: hasChains && rows.length > 0 }]}>
        {#if hasChains}
          <div class="stack chains">
            <section class="card stack plan">
              <h2>{messages(landing).fixFirst}</h2>
              <OnDemand part={fixPlan} props={{}} />
            </section>
            <OnDemand part={chainList} props={{}} />
          </div>
        {/if}
        {#if rows.length > 0}<FindingList />{/if}
      </div>
    {/if}
    <OnDemand part={shareDetails} props={{ share }} />
  </div>
{/if}

<style>
  .landing,
  .chains {
    gap: 1rem;
  }
  .overview {
    display: grid;
    gap: 1.5rem;
    align-items: start;
  }
  /* The plan comes once the chains have loaded. Its usual room is kept for it. */
  .card.plan {
    min-height: 13rem;
    border-color: var(--accent);
  }

  @media screen and (min-width: 60rem) {
    .overview.split {
      grid-template-columns: 1fr 23rem;
    }
    .split .chains {
      grid-area: 1 / 2;
    }
  }
  @media print {
    .overview {
      display: block;
    }
    .chains {
      margin-bottom: 1rem;
    }
  }
</style>
