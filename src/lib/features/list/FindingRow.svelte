<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { Arranged } from '$lib/app/list/arrange.ts';
  import { excerptOf } from '$lib/app/list/search.ts';
  import { landing } from '$lib/core/i18n/en/landing.ts';
  import { terms as termMessages } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { fileText, routeText } from '$lib/core/model/finding.ts';
  import { isClosed } from '$lib/core/model/service-status.ts';
  import type { Row } from '$lib/core/model/share.ts';
  import { canAskFor } from '$lib/core/service/operations.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import StatusTag from '$lib/ui/basics/StatusTag.svelte';
  import { marked } from './marked.ts';

  const { arranged, index, row }: { arranged: Arranged; index: number; row: Row } = $props();
  const { listState, checklist } = getShareContext();
  const t = $derived(messages(termMessages));
  const { terms } = $derived(arranged);
  const group = $derived(arranged.groups.get(index));
  const title = $derived(findingTitle(row.heading, t));
  /** Many findings share one name, and these say where each is. A package is as telling as its file. */
  const places = $derived.by(() => {
    const { place, location } = row.heading;
    const within = place?.line === null && !location?.includes(place.file ?? '') ? location : null;
    return [routeText(row.heading), within, fileText(row.heading)].filter((text) => text !== null);
  });
  const status = $derived(checklist.marks.get(row.key)?.status ?? 'todo');
  const excerpt = $derived(
    terms.length > 0 &&
      excerptOf(
        [row.record, listState.detailOf(row) ?? null],
        `${title} ${row.shortId} ${places}`,
        terms,
      ),
  );
</script>

<div class="row" role="listitem" aria-posinset={index + 1} aria-setsize={arranged.rows.length}>
  {#if group}
    <h3>
      {visibleText(group.name ?? messages(landing).ungrouped)}
      <span class="muted">{t.findingCount(group.size)}</span>
    </h3>
  {/if}
  <a href={addressOf('finding', row.key)} data-finding={row.key}>
    <span class={['title', { closed: isClosed(row.status) }]}>
      <span {@attach marked(title, terms)}></span>
      <code class="short-id" {@attach marked(row.shortId, terms)}></code>
      {#if row.status}<StatusTag status={row.status} />{/if}
      {#if row.heading.withheld}<span class="tag">{t.withheld}</span>{/if}
      {#if status !== 'todo'}
        <span class={['tag', { good: status === 'fixed' }]}>{t.statuses[status]}</span>
      {/if}
    </span>
    <SeverityBadge severity={row.severity} />
    {#each places as place, at (at)}<code {@attach marked(place, terms)}></code>{/each}
    {#if !canAskFor(row.key) && row.detailLevel !== 'all'}<span class="muted">
        {t.unaskable}
      </span>{/if}
    {#if excerpt}<span class="muted" {@attach marked(excerpt, terms)}></span>{/if}
  </a>
</div>

<style>
  .row:not(:global(.rows > :first-child)) {
    border-top: 1px solid var(--rule);
  }
  a {
    display: grid;
    grid-template-columns: 1fr fit-content(40%);
    gap: 0 0.75rem;
    align-items: baseline;
    padding: 0.65rem 1rem;
    border-radius: var(--radius);
    outline-offset: -2px;
    color: inherit;
    text-decoration: none;
    break-inside: avoid;
  }
  a:hover {
    background: var(--tint);
  }
  .title {
    font-weight: 600;
  }
  .closed {
    color: var(--muted);
    font-weight: 400;
  }

  .short-id {
    margin-inline: 0.25rem;
  }

  a > :nth-child(n + 3) {
    grid-column: 1 / -1;
  }
  code {
    font-size: 0.8rem;
  }
  code + :global(code) {
    color: var(--muted);
  }

  @media (min-width: 44rem) {
    a {
      grid-template-columns: 5.5rem 1fr;
    }
    a > :global(.severity) {
      grid-area: 1 / 1;
    }
    a > :nth-child(n + 3) {
      grid-column: 2;
    }
  }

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
