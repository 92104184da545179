import { secretsIn } from './find.ts';

/** A shorter value, such as `en`, is masked only where it is labelled: elsewhere it may be any word. */
const shortestEcho = 8;
const wordStart = /(?<=^|[^a-z\d]|\\[nrt]|%[\da-f]{2})\S/gi;

/** Replaces secrets with numbered placeholders. One masker gives equal values one number, in whichever text. */
export class Masker {
  readonly #numbers = new Map<string, number>();
  /** The values to look for everywhere, by their first characters: each as it may be written, longest first. */
  readonly #echoes = new Map<string, { written: string; value: string }[]>();

  /** Whether anything has been found so far. */
  get hasSecrets(): boolean {
    return this.#numbers.size > 0;
  }

  /** Notes a text's secrets, so that they are masked in a text that does not label them. */
  learn(text: string): void {
    for (const { start, end } of secretsIn(text)) this.#placeholder(text.slice(start, end));
  }

  mask(text: string): string {
    let [masked, from] = ['', 0];
    for (const { start, end } of secretsIn(text)) {
      masked += text.slice(from, start) + this.#placeholder(text.slice(start, end));
      from = end;
    }
    return this.maskEchoes(masked + text.slice(from));
  }

  /** Masks only the values that are already known. */
  maskEchoes(text: string): string {
    if (this.#echoes.size === 0) return text;
    let [masked, from] = ['', 0];
    for (const { index } of text.matchAll(wordStart)) {
      const echo = this.#echoes
        .get(text.slice(index, index + shortestEcho))
        ?.find(({ written }) => text.startsWith(written, index));
      if (!echo || index < from) continue;
      masked += text.slice(from, index) + this.#placeholder(echo.value);
      from = index + echo.written.length;
    }
    return masked + text.slice(from);
  }

  #placeholder(value: string): string {
    if (!this.#numbers.has(value)) {
      this.#numbers.set(value, this.#numbers.size + 1);
      const isTelling = value.length >= (/\d/.test(value) ? shortestEcho : 2 * shortestEcho);
      const escaped = value.replace(/[+/=:]/g, encodeURIComponent);
      for (const written of isTelling ? new Set([value, escaped]) : []) {
        const start = written.slice(0, shortestEcho);
        const alike = this.#echoes.get(start) ?? [];
        const shorter = alike.findIndex((each) => each.written.length <= written.length);
        alike.splice(shorter < 0 ? alike.length : shorter, 0, { written, value });
        this.#echoes.set(start, alike);
      }
    }
    return `MASKED_${this.#numbers.get(value)}`;
  }
}
