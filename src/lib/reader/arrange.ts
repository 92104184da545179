import { unmarked, type Marks } from '../model/checklist.ts';
import { endpointText, fileText, type Heading } from '../model/finding.ts';
import type { Json } from '../model/json.ts';
import { countByRank, worstFirst, type Counts, type Rank } from '../model/severity.ts';
import type { Row } from '../model/share.ts';
import { matches, termsOf } from './search.ts';
import type { Work } from './sliced.ts';
import type { Group, View } from './view.ts';

export interface Arranged {
  /** The view that this is the result of. */
  view: View;
  terms: string[];
  rows: Row[];
  /** By rank, under every filter but the severity's own. */
  counts: Counts;
  /** The group that begins at an index. Its name is null for rows that have none. */
  groups: Map<number, { name: string | null; size: number }>;
}

export interface Facts {
  detailOf(row: Row): Json | undefined;
  marks: Marks;
  rankNames: Record<Rank, string>;
}

const groupNames: Record<Group, (heading: Heading) => string | null> = {
  category: ({ category, title }) => category ?? title,
  file: ({ place, location }) => place?.file ?? location,
  endpoint: endpointText,
};

/** Padded numbers sort `A.java:9` before `A.java:10`, without the cost of a collator. */
const sortable = (text: string | null): string =>
  text?.toLowerCase().replace(/\d+/g, (number) => number.padStart(9, '0')) ?? '\uffff';

const sortKeys = {
  score: ({ score }: Heading) => -(score ?? -1),
  name: ({ title }: Heading) => sortable(title),
  location: (heading: Heading) => sortable(fileText(heading) ?? heading.url),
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
export function* arrange(all: Row[], view: View, facts: Facts): Work<Arranged> {
  const { severity, status } = view;
  const terms = termsOf(view.q);
  let rows = all;
  if (status.length > 0)
    rows = rows.filter(({ key }) => status.includes((facts.marks.get(key) ?? unmarked).status));
  if (terms.length > 0) {
    const found = [];
    for (const row of rows) {
      const rank = facts.rankNames[row.severity.rank].toLowerCase();
      if (matches(row, facts.detailOf(row), rank, terms)) found.push(row);
      yield;
    }
    rows = found;
  }
  const counts = countByRank(rows);
  if (severity.length > 0) rows = rows.filter((row) => severity.includes(row.severity.rank));
  return { view, terms, counts, ...(yield* grouped(yield* sorted(rows, view), view)) };
}
