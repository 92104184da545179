import type { Heading } from '$lib/core/model/finding.ts';
import { compareRanks } from '$lib/core/model/severity.ts';
import { categoryKey, categoryOf, fixKey } from '$lib/core/plan/fix-key.ts';
import type { Fix, PlanFinding } from '$lib/core/plan/fixes.ts';

export interface Siblings {
  /** The other findings in the same fix (the same category and place), worst first. */
  others: PlanFinding[];
  /**
   * How many more findings of that category could be in the fix: their details, and so their place, have not loaded.
   */
  unknown: number;
}

export function siblingsOf(id: string, heading: Heading, fixes: Fix[]): Siblings {
  const key = fixKey(heading);
  if (key === null) return { others: [], unknown: 0 };
  const category = categoryKey(categoryOf(heading));
  const mayJoin = ([first]: Fix): boolean =>
    first.isLacking &&
    first.key !== id &&
    fixKey(first.heading) === null &&
    categoryKey(categoryOf(first.heading)) === category;
  const others = (fixes.find(([first]) => fixKey(first.heading) === key) ?? [])
    .filter((each) => each.key !== id)
    .sort((a, b) => compareRanks(a.heading.severity.rank, b.heading.severity.rank));
  return { others, unknown: fixes.filter(mayJoin).length };
}
