import { unmarked } from '$lib/core/marks/mark.ts';
import { fileText, proofOf, type Heading } from '$lib/core/model/finding.ts';
import { withoutHost } from '$lib/core/text/paths.ts';
import { worstFirst } from '$lib/core/model/severity.ts';
import type { Row } from '$lib/core/model/share.ts';
import { categoryKey, categoryOf } from '$lib/core/plan/fix-key.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';
import type { RowGroup } from './groups.ts';
import { rowsNamed } from './named-rows.ts';
import { isSunk, unplaced, type Placing } from './placing.ts';
import { isName, matcher, narrows, termsOf, type Searched } from './search.ts';
import type { Sort, View } from './view.ts';

export interface Arranged {
  /** What this is the result of. */
  all: Row[];
  view: View;
  searched: Searched;
  placing: Placing;
  terms: string[];
  /** The terms that are matched by their letters, and so can be shown in a row. */
  words: string[];
  /** Every row, and those of them that the search found. */
  sorted: Row[];
  found: Row[];
  /** The rows, with those that only the checklist's filter hides. Marking a finding leaves this order alone. */
  order: Row[];
  rows: Row[];
  groups?: RowGroup[];
}

/** Padded numbers sort `A.java:9` before `A.java:10`, without the cost of a collator. */
const sortable = (text: string | null): string =>
  text?.toLowerCase().replace(/\d+/g, (number) => number.padStart(9, '0')) ?? '\uffff';

const sortKeys = {
  score: ({ score }: Heading) => -(score ?? -1),
  name: ({ title }: Heading) => sortable(title),
  location: (heading: Heading) =>
    sortable(fileText(heading) ?? (heading.url && withoutHost(heading.url))),
};

function* sortRows(rows: Row[], sort: Sort, placing: Placing): Work<Row[]> {
  if (sort === 'listed') return rows;
  if (sort === 'severity') {
    const [first, open, sunk]: [Row[], Row[], Row[]] = [[], [], []];
    for (const row of rows) {
      const rest = isSunk(row, placing) ? sunk : open;
      yield void (placing.first.has(row.key) ? first : rest).push(row);
    }
    return worstFirst(first.concat(open)).concat(worstFirst(sunk));
  }
  const keyed = [];
  for (const row of worstFirst(rows))
    yield void keyed.push({ row, key: sortKeys[sort](row.heading) });
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ row }) => row);
}

function* kept(rows: Row[], test: (row: Row) => boolean): Work<Row[]> {
  const passed = [];
  for (const row of rows) yield void (test(row) && passed.push(row));
  return passed;
}

/** Sorts, searches, filters and groups a share's rows. */
export function* arrange(
  all: Row[],
  view: View,
  searched: Searched,
  group?: (rows: Row[]) => Work<RowGroup[]>,
  previous?: Arranged,
  placing = unplaced,
): Work<Arranged> {
  const { severity, proof, category, status, ids, sort } = view;
  const { marks, languages } = searched;
  const terms = termsOf(view.q);
  const words = terms.filter((term) => !isName(term, all, languages));
  const last =
    previous?.all === all && previous.view.sort === sort && previous.placing === placing
      ? previous
      : undefined;
  const sorted = last?.sorted ?? (yield* sortRows(all, sort, placing));
  // Typing on can only drop rows, so only the last matches are looked at again.
  const isNarrower =
    last?.searched.marks === marks &&
    last.searched.languages.length === languages.length &&
    last.words.length === last.terms.length &&
    narrows(words, last.words);
  const found =
    terms.length > 0
      ? yield* kept(isNarrower ? last.found : sorted, matcher(terms, searched, all))
      : sorted;
  const wantedCategory = category && categoryKey(category);
  const named = ids.length > 0 && new Set(rowsNamed(ids, all));
  const chosen = yield* kept(
    found,
    (row) =>
      (!named || named.has(row)) &&
      (severity.length === 0 || severity.includes(row.severity.rank)) &&
      (proof.length === 0 || proof.some((state) => state === proofOf(row.heading))) &&
      (!wantedCategory || wantedCategory === categoryKey(categoryOf(row.heading))),
  );
  const whole = group && (yield* group(chosen));
  const order = whole?.flatMap(({ rows }) => rows) ?? chosen;
  const marked = (rows: Row[]): Row[] =>
    status.length > 0
      ? rows.filter(({ key }) => status.includes((marks.get(key) ?? unmarked).status))
      : rows;
  const groups = whole?.map((each) => ({ ...each, rows: marked(each.rows) }));
  return {
    all,
    view,
    searched,
    placing,
    terms,
    words,
    sorted,
    found,
    order,
    rows: marked(order),
    groups,
  };
}
