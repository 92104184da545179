import { landing } from '$lib/i18n/en/landing.ts';
import { report } from '$lib/i18n/en/report.ts';
import { terms } from '$lib/i18n/en/terms.ts';
import type { View } from '$lib/reader/view.ts';
import { words } from '$lib/ui/look.svelte.ts';

/** A filter in words, for the file to state. */
export function filterText({ q, severity, status }: View): string {
  const { labelled, list } = words(report);
  const t = words(terms);
  return [
    q.trim() && labelled(words(landing).search, `“${q.trim()}”`),
    severity.length > 0 && labelled(t.severity, list(severity.map((rank) => t.ranks[rank]))),
    status.length > 0 &&
      labelled(words(landing).status, list(status.map((each) => t.statuses[each]))),
  ]
    .filter(Boolean)
    .join('; ');
}
