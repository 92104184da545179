// Three things find a secret: it looks random, it follows a label such as `password=`, or it repeats a known secret.
// So a short password with no label is missed, and so is one that reads as a payload. Personal data is not looked for.
import { literalPattern, matchesOf } from '../text/patterns.ts';
import { KnownSecrets, isDistinctive } from './known-secrets.ts';
import { withoutEscapes } from './escapes.ts';
import { labelledValuesIn, endsWithSecretLabel } from './labelled-values.ts';
import { randomValuesIn } from './random-values.ts';
import { mergeRanges, rangeAt, type TextRange } from './ranges.ts';

const maxCachedTexts = 20_000;

/** Findings share descriptions, listings and fixes, so the results for recent texts are cached. */
function memoised(find: (text: string) => TextRange[]): (text: string) => TextRange[] {
  const cache = new Map<string, TextRange[]>();
  return (text) => {
    const ranges = cache.get(text) ?? find(text);
    if (cache.size >= maxCachedTexts) cache.clear();
    cache.set(text, ranges);
    return ranges;
  };
}

const valuesAt = (ranges: TextRange[], text: string): string[] =>
  ranges.map(({ start, end }) => text.slice(start, end));

/**
 * A token mixes cases, and has two capitals in a row or a letter after a digit. That rules out an id, which is in one
 * case, and a name made of initials, such as `cxyhlbByBmdm`.
 */
const isTokenLike = (value: string): boolean =>
  /[a-z]/.test(value) && /[A-Z]/.test(value) && /[A-Z]{2}|\d[a-zA-Z]/.test(value);

/** Replaces secrets with numbered placeholders. One masker gives equal values one number, in whichever text. */
export class Masker {
  readonly #numbers = new Map<string, number>();
  /** Values that look random, and are known to be no secret. */
  readonly #exempt = new Set<string>();
  /** Values that look random, and are ids in an endpoint's host or path. */
  readonly #inEndpoints = new Set<string>();
  /** The names of the folders and files in the findings' file paths. */
  readonly #inPaths = new Set<string>();
  /** Values that look random, and that a label has shown to be secret. */
  readonly #labelled = new Set<string>();
  readonly #knownSecrets = new KnownSecrets();
  /** Patterns for the codes that could be in a text by chance. */
  readonly #commonCodes: RegExp[] = [];
  readonly #findRandom = memoised(randomValuesIn);
  readonly #findLabelled = memoised(labelledValuesIn);

  /**
   * Masks an extraction code wherever it stands. A code such as `1234` may be in a text by chance, so it is masked only
   * after the word "code" and in its share's link.
   */
  addCode(code: string, shareId: string): void {
    const inLink = String.raw`/${literalPattern(encodeURIComponent(shareId))}(?:[/?#&]\S{0,200})?[/?#&=]`;
    const pattern = literalPattern(code);
    for (const value of this.#randomValues(code)) this.#exempt.delete(value);
    if (isDistinctive(code)) this.#knownSecrets.add(code, [code.toLowerCase(), code.toUpperCase()]);
    else
      this.#commonCodes.push(
        new RegExp(String.raw`${pattern}(?!\w)(?<=(?:code(?: is|:)? |${inLink})${pattern})`, 'gi'),
      );
  }

  /** Exempts the random-looking values in this text, such as an id, from masking in every text. */
  exempt(text: string): void {
    for (const value of this.#randomValues(text)) this.#exempt.add(value);
  }

  /** Exempts a path's names too. If a password is the product's name, masking it in every path would give it away. */
  exemptPath(path: string): void {
    this.exempt(path);
    for (const name of path.split(/[/\\.]/)) this.#inPaths.add(name);
  }

  /** Exempts an id in an endpoint's host or path, within addresses, unless its form or its path marks it as a token. */
  exemptEndpoint(url: string): void {
    const [hostAndPath = ''] = url.split(/[?#;(]/, 1);
    for (const { start, end } of this.#findRandom(hostAndPath)) {
      const value = withoutEscapes(hostAndPath.slice(start, end));
      if (!isTokenLike(value) && !endsWithSecretLabel(hostAndPath.slice(0, start)))
        this.#inEndpoints.add(value);
    }
  }

  /** Notes a text's labelled secrets, so that they are masked in a text that does not label them. */
  learn(text: string, field = ''): void {
    for (const value of valuesAt(this.#labelledIn(text, field), text)) {
      const random = this.#randomValues(value);
      for (const each of random) this.#labelled.add(each);
      if (random.length === 0 && isDistinctive(value)) this.#knownSecrets.add(value);
    }
  }

  mask(text: string, field = ''): string {
    const ranges = [
      ...this.#findRandom(text),
      ...this.#labelledIn(text, field),
      ...[...this.#knownSecrets.rangesIn(text)].filter(
        ({ start, end }) => !this.#inPaths.has(text.slice(start, end)),
      ),
      ...this.#commonCodes.flatMap((pattern) =>
        [...matchesOf(pattern, text)].map(({ 0: code, index }) => rangeAt(index, code)),
      ),
    ];
    let masked = '';
    let from = 0;
    for (const { start, end } of mergeRanges(ranges)) {
      masked += text.slice(from, start) + this.#replacement(text, { start, end });
      from = end;
    }
    return from === 0 ? text : masked + text.slice(from);
  }

  #randomValues(text: string): string[] {
    return valuesAt(this.#findRandom(text), text).map(withoutEscapes);
  }

  /** A field's name counts as a label too, so a short text is also searched as `"field":"text"`. */
  #labelledIn(text: string, field: string): TextRange[] {
    const found = this.#findLabelled(text);
    if (field === '' || text.length > 200) return found;
    const name = `"${field}":"`;
    const named = this.#findLabelled(`${name}${text}"`).filter(
      ({ start }) => start === name.length,
    );
    return [...found, ...named.map(({ end }) => ({ start: 0, end: end - name.length }))];
  }

  #isExempt(value: string, before: string): boolean {
    const isInAddress = /(?:[/.-]|%2f)$/i.test(before) || value.startsWith('/');
    const isEndpoint = isInAddress && this.#inEndpoints.has(value) && !this.#labelled.has(value);
    return isEndpoint || this.#exempt.has(value);
  }

  #replacement(text: string, { start, end }: TextRange): string {
    const before = text.slice(Math.max(0, start - '%2f'.length), start);
    const written = text.slice(start, end);
    const random = this.#randomValues(written);
    if (random.length > 0 && random.every((value) => this.#isExempt(value, before))) return written;
    // A value is numbered by its random piece, so `key_a1B2…` gets one number whether or not a label found its prefix.
    const value =
      random.join() || (this.#knownSecrets.valueFor(written) ?? withoutEscapes(written));
    const number = this.#numbers.get(value) ?? this.#numbers.size + 1;
    this.#numbers.set(value, number);
    return `MASKED_${number}`;
  }
}
