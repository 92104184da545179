import type { Heading } from '$lib/core/model/finding.ts';
import { compareRanks } from '$lib/core/model/severity.ts';
import { categoryKey, categoryOf, fixKey } from '$lib/core/plan/fix-key.ts';
import type { Fix, Known } from '$lib/core/plan/fixes.ts';

export interface Siblings {
  /** The other findings of a finding's fix, worst first. */
  others: Known[];
  /** How many more of its category might be, since their place is not known yet. */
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
