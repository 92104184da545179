import { keySet } from '../reader/field-reader.ts';
import { TrackedJson } from '../reader/tracked-json.ts';
import type { Json } from '../../json/json.ts';

const carriers = keySet('data result payload response body content');
const bookkeeping = keySet(`
  code status statusCode success ok message msg error errors errCode errorCode errno errMsg errDetail
  ret retCode retMsg requestId traceId timestamp time meta links version apiVersion jsonrpc`);
/** An object under one of these is a part of a finding, and never a wrapper around one. */
export const partKeys = keySet('sink pocScript pocScriptOutput fixSuggestion');
const identity = keySet('title name severity vulId category vuls findings steps nodes');

/** The record inside `{ "code": 0, "data": … }` and its like. Its parents are the envelopes. */
export function unwrap(body: Json): TrackedJson {
  let node = new TrackedJson(body);
  for (let depth = 0; depth < 4 && node.isObject; depth++) {
    const keys = [...node.keys.keys()].filter((key) => !bookkeeping.has(key));
    if (keys.some((key) => identity.has(key) || partKeys.has(key))) break;
    const key = keys.length === 1 ? keys[0] : keys.find((name) => carriers.has(name));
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

/** The record's own leftovers, and beside them whatever its envelopes held. */
export function leftoversAround(record: TrackedJson): Record<string, Json> {
  const own = record.leftovers();
  if (!record.parent) return own;
  record.take(null);
  const envelope = layersOf(record).at(-1)?.rest();
  return envelope === undefined ? own : withEntry(own, 'envelope', envelope);
}

/** Adds an entry under a name that no key of the service's has. */
export function withEntry(
  object: Record<string, Json>,
  name: string,
  value: Json,
): Record<string, Json> {
  return Object.hasOwn(object, name)
    ? withEntry(object, `${name}_`, value)
    : { ...object, [name]: value };
}
