<script lang="ts">
  import { landing } from '$lib/i18n/en/landing.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { isAllClear, isPartial } from '$lib/model/share.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import Loading from '$lib/ui/Loading.svelte';
  import { words } from '$lib/ui/look.svelte.ts';
  import ChainList from './landing/ChainList.svelte';
  import Description from './landing/Description.svelte';
  import ShareHead from './landing/ShareHead.svelte';
  import Summary from './landing/Summary.svelte';
  import FindingList from './list/FindingList.svelte';
  import { findingView, later } from './parts.ts';

  const { visit, checklist } = getReader();
  const t = $derived(words(terms));
  const { share } = $derived(visit);
  const rows = $derived(visit.records.rows);
  const hasChains = $derived(visit.records.chains.length > 0);
  const extras = $derived(visit.painted ? later.current : undefined);
  /** A list of one would only be a click in the way. */
  const only = $derived(
    share && !isPartial(share) && share.rows.length === 1 && share.chains.length === 0
      ? rows[0]
      : undefined,
  );
</script>

{#if share}
  <div class="stack landing">
    <ShareHead {share} brief={only !== undefined} />
    {#if share.description && !only}<Description text={share.description} />{/if}
    {#if only}
      {#if findingView.current}
        <findingView.current.default id={only.key} />
      {:else}
        <Loading failed={findingView.failed} />
      {/if}
    {:else if isAllClear(share)}
      <div class="card stack">
        <h2>{t.noFindings}</h2>
        <p class="muted">{words(landing).emptyAdvice}</p>
      </div>
    {:else}
      <Summary {share} />
      <div class={['columns', { split: hasChains && rows.length > 0 }]}>
        {#if hasChains}
          <div class="stack side">
            <section class="card stack plan">
              <h2>{words(landing).fixFirst}</h2>
              {#if extras}<extras.FixPlan />{/if}
            </section>
            <ChainList />
          </div>
        {/if}
        {#if rows.length > 0}<FindingList />{/if}
      </div>
    {/if}
    {#if extras}
      {#if only && checklist.marks.size > 0}<extras.ChecklistProgress />{/if}
      {#if share.description && only}<Description text={share.description} />{/if}
      <extras.ShareDetails {share} />
    {/if}
  </div>
{/if}

<style>
  .landing,
  .side {
    gap: 1.25rem;
  }
  .columns {
    display: grid;
    gap: 1.5rem;
    align-items: start;
  }
  /* The plan comes after the chains have loaded. Its room is kept, so the list below stays put. */
  .plan {
    min-height: 13rem;
    border-color: var(--accent);
  }
  @media screen and (min-width: 60rem) {
    .split {
      grid-template-columns: 1fr 22rem;
    }
    .split .side {
      grid-area: 1 / 2;
    }
  }
  @media print {
    .columns {
      display: block;
    }
    .side {
      margin-bottom: 1rem;
    }
  }
</style>
