<script lang="ts">
  import { landing } from '$lib/i18n/en/landing.ts';
  import { terms } from '$lib/i18n/en/terms.ts';
  import { setOptions } from '$lib/reader/address.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { isFiltered } from '$lib/reader/view.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import { later } from '../parts.ts';
  import Controls from './Controls.svelte';
  import Rows from './Rows.svelte';

  const { visit, listing, checklist } = getReader();
  const t = $derived(words(landing));
  const { arranged } = $derived(listing);
  const extras = $derived(visit.painted ? later.current : undefined);
  const filtered = $derived(arranged !== undefined && isFiltered(arranged.view));

  function clear(): void {
    listing.stopTyping();
    void setOptions({ q: null, severity: null, status: null });
    document.querySelector<HTMLElement>('input[type=search]')?.focus();
  }
</script>

<section class="stack list">
  <h2 class="unseen">{words(terms).findings}</h2>
  <Controls />
  {#if extras && (checklist.marks.size > 0 || checklist.problem)}<extras.ChecklistProgress />{/if}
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
    {#if extras}<extras.Coverage />{/if}
  </div>
  {#if arranged?.rows.length}
    <Rows {arranged} />
  {:else if filtered}
    <p class="card">{t.noMatch}</p>
  {/if}
</section>
