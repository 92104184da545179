import { keyLabel, valueUnder } from '../fields/wording.ts';
import type { Messages } from '../i18n/tables.ts';
import { expand } from '../json/parse.ts';
import type { Picture } from '../model/finding.ts';
import { isObject, type Json, type JsonObject } from '../json/json.ts';
import { imageIn } from '../text/images.ts';
import { caption, code, exact, line, list, plain, quiet, type Part } from './parts.ts';

/** Any deeper, and the page would have no width left. */
const deepest = 3;

export const jsonParts = (value: unknown): Part[] => code(JSON.stringify(value, null, 2));

export function pictureParts({ src, caption: text }: Picture, { record }: Messages): Part[] {
  const image = line({ type: 'image', src, alt: text ?? record.image, title: null });
  return text === null ? [image] : [caption(text), image];
}

function valueParts(given: Json, messages: Messages, depth: number): Part[] {
  const value = expand(given);
  const isBlank = typeof value === 'string' ? !/\S/.test(value) : value === null;
  if (isBlank || (typeof value === 'object' && Object.keys(value ?? {}).length === 0))
    return [line(quiet(messages.report.emptyValue))];
  const src = imageIn(value);
  if (src) return pictureParts({ src, caption: null }, messages);
  if (typeof value === 'string') return value.includes('\n') ? exact(value) : plain(value);
  if (typeof value !== 'object' || value === null) return plain(String(value));
  if (depth >= deepest) return jsonParts(value);
  if (isObject(value)) return otherParts(value, messages, depth + 1);
  return list(value.map((item) => valueParts(item, messages, depth + 1)));
}

/** The fields that the viewer doesn't know. */
export function otherParts(other: JsonObject, messages: Messages, depth = 0): Part[] {
  const facts = Object.entries(other).map(([key, value]) => ({
    label: keyLabel(key, messages.record) || messages.report.emptyValue,
    value: valueParts(valueUnder(key, value, messages.record), messages, depth),
  }));
  return facts.length > 0 ? [{ type: 'facts', facts }] : [];
}
