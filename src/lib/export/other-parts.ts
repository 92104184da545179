import { expand } from '../decode/parse.ts';
import { inWords } from '../i18n/formats.ts';
import { isObject, type Json, type JsonObject } from '../model/json.ts';
import type { Words } from './options.ts';
import { code, exact, line, list, plain, quiet, type Part } from './parts.ts';

/** Any deeper, and the page would have no width left. */
const deepest = 3;

export const jsonParts = (value: unknown): Part[] => code(JSON.stringify(value, null, 2));

function valueParts(given: Json, words: Words, depth: number): Part[] {
  const value = expand(given);
  const isBlank = typeof value === 'string' ? !/\S/.test(value) : value === null;
  if (isBlank || (typeof value === 'object' && Object.keys(value ?? {}).length === 0))
    return [line(quiet(words.report.emptyValue))];
  if (typeof value === 'string') return value.includes('\n') ? exact(value) : plain(value);
  if (typeof value !== 'object' || value === null) return plain(String(value));
  if (depth >= deepest) return jsonParts(value);
  if (isObject(value)) return otherParts(value, words, depth + 1);
  return list(value.map((item) => valueParts(item, words, depth + 1)));
}

/** The fields that the viewer doesn't know. */
export function otherParts(other: JsonObject, words: Words, depth = 0): Part[] {
  const facts = Object.entries(other).map(([key, value]) => ({
    label: inWords(key) || words.report.emptyValue,
    value: valueParts(value, words, depth),
  }));
  return facts.length > 0 ? [{ type: 'facts', facts }] : [];
}
