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
  import { highlighted } from './highlighted.ts';
  import RowPlace from './RowPlace.svelte';

  const maxNoteLength = 200;
  /** About how much of a note fits on its one line. A match beyond that gets an excerpt. */
  const visibleNoteLength = 80;

  /** `terms` are the search words. With `inFix`, the fix's row above already shows the name and the place. */
  const { row, terms, inFix }: { row: Row; terms: string[]; inFix?: boolean } = $props();
  const { listState, checklist } = getShareContext();
  const t = $derived(messages(termMessages));
  const { heading } = $derived(row);
  const title = $derived(findingTitle(heading, t));
  const route = $derived(routeText(heading));
  const file = $derived(fileText(heading));
  const proof = $derived(proofOf(heading));
  /**
   * The row's note on proof. A proven finding gets none, so in a list that has proven findings, a finding whose proof
   * is unknown must say so.
   */
  const proofNote = $derived.by(() => {
    if (proof) return proof === 'verified' ? null : t.proofs[proof];
    return (
      heading.verification?.word ?? (listState.traits?.hasProven && messages(list).proofUnknown)
    );
  });
  const mark = $derived(checklist.marks.get(row.key) ?? unmarked);
  const note = $derived(noteOf(mark));
  /** The text around a search match that is not visible in the row itself. */
  const excerpt = $derived(
    terms.length > 0 &&
      excerptOf(
        [note, row.record, listState.detailOf(row) ?? null],
        [title, row.shortId, route, file, note.slice(0, visibleNoteLength)].join(' '),
        terms,
      ),
  );
</script>

<a class={['row-body', { inFix }]} href={addressOf('finding', row.key)} data-finding={row.key}>
  <span class="row-line">
    <strong
      class={{ muted: isClosed(row.status), 'visually-hidden': inFix && route }}
      {@attach highlighted(title, terms)}
    ></strong>
    {#if inFix && route}<code {@attach highlighted(route, terms)}></code>{/if}
    <code class="short-id" {@attach highlighted(row.shortId, terms)}></code>
    {#if row.status}<StatusTag status={row.status} />{/if}
    {#if isNotable(mark)}<MarkTag {mark} />{/if}
    {#if proofNote}<span
        class="muted end"
        data-proof={proof}
        {@attach highlighted(proofNote, terms)}
      ></span>{/if}
  </span>
  <SeverityBadge severity={row.severity} />
  {#if !inFix && (file ?? route)}
    <span class="row-line">
      <RowPlace {heading} {terms} />
      {#if route}<code class={{ end: file }} {@attach highlighted(route, terms)}></code>{/if}
    </span>
  {/if}
  {#if !canAskFor(row.key) && row.detailLevel !== 'all'}<span class="muted">
      {t.unaskable}
    </span>{/if}
  {#if note}<span class="muted note" {@attach highlighted(note.slice(0, maxNoteLength), terms)}
    ></span>{/if}
  {#if excerpt}<span class="muted" {@attach highlighted(excerpt, terms)}></span>{/if}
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
