// Finds a known secret that has no telling form where it is repeated with no label.
import { matchesOf } from '../text/patterns.ts';
import { withoutEscapes } from './escapes.ts';
import { randomness } from './randomness.ts';
import type { Span } from './spans.ts';

const shortest = 4;

/** Whether a value would not be in a text by chance, as a word or a small number would. */
export function isTelling(value: string): boolean {
  if (value.length < shortest || /^\d{1,5}$/.test(value)) return false;
  return value.length >= 12 || /[^a-z_. -]/i.test(value) || randomness(value) >= 0;
}

/** The start of a word, which may follow an escaped line break, an escape in an address or a colour code. */
const wordStart = /(?<=^|[^a-z\d]|\\[nrt]|%[\da-f]{2}|\[[\d;]{1,9}m)\S/gi;

/** As in a form's body, which escapes more than `encodeURIComponent` does. */
const inForm = (value: string): string => new URLSearchParams({ v: value }).toString().slice(2);

export class Echoes {
  /** Each value, by every way in which it may be written. */
  readonly #values = new Map<string, string>();
  /** The lengths of those, by their first characters. A look-up then costs the same however many there are. */
  readonly #lengths = new Map<string, Set<number>>();

  add(given: string, otherSpellings: string[] = []): void {
    if (this.#values.has(given)) return;
    const value = withoutEscapes(given);
    const escaped = [inForm(value), value.replace(/[^\w!'()*.~-]/g, inForm).replaceAll('+', '%20')];
    const inJson = JSON.stringify(value).slice(1, -1);
    for (const written of [given, value, ...escaped, inJson, ...otherSpellings]) {
      const start = written.slice(0, shortest);
      this.#values.set(written, value);
      this.#lengths.set(start, (this.#lengths.get(start) ?? new Set()).add(written.length));
    }
  }

  valueFor(written: string): string | undefined {
    return this.#values.get(written);
  }

  *spansIn(text: string): Generator<Span> {
    if (this.#values.size === 0) return;
    for (const { index: start } of matchesOf(wordStart, text))
      for (const length of this.#lengths.get(text.slice(start, start + shortest)) ?? []) {
        const end = start + length;
        const endsWord = !/[a-z\d]/i.test(text[end] ?? '');
        if (endsWord && end <= text.length && this.#values.has(text.slice(start, end)))
          yield { start, end };
      }
  }
}
