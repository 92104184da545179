// Which of a share's findings an export covers.
import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { ShareContext } from '$lib/app/context/share.ts';
import type { View } from '$lib/app/list/view.ts';
import type { Filter } from '$lib/core/document/options.ts';
import { list as listMessages } from '$lib/core/i18n/en/list.ts';
import { overview } from '$lib/core/i18n/en/overview.ts';
import { report } from '$lib/core/i18n/en/report.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';
import type { Row } from '$lib/core/model/share.ts';

export type ExportScope = 'whole' | 'filtered' | 'selected';

/** A filter in words, for the file to state. */
function filterText({ q, severity, proof, category, status, ids }: View): string {
  const { labelled, list } = messages(report);
  const t = messages(terms);
  return [
    ids.length > 0 && messages(listMessages).selection.linked(ids.length),
    q.trim() && labelled(messages(overview).search, `“${q.trim()}”`),
    severity.length > 0 && labelled(t.severity, list(severity.map((rank) => t.ranks[rank]))),
    proof.length > 0 &&
      labelled(messages(overview).proof, list(proof.map((each) => t.proofs[each]))),
    category && labelled(messages(overview).groups.category, category),
    status.length > 0 &&
      labelled(messages(overview).status, list(status.map((each) => t.statuses[each]))),
  ]
    .filter(Boolean)
    .join('; ');
}

/** A filter in a form that is the same in any language and order. SARIF derives a filtered run's category from it. */
function criteriaOf({ q, severity, proof, category, status, ids }: View): string {
  const words = [q, category].map((text) => text.trim().toLowerCase());
  return JSON.stringify([words, ...[severity, proof, status, ids].map((set) => [...set].sort())]);
}

/** The scope's rows as the reader sees them now, before loading their details can add matches to a search. */
export function rowsInScope(
  scope: ExportScope,
  { visit, listState: { arranged } }: ShareContext,
): { rows: Row[]; filter: Filter | null } {
  if (scope === 'whole' || !arranged) return { rows: visit.rows, filter: null };
  const isSelection = scope === 'selected';
  const rows = isSelection ? visit.selection.among(arranged.sorted) : arranged.rows;
  const description = isSelection
    ? messages(listMessages).selection.linked(rows.length)
    : filterText(arranged.view);
  const criteria = isSelection ? undefined : criteriaOf(arranged.view);
  return { rows, filter: { keys: rows.map(({ key }) => key), description, criteria, isSelection } };
}
