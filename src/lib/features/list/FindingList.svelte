<script lang="ts">
  import { setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { isFiltered } from '$lib/app/list/view.ts';
  import { landing } from '$lib/core/i18n/en/landing.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { checklistProgress } from '$lib/features/checklist/parts.ts';
  import OnDemand from '$lib/ui/lazy/OnDemand.svelte';
  import Controls from './Controls.svelte';
  import { coverage } from './parts.ts';
  import Rows from './Rows.svelte';

  const { visit, listState, checklist } = getShareContext();
  const t = $derived(messages(landing));
  const { arranged } = $derived(listState);

  const filtered = $derived(arranged !== undefined && isFiltered(arranged.view));

  function clear(): void {
    listState.stopTyping();
    void setOptions({ q: null, severity: null, status: null });
    document.querySelector<HTMLElement>('input[type=search]')?.focus();
  }
</script>

<section class="stack list" data-list>
  <h2 class="visually-hidden">{messages(terms).findings}</h2>
  <Controls />
  {#if checklist.marks.size > 0 || checklist.problem}<OnDemand
      part={checklistProgress}
      props={{}}
    />{/if}
  <div class="cluster count">
    <p
      class="muted"
      role="status"
      data-matches={arranged?.rows.length}
      data-query={arranged?.view.q}
    >
      {arranged ? t.matches(arranged.rows.length, visit.records.rows.length) : t.searching}
    </p>
    {#if filtered}<button class="button quiet" onclick={clear}>{t.clearFilters}</button>{/if}
    <OnDemand part={coverage} props={{}} />
  </div>
  {#if arranged?.rows.length}
    <Rows {arranged} />
  {:else if filtered}
    <p class="card">{t.noMatch}</p>
  {/if}
</section>

<style>
  .list {
    gap: 0.5rem;
  }
  .count {
    gap: 0 0.5rem;
    min-height: 2rem;
  }
</style>
