import { literalPattern, matchesOf } from '../text/patterns.ts';
import { Echoes, isTelling } from './echoes.ts';
import { withoutEscapes } from './escapes.ts';
import { labelledValuesIn, leadsToSecret } from './labelled-values.ts';
import { randomValuesIn } from './random-values.ts';
import { merged, spanAt, type Span } from './spans.ts';

/** Findings share descriptions, listings and fixes, so the answers for the latest texts are kept. */
function remembering(find: (text: string) => Span[]): (text: string) => Span[] {
  const answers = new Map<string, Span[]>();
  return (text) => {
    const spans = answers.get(text) ?? find(text);
    if (answers.size >= 20_000) answers.clear();
    answers.set(text, spans);
    return spans;
  };
}

const valuesAt = (spans: Span[], text: string): string[] =>
  spans.map(({ start, end }) => text.slice(start, end));

/** An id is in one case, and a name made of initials, such as `cxyhlbByBmdm`, has only lone capitals and no digit. */
const isTokenLike = (value: string): boolean =>
  /[a-z]/.test(value) && /[A-Z]/.test(value) && /[A-Z]{2}|\d[a-zA-Z]/.test(value);

/** Replaces secrets with numbered placeholders. One masker gives equal values one number, in whichever text. */
export class Masker {
  readonly #numbers = new Map<string, number>();
  /** Values that look random, and are known to be no secret. */
  readonly #kept = new Set<string>();
  /** Those in an endpoint's host or path. */
  readonly #inEndpoints = new Set<string>();
  /** The names of the folders and files in the paths that stay. */
  readonly #inPaths = new Set<string>();
  /** Values that look random, and that a label has shown to be secret. */
  readonly #labelled = new Set<string>();
  readonly #echoes = new Echoes();
  readonly #commonCodes: RegExp[] = [];
  readonly #findRandom = remembering(randomValuesIn);
  readonly #findLabelled = remembering(labelledValuesIn);

  /** One such as `1234` may be there by chance, so it is masked only after "code" and in its share's link. */
  addCode(code: string, shareId: string): void {
    const inLink = String.raw`/${literalPattern(encodeURIComponent(shareId))}(?:[/?#&]\S{0,200})?[/?#&=]`;
    const pattern = literalPattern(code);
    for (const value of this.#randomValues(code)) this.#kept.delete(value);
    if (isTelling(code)) this.#echoes.add(code, [code.toLowerCase(), code.toUpperCase()]);
    else
      this.#commonCodes.push(
        new RegExp(String.raw`${pattern}(?!\w)(?<=(?:code(?: is|:)? |${inLink})${pattern})`, 'gi'),
      );
  }

  /** What looks random in this text stays wherever it stands. */
  keep(text: string): void {
    for (const value of this.#randomValues(text)) this.#kept.add(value);
  }

  /** A password may be the product's name. Masking that in every path and package would only give it away. */
  keepPath(path: string): void {
    this.keep(path);
    for (const name of path.split(/[/\\.]/)) this.#inPaths.add(name);
  }

  /** An id in an endpoint's host or path stays in addresses, unless its form or the path says that it is a token. */
  keepEndpoint(url: string): void {
    const [hostAndPath = ''] = url.split(/[?#;(]/, 1);
    for (const { start, end } of this.#findRandom(hostAndPath)) {
      const value = withoutEscapes(hostAndPath.slice(start, end));
      if (!isTokenLike(value) && !leadsToSecret(hostAndPath.slice(0, start)))
        this.#inEndpoints.add(value);
    }
  }

  /** Notes a text's labelled secrets, so that they are masked in a text that does not label them. */
  learn(text: string, field = ''): void {
    for (const value of valuesAt(this.#labelledIn(text, field), text)) {
      const random = this.#randomValues(value);
      for (const each of random) this.#labelled.add(each);
      if (random.length === 0 && isTelling(value)) this.#echoes.add(value);
    }
  }

  mask(text: string, field = ''): string {
    const spans = [
      ...this.#findRandom(text),
      ...this.#labelledIn(text, field),
      ...[...this.#echoes.spansIn(text)].filter(
        ({ start, end }) => !this.#inPaths.has(text.slice(start, end)),
      ),
      ...this.#commonCodes.flatMap((pattern) =>
        [...matchesOf(pattern, text)].map(({ 0: code, index }) => spanAt(index, code)),
      ),
    ];
    let [masked, from] = ['', 0];
    for (const { start, end } of merged(spans)) {
      masked += text.slice(from, start) + this.#replacement(text, { start, end });
      from = end;
    }
    return from === 0 ? text : masked + text.slice(from);
  }

  #randomValues(text: string): string[] {
    return valuesAt(this.#findRandom(text), text).map(withoutEscapes);
  }

  /** A field's name labels its value as it would in JSON. */
  #labelledIn(text: string, field: string): Span[] {
    const found = this.#findLabelled(text);
    if (field === '' || text.length > 200) return found;
    const name = `"${field}":"`;
    const named = this.#findLabelled(`${name}${text}"`).filter(
      ({ start }) => start === name.length,
    );
    return [...found, ...named.map(({ end }) => ({ start: 0, end: end - name.length }))];
  }

  #isKept(value: string, before: string): boolean {
    const isInAddress = /(?:[/.-]|%2f)$/i.test(before) || value.startsWith('/');
    const isEndpoint = isInAddress && this.#inEndpoints.has(value) && !this.#labelled.has(value);
    return isEndpoint || this.#kept.has(value);
  }

  #replacement(text: string, { start, end }: Span): string {
    const [before, written] = [text.slice(Math.max(0, start - 3), start), text.slice(start, end)];
    const random = this.#randomValues(written);
    if (random.length > 0 && random.every((value) => this.#isKept(value, before))) return written;
    // A label takes in a prefix such as `key_`, which is left out where the same value has no label.
    const value = random.join() || (this.#echoes.valueFor(written) ?? withoutEscapes(written));
    const number = this.#numbers.get(value) ?? this.#numbers.size + 1;
    this.#numbers.set(value, number);
    return `MASKED_${number}`;
  }
}
