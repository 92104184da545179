<script lang="ts">
  import { addressOf } from '$lib/app/address/navigation.ts';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { excerptOf } from '$lib/app/list/search.ts';
  import { list } from '$lib/core/i18n/en/list.ts';
  import { terms as termMessages } from '$lib/core/i18n/en/terms.ts';
  import { findingTitle } from '$lib/core/i18n/names.ts';
  import { noteOf, unmarked } from '$lib/core/marks/mark.ts';
  import { fileText, proofOf, routeText } from '$lib/core/model/finding.ts';
  import { isNotable } from '$lib/core/marks/tallies.ts';
  import { isClosed } from '$lib/core/model/service-status.ts';
  import type { Row } from '$lib/core/model/share.ts';
  import { canAskFor } from '$lib/core/service/operations.ts';
  import MarkTag from '$lib/features/checklist/MarkTag.svelte';
  import SeverityBadge from '$lib/ui/basics/SeverityBadge.svelte';
  import StatusTag from '$lib/ui/basics/StatusTag.svelte';
  import { marked } from './marked.ts';
  import RowPlace from './RowPlace.svelte';

  /** `inFix`: the fix above it has said its name and its place. */
  const { row, terms, inFix }: { row: Row; terms: string[]; inFix?: boolean } = $props();
  const { listState, checklist } = getShareContext();
  const t = $derived(messages(termMessages));
  const { heading } = $derived(row);
  const title = $derived(findingTitle(heading, t));
  const route = $derived(routeText(heading));
  const file = $derived(fileText(heading));
  const proof = $derived(proofOf(heading));
  /** Silence means proven. So where other rows say what is proven, one that can't must say so. */
  const doubt = $derived.by(() => {
    if (proof) return proof === 'verified' ? null : t.proofs[proof];
    return (
      heading.verification?.word ?? (listState.traits?.hasProven && messages(list).proofUnknown)
    );
  });
  const mark = $derived(checklist.marks.get(row.key) ?? unmarked);
  const note = $derived(noteOf(mark));
  const excerpt = $derived(
    terms.length > 0 &&
      excerptOf(
        [note, row.record, listState.detailOf(row) ?? null],
        [title, row.shortId, route, file, note.slice(0, 80)].join(' '),
        terms,
      ),
  );
</script>

<a class={['row-body', { inFix }]} href={addressOf('finding', row.key)} data-finding={row.key}>
  <span class="row-line">
    <strong
      class={{ muted: isClosed(row.status), 'visually-hidden': inFix && route }}
      {@attach marked(title, terms)}
    ></strong>
    {#if inFix && route}<code {@attach marked(route, terms)}></code>{/if}
    <code class="short-id" {@attach marked(row.shortId, terms)}></code>
    {#if row.status}<StatusTag status={row.status} />{/if}
    {#if isNotable(mark)}<MarkTag {mark} />{/if}
    {#if doubt}<span class="muted end" data-proof={proof} {@attach marked(doubt, terms)}
      ></span>{/if}
  </span>
  <SeverityBadge severity={row.severity} />
  {#if !inFix && (file ?? route)}
    <span class="row-line">
      <RowPlace {heading} {terms} />
      {#if route}<code class={{ end: file }} {@attach marked(route, terms)}></code>{/if}
    </span>
  {/if}
  {#if !canAskFor(row.key) && row.detailLevel !== 'all'}<span class="muted">
      {t.unaskable}
    </span>{/if}
  {#if note}<span class="muted note" {@attach marked(note.slice(0, 200), terms)}></span>{/if}
  {#if excerpt}<span class="muted" {@attach marked(excerpt, terms)}></span>{/if}
</a>

<style>
  .inFix {
    padding-left: calc(var(--gutter, 0.75rem) + 0.75rem);
    box-shadow: inset 3px 0 var(--rule);
  }
  .note {
    overflow: hidden;
    font-style: italic;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
