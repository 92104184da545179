// The parts for "Other details": fields that the viewer doesn't know, which may hold any JSON.
import { keyLabel, translatedValue } from '../fields/wording.ts';
import type { Messages } from '../i18n/tables.ts';
import { unpackJson } from '../json/parse.ts';
import type { Picture } from '../model/finding.ts';
import { isObject, type Json, type JsonObject } from '../json/json.ts';
import { imageIn } from '../text/images.ts';
import { caption, code, exact, line, list, plain, quiet, type Part } from './parts.ts';

/** Deeper values are written as JSON, since more indentation would leave the page no width. */
const maxDepth = 3;

export const jsonParts = (value: unknown): Part[] => code(JSON.stringify(value, null, 2));

export function pictureParts({ src, caption: text }: Picture, { record }: Messages): Part[] {
  const image = line({ type: 'image', src, alt: text ?? record.image, title: null });
  return text === null ? [image] : [caption(text), image];
}

function isEmpty(value: Json): boolean {
  if (value === null) return true;
  if (typeof value === 'string') return !/\S/.test(value);
  return typeof value === 'object' && Object.keys(value).length === 0;
}

function valueParts(given: Json, messages: Messages, depth: number): Part[] {
  const value = unpackJson(given);
  if (isEmpty(value)) return [line(quiet(messages.report.emptyValue))];
  const src = imageIn(value);
  if (src) return pictureParts({ src, caption: null }, messages);
  if (typeof value === 'string') return value.includes('\n') ? exact(value) : plain(value);
  if (typeof value !== 'object' || value === null) return plain(String(value));
  if (depth >= maxDepth) return jsonParts(value);
  if (isObject(value)) return otherParts(value, messages, depth + 1);
  return list(value.map((item) => valueParts(item, messages, depth + 1)));
}

export function otherParts(other: JsonObject, messages: Messages, depth = 0): Part[] {
  const facts = Object.entries(other).map(([key, value]) => ({
    label: keyLabel(key, messages.record) || messages.report.emptyValue,
    value: valueParts(translatedValue(key, value, messages.record), messages, depth),
  }));
  return facts.length > 0 ? [{ type: 'facts', facts }] : [];
}
