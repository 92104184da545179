<script lang="ts">
  import { landing } from '$lib/i18n/en/landing.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { isAllClear, isPartial } from '$lib/model/share.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import Loading from '$lib/ui/Loading.svelte';
  import { words } from '$lib/ui/look.svelte.ts';
  import ChainList from './landing/ChainList.svelte';
  import ShareHead from './landing/ShareHead.svelte';
  import Summary from './landing/Summary.svelte';
  import FindingList from './list/FindingList.svelte';
  import { chainPage, findingView, later } from './parts.ts';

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
  const onlyChain = $derived(
    rows.length === 0 && share?.chains.length === 1 ? share.chains[0] : undefined,
  );
</script>

{#if share}
  <div class="stack landing">
    <ShareHead {share} brief={(only ?? onlyChain) !== undefined} />
    {#if only}
      {#if findingView.current}
        <findingView.current.default id={only.key} />
      {:else}
        <Loading page failed={findingView.failed} />
      {/if}
    {:else if onlyChain}
      <Summary {share} />
      {#if chainPage.current}
        <chainPage.current.default id={onlyChain.id} />
      {:else}
        <Loading page failed={chainPage.failed} />
      {/if}
    {:else if isAllClear(share)}
      <div class="card stack">
        <h2>{t.noFindings}</h2>
        <p class="muted">{words(landing).emptyAdvice}</p>
      </div>
    {:else}
      <Summary {share} />
      <div class={['overview', { split: hasChains && rows.length > 0 }]}>
        {#if hasChains}
          <div class="stack chains">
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
      <extras.ShareDetails {share} />
    {/if}
  </div>
{/if}
