<!-- Findings by category and severity. Each cell filters the list to just what it counts. -->
<script lang="ts">
  import { setOptions } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { offsetOf, reveal, viewNow } from '$lib/app/frame/view.ts';
  import { noFilters } from '$lib/app/list/view.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { overview } from '$lib/core/i18n/en/overview.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import { ranks, type Rank } from '$lib/core/model/severity.ts';
  import { categoriesOf, type Category } from '$lib/core/plan/categories.ts';
  import { categoryKey } from '$lib/core/plan/fix-key.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import { runSliced } from '$lib/core/time-slicing/slicer.ts';
  import { printing } from '$lib/ui/browser/printing.svelte.ts';
  import { untrack } from 'svelte';

  const firstCategories = 10;
  const moreCategories = 50;
  /** Rough widths in letters: of the room that a name shares with the severities, and of each severity's column. */
  const availableWidth = 29;
  const columnWidth = 4;

  const { visit, listState } = getShareContext();
  const t = $derived(messages(overview));
  const names = $derived(messages(terms).ranks);
  const { rows } = $derived(visit);
  let categories = $state.raw<Category[]>([]);
  let limit = $state(firstCategories);
  const columns = $derived(ranks.filter((rank) => categories.some(({ counts }) => counts[rank])));

  $effect.pre(() => {
    const work = categoriesOf(rows);
    return untrack(() => runSliced(work, (found) => (categories = found)));
  });

  const nameOf = ({ name }: Category): string => visibleText(name ?? messages(list).ungrouped);

  /** The severity headings are turned vertical if horizontal ones would leave too little room for a name's word. */
  const isTight = $derived.by(() => {
    const nameWidth = availableWidth - columnWidth * columns.length;
    const words = categories.slice(0, limit).flatMap(({ name }) => name?.match(/[a-z]+/gi) ?? []);
    return words.some((word) => word.length > nameWidth);
  });

  function isChosen({ name }: Category, rank: Rank | null): boolean {
    const { category, severity } = listState.view;
    return (
      category !== '' &&
      categoryKey(category) === categoryKey(name) &&
      severity.join() === (rank ?? '')
    );
  }

  /** Filters the list to a cell, or clears the filters if that cell is already chosen. */
  async function choose(category: Category, rank: Rank | null): Promise<void> {
    const filter = { category: category.name ?? categoryKey(null), severity: rank };
    listState.stopTyping();
    await setOptions({ ...noFilters, ...(!isChosen(category, rank) && filter) });
    const heading = document.querySelector<HTMLElement>('[data-list] h2');
    if (!heading) return;
    heading.focus({ preventScroll: true });
    reveal(heading, offsetOf(heading) > viewNow().room / 2 ? 'start' : 'nearest');
  }
</script>

{#snippet cell(category: Category, rank: Rank | null)}
  {const count = $derived(rank ? category.counts[rank] : category.total)}
  <td data-rank={rank}>
    {#if count > 0}
      <button
        aria-label={t.cell(count, rank && names[rank], nameOf(category))}
        aria-pressed={isChosen(category, rank)}
        onclick={() => choose(category, rank)}
      >
        {digits(count)}
      </button>
    {/if}
  </td>
{/snippet}

<!--
  The table would repeat the severity counts if there were one category, and the list if each finding had its own.
-->
{#if rows.length > 3 && categories.length > 1 && categories.length < rows.length}
  <section class="card stack">
    <h2 id="by-category">{t.byCategory}</h2>
    <table aria-labelledby="by-category" class={{ tight: isTight }}>
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">{t.category}</span></th>
          {#each columns as rank (rank)}<th scope="col" data-rank={rank}>
              <span>{names[rank]}</span>
            </th>{/each}
          <th scope="col">{t.total}</th>
        </tr>
      </thead>
      <tbody>
        {#each categories.slice(0, printing.now ? undefined : limit) as category (category.name)}
          <tr>
            <th scope="row">{nameOf(category)}</th>
            {#each [...columns, null] as rank (rank)}{@render cell(category, rank)}{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if categories.length > limit}
      <button class="button" onclick={() => (limit += moreCategories)}>
        {t.moreCategories(categories.length - limit)}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.25rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--small);
    line-height: 1.2;
  }
  thead th {
    padding: 0.2rem;
    color: var(--rank, var(--muted));
    font-size: 0.7rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .tight thead th {
    vertical-align: bottom;
  }
  .tight thead [data-rank] span {
    writing-mode: vertical-rl;
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
  tbody th {
    padding-block: 0.2rem;
    font-weight: 400;
    text-align: left;
  }
  td {
    padding: 0;
  }
  td button {
    width: 100%;
    min-width: 1.5rem;
    min-height: var(--control, 2rem);
    padding: 0 0.2rem;
    border: 1px solid transparent;
    border-radius: 0.25rem;
    outline-offset: -2px;
    background: none;
    color: var(--rank, inherit);
    font: inherit;
    font-weight: 650;
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
    white-space: nowrap;
    cursor: pointer;
  }
  td button:hover,
  td [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--tint);
  }
</style>
