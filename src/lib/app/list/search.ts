import type { Messages } from '$lib/core/i18n/tables.ts';
import { expand } from '$lib/core/json/parse.ts';
import { statementsOf, type Marks } from '$lib/core/marks/mark.ts';
import { cweText, fileText, proofOf, routeText } from '$lib/core/model/finding.ts';
import type { Json } from '$lib/core/json/json.ts';
import { ranks, type Rank } from '$lib/core/model/severity.ts';
import type { Row } from '$lib/core/model/share.ts';
import { literalPattern } from '$lib/core/text/patterns.ts';
import { weaknessKinds, weaknessTable, type WeaknessKind } from '$lib/core/weakness/kinds.ts';

/** What a search looks at, besides the rows. */
export interface Searched {
  detailOf(row: Row): Json | undefined;
  marks: Marks;
  /** The viewer's own words for a severity, a proof and a status, in each language. */
  languages: Messages['terms'][];
}

const maxTerms = 20;

/** Every term must match. Quotes keep a phrase together. */
export function termsOf(query: string): string[] {
  const typed = plain(query.normalize()).match(/["“][^"“”]*["”]?|not (verified|proven)|[^\s"“]+/g);
  const terms = (typed ?? []).map((term) => term.replace(/["“”]/g, '').trim()).filter(Boolean);
  return [...new Set(terms)].slice(0, maxTerms);
}

const alike: Record<string, string> = { ı: 'i', '\\': '/', '‘': "'", '’': "'" };

/**
 * A text as people type it: with no capitals, accents, backslashes or full-width letters. It keeps its length, so that
 * a match's place in it is its place in the original.
 */
function plain(text: string): string {
  const simple = (letter: string): string => alike[letter] ?? letter.normalize('NFKD').charAt(0);
  return text
    .replace(/[\\\xa0\xc0-\u024f\u1e00-\u1eff‘’\u3000\uff01-\uff5e]/g, simple)
    .toLowerCase()
    .replaceAll('ς', 'σ');
}

/**
 * A record's values. Its keys are left out, since every finding has the same ones. So is a bare
 * "unverified", which a search for "verified" must not find.
 */
function textsIn(given: Json, texts: string[] = []): string[] {
  const value = expand(given);
  if (typeof value === 'object')
    for (const child of Object.values(value ?? {})) textsIn(child, texts);
  else if (!/^(un|not.?)verified$/i.test(`${value}`)) texts.push(`${value}`);
  return texts;
}

const searchable = new WeakMap<object, string>();

/** Worked out once for each row and each record. */
function textOf(owner: unknown, texts: () => unknown[]): string {
  const key = Object(owner);
  let text = searchable.get(key);
  if (text === undefined) searchable.set(key, (text = plain(texts().join('\n').normalize())));
  return text;
}

/** What the list holds of a finding, and what its row shows but the record spells in another way. */
export function searchableText(row: Row): string {
  return textOf(row, () => {
    const { record, shortId, heading } = row;
    return textsIn([record, shortId, routeText(heading), fileText(heading), cweText(heading.cwes)]);
  });
}

/** The states that a term names. An English word must be typed from its start, or "proven" would name both. */
function statesNamed(term: string, languages: Searched['languages']): unknown[] {
  const isChinese = /\p{sc=Han}/u.test(term);
  const synonyms = [{ unverified: 'unproven' }, { unverified: 'not verified' }];
  return [
    ...languages.flatMap(({ ranks, proofs, statuses, states }) => [
      ranks,
      proofs,
      statuses,
      states,
    ]),
    ...synonyms,
  ]
    .flatMap((names) => Object.entries(names))
    .filter((words) =>
      words.map(plain).some((word) => (isChinese ? word.includes(term) : word.startsWith(term))),
    )
    .map(([state]) => state);
}

/** The severity that a term is the whole name of, in any language. */
function rankNamed(term: string, languages: Searched['languages']): Rank | undefined {
  return ranks.find((rank) => languages.some((names) => plain(names.ranks[rank]) === term));
}

/** The kinds of flaw that a term is a name of, such as `xss`. */
const kindsNamed = (term: string): WeaknessKind[] =>
  weaknessKinds.filter((kind) => weaknessTable[kind].names?.includes(term));

type Test = (row: Row, texts: () => string[]) => boolean;

/** Their CWEs say so, or their text has one of the kind's names as a whole word: `rce` is not in "source". */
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
 * A term that is a name means what it names, and not its letters: "low" is also in "flow", and "high" is
 * many a fix's confidence. A severity that no row has is only a word.
 */
export function isName(term: string, rows: Row[], languages: Searched['languages']): boolean {
  const rank = rankNamed(term, languages);
  return (
    kindsNamed(term).length > 0 || (!!rank && rows.some(({ severity }) => severity.rank === rank))
  );
}

export function matcher(terms: string[], searched: Searched, rows: Row[]): (row: Row) => boolean {
  const { languages, marks } = searched;
  const tests = terms.map((term): Test => {
    const [rank, kinds] = [rankNamed(term, languages), kindsNamed(term)];
    if (kinds.length > 0) return kindTest(term, kinds);
    if (isName(term, rows, languages)) return (row) => row.severity.rank === rank;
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
    const [detail, mark] = [searched.detailOf(row), marks.get(row.key)];
    const texts = (): string[] => [
      searchableText(row),
      detail ? textOf(detail, () => textsIn(detail)) : '',
      mark ? textOf(mark, () => statementsOf(mark).map(({ note }) => note)) : '',
    ];
    return tests.every((test) => test(row, texts));
  };
}

/** Whether every row that matches the terms also matches the earlier ones. It holds only for terms that are no names. */
export function narrows(terms: string[], earlier: string[]): boolean {
  return earlier.every((old) => terms.some((term) => term.startsWith(old)));
}

/** A text in parts, of which every second one is a match. */
export function markedParts(text: string, terms: string[]): string[] {
  if (terms.length === 0) return [text];
  const escaped = terms.map(literalPattern);
  const pattern = new RegExp(`(${escaped.sort((a, b) => b.length - a.length).join('|')})`);
  let start = 0;
  return plain(text)
    .split(pattern)
    .map(({ length }) => text.slice(start, (start += length)));
}

/** The words around a match that the row itself does not show. */
export function excerptOf(records: Json, shown: string, terms: string[]): string | null {
  const hidden = terms.find((term) => !plain(shown).includes(term));
  if (hidden === undefined) return null;
  for (const text of textsIn(records)) {
    const at = plain(text).indexOf(hidden);
    if (at < 0) continue;
    const [from, to] = [Math.max(0, at - 30), at + hidden.length + 70];
    const around = text.slice(from, to).replace(/\s+/g, ' ');
    return `${from > 0 ? '…' : ''}${around}${to < text.length ? '…' : ''}`;
  }
  return null;
}
