import type { Json } from '../model/json.ts';
import { limits } from '../model/limits.ts';

export type Parsed = { value: Json } | { fault: 'syntax' | 'depth' };

const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const isInexact = (number: number): boolean => Math.abs(number) > Number.MAX_SAFE_INTEGER;

/** `JSON.parse`, except that a number too long for a double keeps its digits, as a string. */
export function parseJson(text: string): Parsed {
  const source = text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
  let inexact = false;
  const fits = (value: Json | undefined, depth: number): boolean => {
    if (typeof value === 'number') inexact ||= isInexact(value);
    if (typeof value !== 'object' || value === null) return true;
    if (depth >= limits.depth) return false;
    if (Array.isArray(value)) return value.every((item) => fits(item, depth + 1));
    for (const key in value) if (!fits(value[key], depth + 1)) return false;
    return true;
  };
  try {
    const value: Json = JSON.parse(source);
    if (!fits(value, 0)) return { fault: 'depth' };
    if (!inexact) return { value };
    const quoted = source.replace(stringOrNumber, (token) =>
      token[0] !== '"' && isInexact(Number(token)) ? `"${token}"` : token,
    );
    return { value: JSON.parse(quoted) };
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
