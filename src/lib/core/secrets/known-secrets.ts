// Once a label has given away a password, this finds the same password where it is repeated with no label.
import { matchesOf } from '../text/patterns.ts';
import { withoutEscapes } from './escapes.ts';
import { randomness } from './randomness.ts';
import type { TextRange } from './ranges.ts';

/** The length of the shortest value that is looked for, and so of the prefix that values are indexed by. */
const prefixLength = 4;

/** Whether a value is unlikely to be in a text by chance. A plain word or a small number is not distinctive. */
export function isDistinctive(value: string): boolean {
  if (value.length < prefixLength || /^\d{1,5}$/.test(value)) return false;
  return value.length >= 12 || /[^a-z_. -]/i.test(value) || randomness(value) >= 0;
}

/** The start of a word, which may follow an escaped line break, an escape in an address or a colour code. */
const wordStart = /(?<=^|[^a-z\d]|\\[nrt]|%[\da-f]{2}|\[[\d;]{1,9}m)\S/gi;

/** Encodes a value as a form's body does, which escapes more than `encodeURIComponent` does. */
const formEncoded = (value: string): string =>
  new URLSearchParams({ v: value }).toString().slice(2);

export class KnownSecrets {
  /** Maps each spelling of a secret (plain, URL-encoded or JSON-escaped) to the secret. */
  readonly #values = new Map<string, string>();
  /** The spellings' lengths, by prefix, so that a search costs the same however many secrets are known. */
  readonly #lengths = new Map<string, Set<number>>();

  add(given: string, otherSpellings: string[] = []): void {
    if (this.#values.has(given)) return;
    const value = withoutEscapes(given);
    const inUrl = value.replace(/[^\w!'()*.~-]/g, formEncoded).replaceAll('+', '%20');
    const inJson = JSON.stringify(value).slice(1, -1);
    for (const written of [given, value, formEncoded(value), inUrl, inJson, ...otherSpellings]) {
      const prefix = written.slice(0, prefixLength);
      this.#values.set(written, value);
      this.#lengths.set(prefix, (this.#lengths.get(prefix) ?? new Set()).add(written.length));
    }
  }

  valueFor(written: string): string | undefined {
    return this.#values.get(written);
  }

  *rangesIn(text: string): Generator<TextRange> {
    if (this.#values.size === 0) return;
    for (const { index: start } of matchesOf(wordStart, text))
      for (const length of this.#lengths.get(text.slice(start, start + prefixLength)) ?? []) {
        const end = start + length;
        const endsWord = !/[a-z\d]/i.test(text[end] ?? '');
        if (endsWord && end <= text.length && this.#values.has(text.slice(start, end)))
          yield { start, end };
      }
  }
}
