<script lang="ts">
  import { isUnaskable, rowPlaces, rowTitle } from '$lib/glance/overview.ts';
  import { landing } from '$lib/i18n/en/landing.ts';
  import { terms as termWords } from '$lib/i18n/en/terms.ts';
  import { visibleText } from '$lib/markdown/controls.ts';
  import type { Row } from '$lib/model/share.ts';
  import { addressOf } from '$lib/reader/address.ts';
  import type { Arranged } from '$lib/reader/arrange.ts';
  import { getReader } from '$lib/reader/reader.ts';
  import { excerptOf } from '$lib/reader/search.ts';
  import { words } from '$lib/ui/look.svelte.ts';
  import SeverityBadge from '$lib/ui/SeverityBadge.svelte';
  import { marked } from './marked.ts';

  const { arranged, index, row }: { arranged: Arranged; index: number; row: Row } = $props();
  const { visit, listing, checklist } = getReader();
  const t = $derived(words(termWords));
  const { terms } = $derived(arranged);
  const group = $derived(arranged.groups.get(index));
  const title = $derived(rowTitle(row, t));
  const places = $derived(rowPlaces(row));
  const status = $derived(checklist.marks.get(row.key)?.status ?? 'todo');
  const excerpt = $derived(
    terms.length > 0 &&
      excerptOf(
        [row.record, listing.detailOf(row) ?? null],
        `${title} ${row.shortId} ${places}`,
        terms,
      ),
  );

  /** Only a pointer or a focus that rests on a row fetches it ahead: a service may count views. */
  let timer: ReturnType<typeof setTimeout> | undefined;
  const leave = (): void => clearTimeout(timer);
  function rest(): void {
    leave();
    timer = setTimeout(() => visit.records.prefetch(row), 250);
  }
  $effect(() => leave);
</script>

<div class="row" role="listitem" aria-posinset={index + 1} aria-setsize={arranged.rows.length}>
  {#if group}
    <h3>
      {visibleText(group.name ?? words(landing).ungrouped)}
      <span class="muted">{t.findingCount(group.size)}</span>
    </h3>
  {/if}
  <a
    href={addressOf('finding', row.key)}
    data-finding={row.key}
    onpointerover={rest}
    onpointerout={leave}
    onfocusin={rest}
    onfocusout={leave}
  >
    <span class="title">
      <span {@attach marked(title, terms)}></span>
      <code class="short-id" {@attach marked(row.shortId, terms)}></code>
      {#if row.heading.withheld}<span class="tag">{t.withheld}</span>{/if}
      {#if status !== 'todo'}
        <span class={['tag', { good: status === 'fixed' }]}>{t.statuses[status]}</span>
      {/if}
    </span>
    <SeverityBadge severity={row.severity} />
    {#each places as place, at (at)}<code {@attach marked(place, terms)}></code>{/each}
    {#if isUnaskable(row)}<span class="muted">{t.unaskable}</span>{/if}
    {#if excerpt}<span class="muted" {@attach marked(excerpt, terms)}></span>{/if}
  </a>
</div>

<style>
  h3 {
    padding: 0.6rem 1rem;
    border-bottom: 1px solid var(--rule);
    background: var(--sunken);
  }
  h3 span {
    margin-left: 0.5rem;
    font-weight: 400;
  }
</style>
