import type { Json } from './json.ts';
import { Nesting } from './nesting.ts';

export type Parsed = { value: Json } | { fault: 'syntax' | 'depth' };

const byteOrderMark = 0xfeff;
const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const isInexact = (number: number): boolean => Math.abs(number) > Number.MAX_SAFE_INTEGER;

/** The whole JSON text that a value came from, and the root value that was parsed from that text. */
export interface Origin {
  text: string;
  root: Json;
}

const origins = new WeakMap<object, Origin>();
/** A PoC's fields that must be shown as they were sent. Objects at or just under these keys get an `Origin`. */
const exactKey = /^(post[_-]?data|headers|responses)$/i;

export const originOf = (value: object): Origin | undefined => origins.get(value);

/** `JSON.parse`, except that a number too long for a double keeps its digits, as a string. */
export function parseJson(given: string): Parsed {
  const text = given.charCodeAt(0) === byteOrderMark ? given.slice(1) : given;
  const origin: Origin = { text, root: null };
  let hasInexactNumber = false;
  const visit = (value: Json | undefined, key = '', parentKey = ''): void => {
    if (typeof value === 'number') hasInexactNumber ||= isInexact(value);
    if (typeof value !== 'object' || value === null) return;
    if (exactKey.test(key) || exactKey.test(parentKey)) origins.set(value, origin);
    if (Array.isArray(value)) for (const item of value) visit(item);
    else for (const name in value) visit(value[name], name, key);
  };
  if (/^\s*[[{]/.test(text) && !new Nesting().admits(text)) return { fault: 'depth' };
  try {
    origin.root = JSON.parse(text);
    visit(origin.root);
    if (hasInexactNumber) {
      const quoted = text.replace(stringOrNumber, (token) =>
        token[0] !== '"' && isInexact(Number(token)) ? `"${token}"` : token,
      );
      origin.root = JSON.parse(quoted);
      visit(origin.root);
    }
    return { value: origin.root };
  } catch {
    return { fault: 'syntax' };
  }
}

/** Parses a string that holds a JSON object or list. Any other value is returned unchanged. */
export function unpackJson(value: Json): Json {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  const parsed = parseJson(value);
  return 'value' in parsed ? parsed.value : value;
}
