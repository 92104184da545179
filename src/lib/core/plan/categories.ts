import type { Heading } from '../model/finding.ts';
import { countByRank, ranks, type Counts } from '../model/severity.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { categoryKey, categoryOf } from './fix-key.ts';
import { groupsBy } from './fixes.ts';

export interface Category {
  /** As its first finding spells it. Null for the findings that have none. */
  name: string | null;
  counts: Counts;
  total: number;
}

/** The category with the most of the worst findings comes first. */
export function* categoriesOf(findings: Iterable<{ heading: Heading }>): Work<Category[]> {
  const categories: Category[] = [];
  for (const group of yield* groupsBy(findings, ({ heading }) =>
    categoryKey(categoryOf(heading)),
  )) {
    const counts = countByRank(group.map(({ heading }) => heading));
    yield void categories.push({ name: categoryOf(group[0].heading), counts, total: group.length });
  }
  return categories.sort((a, b) =>
    ranks.reduce((order, rank) => order || b.counts[rank] - a.counts[rank], 0),
  );
}
