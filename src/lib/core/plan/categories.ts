import type { Heading } from '../model/finding.ts';
import { countByRank, ranks, type Counts } from '../model/severity.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { categoryKey, categoryOf } from './fix-key.ts';
import { groupsBy } from '../time-slicing/groups.ts';

export interface Category {
  /** Spelt as in the category's first finding. Null for the findings that have no category. */
  name: string | null;
  counts: Counts;
  total: number;
}

/** Counts the findings of each category. Sorted by the number of Critical findings, then of High, and so on. */
export function* categoriesOf(findings: Iterable<{ heading: Heading }>): Work<Category[]> {
  const categories: Category[] = [];
  const groups = yield* groupsBy(findings, ({ heading }) => categoryKey(categoryOf(heading)));
  for (const group of groups) {
    const counts = countByRank(group.map(({ heading }) => heading));
    yield void categories.push({ name: categoryOf(group[0].heading), counts, total: group.length });
  }
  return categories.sort((a, b) =>
    ranks.reduce((order, rank) => order || b.counts[rank] - a.counts[rank], 0),
  );
}
