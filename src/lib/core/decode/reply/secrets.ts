// Finds the code or a token in a text, by its value.
import { literalPattern } from '../../text/patterns.ts';

export interface Secrets {
  code: string | null;
  token: string | null;
}

export const mask = '•••';

/** A pattern for a secret as it is written plainly, in JSON and in an address. */
function formsOf(secret: string | null): string {
  if (!secret) return '(?!)';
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

/** Replaces the secrets in words of the service's own. Never for a finding's text. */
export function withoutSecrets(text: string, { code, token }: Secrets): string {
  return text.replace(new RegExp(`${formsOf(token)}|${formsOf(code)}`, 'g'), mask);
}

const label = String.raw`(?:code|password|pwd|pin|[码碼]|口令)(?: ?[(（].{0,30}?[)）])?(?: is|\W){0,6}`;
const inQuery = String.raw`[?&#;][\w.-]+=|%3D`;

export interface CodeFinder {
  /** The code would not come about by chance, as a short number or a word would. */
  isRare: boolean;
  mayBeIn(text: string): boolean;
  is(text: string): boolean;
  /** Masks it after a label and in an address's query, or with `anywhere`, wherever it stands alone. */
  masked(text: string, anywhere: boolean): string;
}

export function codeFinder(code: string | null): CodeFinder {
  const forms = formsOf(code);
  const isRare = /^(?=.{4}).*(\d[a-zA-Z]|[a-zA-Z]\d|[a-z][A-Z])|^(?!1234|(.)\2{3})\d{6,}$/.test(
    code ?? '',
  );
  const after = (start: string): RegExp => new RegExp(`(${start})${forms}(?!\\w|[.-]\\w)`, 'gi');
  const [labelled, alone] = [after(`${label}|${inQuery}`), after(`${label}|${inQuery}|^|\\W`)];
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
