<script lang="ts">
  import { setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { isFiltered, noFilters } from '$lib/app/list/view.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { proofOf } from '$lib/core/model/finding.ts';
  import SelectionBar from '$lib/features/selection/SelectionBar.svelte';
  import Controls from './Controls.svelte';
  import ListNotes from './ListNotes.svelte';
  import PrefetchRow from './PrefetchRow.svelte';
  import Rows from './Rows.svelte';

  /** A list this short needs no search box or menus. */
  const maxWithoutControls = 3;

  const { visit, listState } = getShareContext();
  const t = $derived(messages(overview));
  const { arranged } = $derived(listState);
  const total = $derived(listState.rows.length);
  const filtered = $derived(arranged !== undefined && isFiltered(arranged.view));
  const isProofUnknown = $derived(
    listState.view.proof.length > 0 && listState.rows.some(({ heading }) => !proofOf(heading)),
  );
  /** No row matches so far, but one might once more details have loaded or the list has been updated. */
  const isUndecided = $derived(
    arranged?.rows.length === 0 && (listState.lacking !== 0 || arranged.all !== visit.rows),
  );
  const count = $derived(isUndecided ? t.undecided : t.matches(arranged?.rows.length ?? 0, total));
  /** A link may open a small share with a search. The search box then stays, even after it is emptied. */
  let wasSearched = $state(false);
  $effect.pre(() => {
    if (listState.view.q) wasSearched = true;
  });
  const hasControls = $derived(total > maxWithoutControls || wasSearched);
  let list: HTMLElement;

  function clear(): void {
    listState.stopTyping();
    void setOptions(noFilters).then(() => list.querySelector<HTMLElement>('input, a')?.focus());
  }
</script>

<section class="stack list" data-list bind:this={list}>
  <h2 class="visually-hidden" tabindex="-1">{messages(terms).findings}</h2>
  {#if hasControls}<Controls />{/if}
  <div class={['cluster', { count: hasControls }]}>
    <p
      class={filtered && !isUndecided ? 'matches' : ['muted', { 'visually-hidden': arranged }]}
      role="status"
      data-matches={arranged?.rows.length}
      data-query={arranged?.view.q}
    >
      {arranged ? count : messages(shell).loading}
    </p>
    {#if filtered}<button class="button quiet" onclick={clear}>{t.clearFilters}</button>{/if}
    <ListNotes isEmpty={isUndecided && Boolean(listState.lacking)} />
  </div>
  <SelectionBar />
  {#if arranged?.rows.length}
    <Rows {arranged} />
  {:else if filtered && !isUndecided}
    <p class="card">{isProofUnknown ? t.noKnownMatch : t.noMatch}</p>
  {/if}
</section>
<PrefetchRow />

<style>
  .list {
    gap: 0.25rem;
  }
  .cluster {
    gap: 0.25rem 0.5rem;
  }
  .count {
    min-height: var(--control, 2rem);
  }
  .matches {
    font-weight: 600;
  }
</style>
