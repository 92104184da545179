import { unmarked, type Marks, type Status } from '$lib/core/model/checklist.ts';
import { fileText, routeText, type Heading } from '$lib/core/model/finding.ts';
import type { Json } from '$lib/core/model/json.ts';
import { withoutHost } from '$lib/core/model/paths.ts';
import { countByRank, worstFirst, type Counts, type Rank } from '$lib/core/model/severity.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';
import { matches, narrows, termsOf } from './search.ts';
import type { Group, View } from './view.ts';

export interface Arranged {
  /** The view that this is the result of. */
  view: View;
  terms: string[];
  /** The rows that were searched, and those of them that matched. */
  searched: Row[];
  found: Row[];
  rows: Row[];
  /** By rank, under every filter but the severity's own. */
  counts: Counts;
  /** The group that begins at an index. Its name is null for rows that have none. */
  groups: Map<number, { name: string | null; size: number }>;
}

export interface RowFacts {
  detailOf(row: Row): Json | undefined;
  marks: Marks;
  rankNames: Record<Rank, string>;
}

const groupNames: Record<Group, (heading: Heading) => string | null> = {
  category: ({ category, title }) => category ?? title,
  file: ({ place, location }) => place?.file ?? location,
  endpoint: routeText,
};

/** Padded numbers sort `A.java:9` before `A.java:10`, without the cost of a collator. */
const sortable = (text: string | null): string =>
  text?.toLowerCase().replace(/\d+/g, (number) => number.padStart(9, '0')) ?? '\uffff';

const sortKeys = {
  score: ({ score }: Heading) => -(score ?? -1),
  name: ({ title }: Heading) => sortable(title),
  location: (heading: Heading) =>
    sortable(fileText(heading) ?? (heading.url && withoutHost(heading.url))),
};

function* sorted(rows: Row[], { sort }: View): Work<Row[]> {
  if (sort === 'listed') return rows;
  if (sort === 'severity') return worstFirst(rows);
  const keyed = [];
  for (const row of worstFirst(rows))
    yield void keyed.push({ row, key: sortKeys[sort](row.heading) });
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ row }) => row);
}

/** Groups keep the order of their first rows, so the worst group leads. */
function* grouped(rows: Row[], { group }: View): Work<Pick<Arranged, 'rows' | 'groups'>> {
  const groups: Arranged['groups'] = new Map();
  if (!group) return { rows, groups };
  const members = new Map<string | null, Row[]>();
  for (const row of rows) {
    const name = groupNames[group](row.heading);
    if (!members.get(name)?.push(row)) members.set(name, [row]);
    yield;
  }
  let start = 0;
  for (const [name, { length: size }] of members) {
    groups.set(start, { name, size });
    start += size;
  }
  return { rows: [...members.values()].flat(), groups };
}

/** Searches, filters, sorts and groups a share's rows. */
export function* arrange(
  all: Row[],
  view: View,
  facts: RowFacts,
  previous?: Arranged,
): Work<Arranged> {
  const { severity, status } = view;
  const terms = termsOf(view.q);
  const statusOf = ({ key }: Row): Status => (facts.marks.get(key) ?? unmarked).status;
  const searched = status.length > 0 ? all.filter((row) => status.includes(statusOf(row))) : all;
  let found = searched;
  if (terms.length > 0) {
    // Typing on can only drop rows, so only the last matches are looked at again.
    const isNarrower = previous?.searched === searched && narrows(terms, previous.terms);
    found = [];
    for (const row of isNarrower ? previous.found : searched) {
      if (matches(row, facts.detailOf(row), facts.rankNames[row.severity.rank], terms))
        found.push(row);
      yield;
    }
  }
  const rows =
    severity.length > 0 ? found.filter((row) => severity.includes(row.severity.rank)) : found;
  const counts = countByRank(found);
  return {
    view,
    terms,
    searched,
    found,
    counts,
    ...(yield* grouped(yield* sorted(rows, view), view)),
  };
}
