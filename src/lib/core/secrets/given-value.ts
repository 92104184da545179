// Reads the value that follows a label, and tells a secret from a variable, a placeholder or a payload.
import { withoutEscapes } from './escapes.ts';
import type { Span } from './spans.ts';

export interface Value extends Span {
  text: string;
  isQuoted: boolean;
  /** The few characters that follow it. */
  after: string;
}

/** JSON escapes its quotes when it stands inside JSON, an address or HTML. */
export const quote = String.raw`(?:\\{0,7}["'\x60]|%22|&quot;)`;

const quotedOrBare = new RegExp(
  String.raw`[fbru@]?(?<mark>${quote})(?<quoted>[^\n]{0,200}?)\k<mark>|(?<bare>[^\s"'\x60&,;<>()[\]{}\\\u2e80-\uffff]{1,200})`,
  'y',
);

export function valueAt(text: string, from: number): Value | null {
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

/** Where a real value is to be put, or has been taken out. */
const placeholder =
  /^(?:\$[a-z_]\w*|\$\d|%(?:[sdv]\b|\().*|\W+|<.*>|MASKED_\d+|null|none|nil|undefined|true|false)$|^\s|\{.*\}/i;
const address = /^(?:[a-z]+:\/|\.{0,2}\/)/i;
const attacks = [
  // Out of a quoted string, out of a folder, and past a null byte.
  /^['"]|['"]\)*\s*(?:--|#|;\s*[a-z]+ |\/\*|\|\||(?:or|and|union|order|waitfor)\b)/i,
  /\.\.[/\\]|\0/,
  // Markup, a template, a command, an LDAP filter, and SQL after a number.
  /<[a-z]+[ />]|[$#%{]\{|\$\(|[;|] ?(?:id|cat|sleep|whoami|curl)\b|\*\)|\b(?:or|and|union) .*[=(]/i,
];

/** A payload, a call, a placeholder or an address: what a reader needs, even where a password should be. */
export function isReadable({ text, isQuoted, after }: Value): boolean {
  const plain = withoutEscapes(text.replaceAll('+', ' '));
  // A bare value ends at a quote or a bracket, which may be where the attack begins.
  // A tag after the value is not counted: it is usually the document's own, and is never masked.
  const whole = isQuoted ? plain : plain + (/^[^\s&<]*(?: [a-z]+ )?/i.exec(after)?.[0] ?? '');
  const isCall = !isQuoted && /^[([{]/.test(after);
  const isAttack = attacks.some((attack) => attack.test(whole));
  return isCall || isAttack || placeholder.test(plain) || address.test(plain);
}

/** A word, or what may be a variable's name: `Admin`, `user2_token`, `this.newPassword`. */
const nameLike = /^[a-z_](?:[a-zA-Z_.]|\d(?![a-z\d]))*$|^[A-Z][A-Za-z_.]*$/;

/** One value that mixes letters with digits or symbols. */
export function looksMadeUp({ text, isQuoted }: Value): boolean {
  const isMixed = /[a-z]/i.test(text) && /[\d!@#$%^&*]/.test(text);
  const isOneValue = /^\S{6,}$/.test(text) && !/\w=\w/.test(text);
  return isMixed && isOneValue && (isQuoted || !nameLike.test(text));
}

/** Whether what a sign such as `=` gives to a name is the value itself, and not a variable, a type or prose. */
export function isLiteral({ text, isQuoted, after }: Value, sign: string): boolean {
  if (isQuoted || after.startsWith('&')) return true;
  if (text.length < 4 || /^(?:string|boolean|number)$/i.test(text)) return false;
  if (!nameLike.test(text)) return true;
  const isCode = / =|=>/.test(sign) || /^ ?[,;)\]}+|?]/.test(after) || /pass|pw|\./i.test(text);
  const isProse = sign.includes(':') && /^[a-z]+$/i.test(text) && /^(?: +\S|\.)/.test(after);
  return !isCode && !isProse;
}
