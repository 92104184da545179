import { unmarked } from '$lib/core/marks/mark.ts';
import { fileText, proofOf, type Heading } from '$lib/core/model/finding.ts';
import { withoutHost } from '$lib/core/text/paths.ts';
import { worstFirst } from '$lib/core/model/severity.ts';
import type { Row } from '$lib/core/model/share.ts';
import { categoryKey, categoryOf } from '$lib/core/plan/fix-key.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';
import type { RowGroup } from './groups.ts';
import { rowsNamed } from './named-rows.ts';
import { sortsLast, noMarkOrder, type MarkOrder } from './mark-order.ts';
import { isKeyword, matcher, narrows, termsOf, type SearchContext } from './search.ts';
import type { Sort, View } from './view.ts';

export interface Arranged {
  /** The inputs, by which the next call tells what it can reuse. */
  all: Row[];
  view: View;
  searchContext: SearchContext;
  markOrder: MarkOrder;
  /** The terms of the search. */
  terms: string[];
  /** The terms that are matched as text rather than as keywords, and so can be highlighted in a row. */
  words: string[];
  /** Every row. */
  sorted: Row[];
  /** The sorted rows that match the search. */
  found: Row[];
  /** The rows in list order, before the filter by the reader's marks. Marking a finding does not change this. */
  order: Row[];
  /** The rows that the list shows. */
  rows: Row[];
  groups?: RowGroup[];
}

/** Padded numbers sort `A.java:9` before `A.java:10`, without the cost of a collator. Null sorts last. */
const sortable = (text: string | null): string =>
  text?.toLowerCase().replace(/\d+/g, (number) => number.padStart(9, '0')) ?? '\uffff';

const sortKeys = {
  score: ({ score }: Heading) => -(score ?? -1),
  name: ({ title }: Heading) => sortable(title),
  location: (heading: Heading) =>
    sortable(fileText(heading) ?? (heading.url && withoutHost(heading.url))),
};

function* sortRows(rows: Row[], sort: Sort, markOrder: MarkOrder): Work<Row[]> {
  if (sort === 'listed') return rows;
  if (sort === 'severity') {
    const [first, open, closed]: [Row[], Row[], Row[]] = [[], [], []];
    for (const row of rows) {
      if (markOrder.first.has(row.key)) first.push(row);
      else if (sortsLast(row, markOrder)) closed.push(row);
      else open.push(row);
      yield;
    }
    return worstFirst(first.concat(open)).concat(worstFirst(closed));
  }
  const keyed = [];
  for (const row of worstFirst(rows)) {
    keyed.push({ row, key: sortKeys[sort](row.heading) });
    yield;
  }
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ row }) => row);
}

function* filterRows(rows: Row[], test: (row: Row) => boolean): Work<Row[]> {
  const passed = [];
  for (const row of rows) {
    if (test(row)) passed.push(row);
    yield;
  }
  return passed;
}

/** Sorts, searches, filters and groups a share's rows. */
export function* arrange(
  all: Row[],
  view: View,
  searchContext: SearchContext,
  group?: (rows: Row[]) => Work<RowGroup[]>,
  previous?: Arranged,
  markOrder = noMarkOrder,
): Work<Arranged> {
  const { severity, proof, category, status, ids, sort } = view;
  const { marks, languages } = searchContext;
  const terms = termsOf(view.q);
  const words = terms.filter((term) => !isKeyword(term, all, languages));
  const last =
    previous?.all === all && previous.view.sort === sort && previous.markOrder === markOrder
      ? previous
      : undefined;
  const sorted = last?.sorted ?? (yield* sortRows(all, sort, markOrder));
  // Typing more of a search can only drop rows, so only the previous matches are searched again.
  const isNarrower =
    last?.searchContext.marks === marks &&
    last.searchContext.languages.length === languages.length &&
    last.words.length === last.terms.length &&
    narrows(words, last.words);
  const candidates = isNarrower ? last.found : sorted;
  const found =
    terms.length > 0 ? yield* filterRows(candidates, matcher(terms, searchContext, all)) : sorted;
  const wantedCategory = category && categoryKey(category);
  const named = ids.length > 0 && new Set(rowsNamed(ids, all));
  const chosen = yield* filterRows(
    found,
    (row) =>
      (!named || named.has(row)) &&
      (severity.length === 0 || severity.includes(row.severity.rank)) &&
      (proof.length === 0 || proof.some((state) => state === proofOf(row.heading))) &&
      (!wantedCategory || wantedCategory === categoryKey(categoryOf(row.heading))),
  );
  const allGroups = group && (yield* group(chosen));
  const order = allGroups?.flatMap(({ rows }) => rows) ?? chosen;
  const withChosenStatus = (rows: Row[]): Row[] =>
    status.length > 0
      ? rows.filter(({ key }) => status.includes((marks.get(key) ?? unmarked).status))
      : rows;
  const groups = allGroups?.map((each) => ({ ...each, rows: withChosenStatus(each.rows) }));
  return {
    all,
    view,
    searchContext,
    markOrder,
    terms,
    words,
    sorted,
    found,
    order,
    rows: withChosenStatus(order),
    groups,
  };
}
