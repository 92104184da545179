import { expand } from '$lib/core/json/parse.ts';
import type { Json } from '$lib/core/model/json.ts';
import type { Row } from '$lib/core/model/share.ts';
import { literalPattern } from '$lib/core/text/patterns.ts';

const maxTerms = 20;

/** Every term must match. Quotes keep a phrase together, and full-width letters count as plain ones. */
export function termsOf(query: string): string[] {
  const typed = query.toLowerCase().match(/["“][^"“”]*["”]?|[^\s"“]+/g) ?? [];
  const terms = typed.map((term) => plain(term.replace(/["“”]/g, '')).trim()).filter(Boolean);
  return [...new Set(terms)].slice(0, maxTerms);
}

/** Keeps a text's length, so that a match's place in it is its place in the original. */
function plain(text: string): string {
  return text
    .replace(/[\uff01-\uff5eİ]/g, (wide) =>
      wide === 'İ' ? 'i' : String.fromCharCode(wide.charCodeAt(0) - 0xfee0),
    )
    .toLowerCase();
}

/** A record's values. Its keys are left out: every finding has the same ones. */
function textsIn(given: Json, texts: string[] = []): string[] {
  const value = expand(given);
  if (typeof value !== 'object') texts.push(String(value));
  else if (value) for (const child of Object.values(value)) textsIn(child, texts);
  return texts;
}

const searchable = new WeakMap<object, string>();

/** Worked out once for each record. */
export function searchableText(record: Json | undefined): string {
  if (typeof record !== 'object' || record === null) return plain(`${record ?? ''}`);
  let text = searchable.get(record);
  if (text === undefined) searchable.set(record, (text = plain(textsIn(record).join('\n'))));
  return text;
}

export function matches(
  row: Row,
  detail: Json | undefined,
  rank: string,
  terms: string[],
): boolean {
  return terms.every(
    (term) =>
      searchableText(row.record).includes(term) ||
      (detail !== undefined && searchableText(detail).includes(term)) ||
      // What the row shows, but the record spells in another way.
      row.shortId.toLowerCase().includes(term) ||
      rank.toLowerCase().includes(term) ||
      (term.startsWith('cwe') && row.heading.cwes.some((cwe) => `cwe-${cwe}`.startsWith(term))),
  );
}

/** Whether every row that matches the terms also matches the earlier ones. */
export function narrows(terms: string[], earlier: string[]): boolean {
  const isKept = (old: string): boolean =>
    terms.some((term) => term.includes(old) && (term === old || !term.startsWith('cwe')));
  return earlier.every(isKept);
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
