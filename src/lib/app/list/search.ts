// The list's search: parsing a query, matching rows, and showing where they match.
import type { Messages } from '$lib/core/i18n/tables.ts';
import { unpackJson } from '$lib/core/json/parse.ts';
import { statementsOf, type Marks } from '$lib/core/marks/mark.ts';
import { cweText, fileText, proofOf, routeText } from '$lib/core/model/finding.ts';
import type { Json } from '$lib/core/json/json.ts';
import { ranks, type Rank } from '$lib/core/model/severity.ts';
import type { Row } from '$lib/core/model/share.ts';
import { literalPattern } from '$lib/core/text/patterns.ts';
import { weaknessKinds, weaknessTable, type WeaknessKind } from '$lib/core/weakness/kinds.ts';

/** What a search looks at, besides the rows. */
export interface SearchContext {
  detailOf(row: Row): Json | undefined;
  marks: Marks;
  /** The viewer's own words for a severity, a proof and a status, in each language. */
  languages: Messages['terms'][];
}

const maxTerms = 20;
/** How many characters an excerpt shows on each side of its match. */
const excerptBefore = 30;
const excerptAfter = 70;

/** A quoted phrase, whose closing quote may be yet to come; "not verified" or "not proven"; or one word. */
const termPattern = /["“][^"“”]*["”]?|not (verified|proven)|[^\s"“]+/g;

