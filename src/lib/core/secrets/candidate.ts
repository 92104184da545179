// Reads the value that follows a label, and tells a secret from a variable, a placeholder or a payload.
import { withoutEscapes } from './escapes.ts';
import type { TextRange } from './ranges.ts';

/** A value that may be a secret. */
export interface Candidate extends TextRange {
  text: string;
  isQuoted: boolean;
  /** The few characters that follow it. */
  after: string;
}

/** A quotation mark, which is escaped where JSON stands inside other JSON, an address or HTML. */
export const quote = String.raw`(?:\\{0,7}["'\x60]|%22|&quot;)`;

/** A string literal, with any prefix such as Python's `f` or C#'s `@`. */
const quotedValue = String.raw`[fbru@]?(?<mark>${quote})(?<quoted>[^\n]{0,200}?)\k<mark>`;
/** An unquoted value ends at a space, a quote, a separator, a bracket or a CJK character. */
const bareValue = String.raw`(?<bare>[^\s"'\x60&,;<>()[\]{}\\\u2e80-\uffff]{1,200})`;
const quotedOrBare = new RegExp(`${quotedValue}|${bareValue}`, 'y');

export function candidateAt(text: string, from: number): Candidate | null {
  quotedOrBare.lastIndex = from;
  const { mark = '', quoted, bare } = quotedOrBare.exec(text)?.groups ?? {};
  // A query or a full stop may follow a bare value with no space.
  const value = quoted ?? bare?.replace(/\?\w+=.*|[.:]{1,3}$/, '');
  if (!value) return null;
  const start = quoted ? quotedOrBare.lastIndex - mark.length - quoted.length : from;
  const end = start + value.length;
  const after = text.slice(end + mark.length, end + 30);
  return { start, end, text: value, isQuoted: Boolean(quoted), after };
}

/** A stand-in for a real value, such as `$PASSWORD`, `%s`, `****`, `<password>`, `null` or `{password}`. */
const placeholder =
  /^(?:\$[a-z_]\w*|\$\d|%(?:[sdv]\b|\().*|\W+|<.*>|MASKED_\d+|null|none|nil|undefined|true|false)$|^\s|\{.*\}/i;
const address = /^(?:[a-z]+:\/|\.{0,2}\/)/i;
const attacks = [
  // Breaking out of a quoted string, as in `' OR 1=1--`.
  /^['"]|['"]\)*\s*(?:--|#|;\s*[a-z]+ |\/\*|\|\||(?:or|and|union|order|waitfor)\b)/i,
  // Path traversal, and a null byte.
  /\.\.[/\\]|\0/,
  // Markup, a template, a command, an LDAP filter, and SQL after a number.
  /<[a-z]+[ />]|[$#%{]\{|\$\(|[;|] ?(?:id|cat|sleep|whoami|curl)\b|\*\)|\b(?:or|and|union) .*[=(]/i,
];

/** A payload, a call, a placeholder or an address is not masked even where a password should be: a reader needs it. */
export function isPayloadOrPlaceholder({ text, isQuoted, after }: Candidate): boolean {
  const plain = withoutEscapes(text.replaceAll('+', ' '));
  // A bare value ends at a quote or a bracket, which may be where the attack begins.
  // A tag after the value is not counted: it is usually the document's own, and is never masked.
  const continuation = isQuoted ? '' : (/^[^\s&<]*(?: [a-z]+ )?/i.exec(after)?.[0] ?? '');
  const whole = plain + continuation;
  const isCall = !isQuoted && /^[([{]/.test(after);
  const isAttack = attacks.some((attack) => attack.test(whole));
  return isCall || isAttack || placeholder.test(plain) || address.test(plain);
}

/** A word, or what may be a variable's name: `Admin`, `user2_token`, `this.newPassword`. */
const nameLike = /^[a-z_](?:[a-zA-Z_.]|\d(?![a-z\d]))*$|^[A-Z][A-Za-z_.]*$/;

/** Whether this is a single value, six characters or longer, that mixes letters with digits or symbols. */
export function looksLikeSecret({ text, isQuoted }: Candidate): boolean {
  const isMixed = /[a-z]/i.test(text) && /[\d!@#$%^&*]/.test(text);
  const isOneValue = /^\S{6,}$/.test(text) && !/\w=\w/.test(text);
  return isMixed && isOneValue && (isQuoted || !nameLike.test(text));
}

/** Whether what follows an operator such as `=` is the value itself, and not a variable, a type or prose. */
export function isLiteral({ text, isQuoted, after }: Candidate, operator: string): boolean {
  if (isQuoted || after.startsWith('&')) return true;
  if (text.length < 4 || /^(?:string|boolean|number)$/i.test(text)) return false;
  if (!nameLike.test(text)) return true;
  const isCode = / =|=>/.test(operator) || /^ ?[,;)\]}+|?]/.test(after) || /pass|pw|\./i.test(text);
  const isProse = operator.includes(':') && /^[a-z]+$/i.test(text) && /^(?: +\S|\.)/.test(after);
  return !isCode && !isProse;
}
