import type { Json } from './json.ts';
import { Nesting } from './nesting.ts';

export type Parsed = { value: Json } | { fault: 'syntax' | 'depth' };

const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const isInexact = (number: number): boolean => Math.abs(number) > Number.MAX_SAFE_INTEGER;

/** The text that a value was parsed from, and the whole of what that gave. */
export interface Origin {
  text: string;
  root: Json;
}

const origins = new WeakMap<object, Origin>();
/** A reader copies these parts of a PoC to send them again, so they remember their text. */
const exactKey = /^(post[_-]?data|headers|responses)$/i;

export const originOf = (value: object): Origin | undefined => origins.get(value);

/** `JSON.parse`, except that a number too long for a double keeps its digits, as a string. */
export function parseJson(given: string): Parsed {
  const text = given.charCodeAt(0) === 0xfeff ? given.slice(1) : given;
  const origin: Origin = { text, root: null };
  let inexact = false;
  const visit = (value: Json | undefined, key = '', holder = ''): void => {
    if (typeof value === 'number') inexact ||= isInexact(value);
    if (typeof value !== 'object' || value === null) return;
    if (exactKey.test(key) || exactKey.test(holder)) origins.set(value, origin);
    if (Array.isArray(value)) for (const item of value) visit(item);
    else for (const name in value) visit(value[name], name, key);
  };
  if (/^\s*[[{]/.test(text) && !new Nesting().admits(text)) return { fault: 'depth' };
  try {
    visit((origin.root = JSON.parse(text)));
    if (inexact) {
      const quoted = text.replace(stringOrNumber, (token) =>
        token[0] !== '"' && isInexact(Number(token)) ? `"${token}"` : token,
      );
      visit((origin.root = JSON.parse(quoted)));
    }
    return { value: origin.root };
  } catch {
    return { fault: 'syntax' };
  }
}

/** The object or list inside a string, or else the value unchanged. */
export function expand(value: Json): Json {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  const parsed = parseJson(value);
  return 'value' in parsed ? parsed.value : value;
}