/** Splits a query into terms, all of which must match. */
export function termsOf(query: string): string[] {
  const typed = simplified(query.normalize()).match(termPattern);
  const terms = (typed ?? []).map((term) => term.replace(/["“”]/g, '').trim()).filter(Boolean);
  return [...new Set(terms)].slice(0, maxTerms);
}

/** Backslashes, special spaces, accented Latin letters, curly apostrophes and full-width forms. */
const hardToType = /[\\\xa0\xc0-\u024f\u1e00-\u1eff‘’\u3000\uff01-\uff5e]/g;
/** Replacements that Unicode normalisation does not make. */
const alike: Record<string, string> = { ı: 'i', '\\': '/', '‘': "'", '’': "'" };

/**
 * A text as people type it: with no capitals, accents, backslashes or full-width letters. The length is unchanged, so
 * the index of a match is also its index in the original.
 */
function simplified(text: string): string {
  const simple = (letter: string): string => alike[letter] ?? letter.normalize('NFKD').charAt(0);
  return text.replace(hardToType, simple).toLowerCase().replaceAll('ς', 'σ');
}

/**
 * A record's values. Its keys are left out, since every finding has the same ones. So is a bare
 * "unverified", which a search for "verified" must not find.
 */
function textsIn(given: Json, texts: string[] = []): string[] {
  const value = unpackJson(given);
  if (typeof value === 'object')
    for (const child of Object.values(value ?? {})) textsIn(child, texts);
  else if (!/^(un|not.?)verified$/i.test(`${value}`)) texts.push(`${value}`);
  return texts;
}

const textCache = new WeakMap<object, string>();

/** Joins and simplifies the texts of a row, a record or a mark, once for each such object. */
function cachedText(owner: unknown, texts: () => unknown[]): string {
  const key = Object(owner);
  let text = textCache.get(key);
  if (text === undefined) textCache.set(key, (text = simplified(texts().join('\n').normalize())));
  return text;
}

/** A row's record, and the values that the row shows in another form than the record has, such as `file:line`. */
export function searchableText(row: Row): string {
  return cachedText(row, () => {
    const { record, shortId, heading } = row;
    return textsIn([record, shortId, routeText(heading), fileText(heading), cweText(heading.cwes)]);
  });
}

/**
 * The severities, results and statuses that a term names. An English name must be typed from its start, or "proven"
 * would also match "not proven".
 */
function statesNamed(term: string, languages: SearchContext['languages']): unknown[] {
  const isChinese = /\p{sc=Han}/u.test(term);
  const synonyms = [{ unverified: 'unproven' }, { unverified: 'not verified' }];
  const tables = languages.flatMap(({ ranks, proofs, statuses, states }) => [
    ranks,
    proofs,
    statuses,
    states,
  ]);
  return [...tables, ...synonyms]
    .flatMap((names) => Object.entries(names))
    .filter((words) =>
      words
        .map(simplified)
        .some((word) => (isChinese ? word.includes(term) : word.startsWith(term))),
    )
    .map(([state]) => state);
}

/** The severity that a term is the whole name of, in any language. */
function rankNamed(term: string, languages: SearchContext['languages']): Rank | undefined {
  return ranks.find((rank) => languages.some((names) => simplified(names.ranks[rank]) === term));
}

/** The kinds of flaw that a term is a name of, such as `xss`. */
const kindsNamed = (term: string): WeaknessKind[] =>
  weaknessKinds.filter((kind) => weaknessTable[kind].names?.includes(term));

type Test = (row: Row, texts: () => string[]) => boolean;

/**
 * Matches a finding that has one of the kinds' CWEs, or whose text has the term or a kind's full name as a whole
 * word, so that `rce` does not match "source".
 */
function kindTest(term: string, kinds: WeaknessKind[]): Test {
  const spelledOut = kinds
    .flatMap((kind) => weaknessTable[kind].names ?? [])
    .filter((name) => name.includes(' '));
  const names = [term, ...spelledOut].map((name) => name.replaceAll(' ', '[ _-]'));
  const pattern = new RegExp(`(?<![a-z])(?:${names.join('|')})(?![a-z])`);
  return (row, texts) =>
    kinds.some((kind) => row.heading.cwes.some((cwe) => weaknessTable[kind].cwes.includes(cwe))) ||
    texts().some((text) => pattern.test(text));
}

/**
 * A keyword is the name of a severity or a kind of flaw. It is matched by its meaning and not as text: "low" is also
 * in "flow", and "high" is often a fix's confidence. A severity that no row has is an ordinary word.
 */
export function isKeyword(
  term: string,
  rows: Row[],
  languages: SearchContext['languages'],
): boolean {
  const rank = rankNamed(term, languages);
  if (kindsNamed(term).length > 0) return true;
  return rank !== undefined && rows.some(({ severity }) => severity.rank === rank);
}

export function matcher(
  terms: string[],
  context: SearchContext,
  rows: Row[],
): (row: Row) => boolean {
  const { languages, marks } = context;
  const tests = terms.map((term): Test => {
    const [rank, kinds] = [rankNamed(term, languages), kindsNamed(term)];
    if (kinds.length > 0) return kindTest(term, kinds);
    if (isKeyword(term, rows, languages)) return (row) => row.severity.rank === rank;
    const named = statesNamed(term, languages);
    // The row's own text goes first: a match there saves flattening its details.
    return (row, texts) =>
      searchableText(row).includes(term) ||
      texts().some((text) => text.includes(term)) ||
      [row.severity.rank, proofOf(row.heading), marks.get(row.key)?.status, row.status?.state].some(
        (state) => named.includes(state),
      );
  });
  return (row) => {
    const [detail, mark] = [context.detailOf(row), marks.get(row.key)];
    const texts = (): string[] => [
      searchableText(row),
      detail ? cachedText(detail, () => textsIn(detail)) : '',
      mark ? cachedText(mark, () => statementsOf(mark).map(({ note }) => note)) : '',
    ];
    return tests.every((test) => test(row, texts));
  };
}

/** Whether every row that matches `terms` also matches `earlier`. This holds only for terms that are not keywords. */
export function narrows(terms: string[], earlier: string[]): boolean {
  return earlier.every((old) => terms.some((term) => term.startsWith(old)));
}

/** Splits a text so that every second piece is a match: "an xss bug" gives "an ", "xss" and " bug". */
export function splitAtMatches(text: string, terms: string[]): string[] {
  if (terms.length === 0) return [text];
  const escaped = terms.map(literalPattern);
  const pattern = new RegExp(`(${escaped.sort((a, b) => b.length - a.length).join('|')})`);
  let start = 0;
  return simplified(text)
    .split(pattern)
    .map(({ length }) => text.slice(start, (start += length)));
}

/** The text around a match in `records`, for the first term that the row's `shown` text lacks. */
export function excerptOf(records: Json, shown: string, terms: string[]): string | null {
  const hidden = terms.find((term) => !simplified(shown).includes(term));
  if (hidden === undefined) return null;
  for (const text of textsIn(records)) {
    const at = simplified(text).indexOf(hidden);
    if (at < 0) continue;
    const [from, to] = [Math.max(0, at - excerptBefore), at + hidden.length + excerptAfter];
    const around = text.slice(from, to).replace(/\s+/g, ' ');
    return `${from > 0 ? '…' : ''}${around}${to < text.length ? '…' : ''}`;
  }
  return null;
}
