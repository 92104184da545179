import { routeText, type Heading } from '$lib/core/model/finding.ts';
import { normalisedPath, splitPath } from '$lib/core/text/paths.ts';
import { compareRanks } from '$lib/core/model/severity.ts';
import type { Row } from '$lib/core/model/share.ts';
import { categoryKey, categoryOf, exactEndpoint, fixKey } from '$lib/core/plan/fix-key.ts';
import { fixesOf } from '$lib/core/plan/fixes.ts';
import { groupsBy } from '$lib/core/time-slicing/groups.ts';
import { owaspOf } from '$lib/core/standards/standards.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';
import { sortsLast, noMarkOrder, type MarkOrder } from './mark-order.ts';
import type { Group, Sort } from './view.ts';

export type Grouping = Exclude<Group, 'none'>;

export interface RowGroup {
  by: Grouping;
  /** What the group's rows have in common. Empty for the group of rows that lack that value. */
  key: string;
  rows: Row[];
}

/** Equal for findings at one endpoint. */
export const endpointKey = (heading: Heading): string | null =>
  exactEndpoint(heading) ?? routeText(heading);

const keyOf: Record<Grouping, (heading: Heading) => string | null | undefined> = {
  fix: fixKey,
  category: (heading) => categoryOf(heading) && categoryKey(categoryOf(heading)),
  file: ({ place, location }) => (place?.file ? normalisedPath(place.file) : location),
  directory: ({ place }) => place?.file && (splitPath(normalisedPath(place.file))[0] || './'),
  endpoint: endpointKey,
  owasp: ({ cwes }) => owaspOf(cwes)[0],
};

/**
 * Groups keep the order of their first rows, so the worst open finding leads. Among fixes of one severity, one that
 * was marked fixed but is still reported comes first, and then the largest.
 */
export function* groupRows(
  rows: Row[],
  by: Grouping,
  sort: Sort,
  markOrder: MarkOrder = noMarkOrder,
): Work<RowGroup[]> {
  const key = ({ heading }: Row): string => keyOf[by](heading) ?? '';
  const groups = yield* by === 'fix' ? fixesOf(rows) : groupsBy(rows, key);
  const leads = ([{ key }]: [Row, ...Row[]]): number => Number(markOrder.first.has(key));
  const trails = ([row]: [Row, ...Row[]]): number => Number(sortsLast(row, markOrder));
  if (by === 'fix' && sort === 'severity')
    groups.sort(
      (a, b) =>
        trails(a) - trails(b) ||
        compareRanks(a[0].severity.rank, b[0].severity.rank) ||
        leads(b) - leads(a) ||
        b.length - a.length,
    );
  return groups.map((rows) => ({ by, key: key(rows[0]), rows }));
}
