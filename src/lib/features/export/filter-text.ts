import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { View } from '$lib/app/list/view.ts';
import { landing } from '$lib/core/i18n/en/landing.ts';
import { report } from '$lib/core/i18n/en/report.ts';
import { terms } from '$lib/core/i18n/en/terms.ts';

/** A filter in words, for the file to state. */
export function filterText({ q, severity, proof, category, status }: View): string {
  const { labelled, list } = messages(report);
  const t = messages(terms);
  return [
    q.trim() && labelled(messages(landing).search, `“${q.trim()}”`),
    severity.length > 0 && labelled(t.severity, list(severity.map((rank) => t.ranks[rank]))),
    proof.length > 0 &&
      labelled(messages(landing).proof, list(proof.map((each) => t.proofs[each]))),
    category && labelled(messages(landing).groups.category, category),
    status.length > 0 &&
      labelled(messages(landing).status, list(status.map((each) => t.statuses[each]))),
  ]
    .filter(Boolean)
    .join('; ');
}
