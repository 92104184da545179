// Finds the extraction code or an owner's token in a text, by its value.
import { literalPattern } from '../../text/patterns.ts';

export interface Secrets {
  code: string | null;
  token: string | null;
}

export const mask = '•••';

/** A pattern for a secret as it is written plainly, in JSON and in a URL. With no secret, it matches nothing. */
function formsOf(secret: string | null): string {
  if (!secret) return '(?!)';
  // The URI encoders throw on a lone surrogate.
  const whole = secret.replace(/\p{Surrogate}/gu, '\ufffd');
  const inQuery = encodeURIComponent(whole);
  const forms = [
    JSON.stringify(secret).slice(1, -1),
    encodeURI(whole),
    inQuery,
    inQuery.replaceAll('%20', '+'),
    secret,
  ];
  return `(?:${forms.map(literalPattern).join('|')})`;
}

/** Masks every occurrence of the secrets. Use it for the service's error messages, never for a finding's text. */
export function withoutSecrets(text: string, { code, token }: Secrets): string {
  return text.replace(new RegExp(`${formsOf(token)}|${formsOf(code)}`, 'g'), mask);
}

/** What announces a code in prose, such as `code: ` or `Password (4 digits) is `. */
const label = String.raw`(?:code|password|pwd|pin|[码碼]|口令)(?: ?[(（].{0,30}?[)）])?(?: is|\W){0,6}`;
/** What comes before a value in a URL's query, such as `?pwd=`. */
const queryName = String.raw`[?&#;][\w.-]+=|%3D`;
/** Four characters or more, with a letter next to a digit, or a capital after a small letter. */
const mixedCode = /^(?=.{4}).*(\d[a-zA-Z]|[a-zA-Z]\d|[a-z][A-Z])/;
/** Six digits or more, but not one that starts like `123456` or `000000`. */
const longNumber = /^(?!1234|(.)\1{3})\d{6,}$/;

export interface CodeFinder {
  /** The code is unlikely to appear by chance, unlike a short number or a word. */
  isRare: boolean;
  /** A quick test of a whole reply's JSON text. False means that the code is certainly not there. */
  mayBeIn(text: string): boolean;
  /** Whether the text is the code and nothing else. */
  is(text: string): boolean;
  /** Masks the code after a label and in a URL's query. With `anywhere`, also wherever it stands as a word. */
  masked(text: string, anywhere: boolean): string;
}

export function codeFinder(code: string | null): CodeFinder {
  const forms = formsOf(code);
  const isRare = code !== null && (mixedCode.test(code) || longNumber.test(code));
  const after = (start: string): RegExp => new RegExp(`(${start})${forms}(?!\\w|[.-]\\w)`, 'gi');
  const labelled = after(`${label}|${queryName}`);
  const alone = after(`${label}|${queryName}|^|\\W`);
  // A service that ignores letter case may send the code back in another.
  const whole = new RegExp(`^${forms}$`, isRare ? 'i' : '');
  return {
    isRare,
    // JSON may escape any character that is not a letter or a digit.
    mayBeIn: (text) => /\W/.test(code ?? '') || new RegExp(forms, 'i').test(text),
    is: (text) => whole.test(text.trim()),
    masked: (text, anywhere) => text.replace(anywhere ? alone : labelled, `$1${mask}`),
  };
}
