import { keySet } from '../reader/field-reader.ts';
import { TrackedJson } from '../reader/tracked-json.ts';
import type { Json } from '../../json/json.ts';

/** The keys under which an envelope holds its record. */
const payloadKeys = keySet('data result payload response body content');
/** An envelope's own fields. */
const envelopeKeys = keySet(`
  code status statusCode success ok message msg error errors errCode errorCode errno errMsg errDetail
  ret retCode retMsg requestId traceId timestamp time meta links version apiVersion jsonrpc`);
/** An object under one of these keys is a section of a finding, and never a wrapped finding. */
export const sectionKeys = keySet('sink pocScript pocScriptOutput fixSuggestion');
/** An object that has one of these keys is a record, and not an envelope. */
const recordKeys = keySet('title name severity vulId category vuls findings steps nodes');
const maxEnvelopes = 4;

/** The record inside `{ "code": 0, "data": … }` and its like. Its parents are the envelopes. */
export function unwrap(body: Json): TrackedJson {
  let node = new TrackedJson(body);
  for (let depth = 0; depth < maxEnvelopes && node.isObject; depth++) {
    const keys = [...node.keys.keys()].filter((key) => !envelopeKeys.has(key));
    if (keys.some((key) => recordKeys.has(key) || sectionKeys.has(key))) break;
    const key = keys.length === 1 ? keys[0] : keys.find((name) => payloadKeys.has(name));
    const inner = key === undefined ? undefined : node.child(key);
    if (!inner?.isObject) break;
    node = inner;
  }
  return node;
}

/** A record and the envelopes around it, innermost first. */
export function layersOf(record: TrackedJson): TrackedJson[] {
  return record.parent ? [record, ...layersOf(record.parent)] : [record];
}

/** The record's leftovers, with those of its envelopes under the key `envelope`. */
export function leftoversAround(record: TrackedJson): Record<string, Json> {
  const own = record.leftovers();
  if (!record.parent) return own;
  record.take(null);
  const envelope = layersOf(record).at(-1)?.rest();
  return envelope === undefined ? own : withEntry(own, 'envelope', envelope);
}

/** Adds an entry without overwriting one: `_` is appended to the name until it is free. */
export function withEntry(
  object: Record<string, Json>,
  name: string,
  value: Json,
): Record<string, Json> {
  return Object.hasOwn(object, name)
    ? withEntry(object, `${name}_`, value)
    : { ...object, [name]: value };
}
