// Services spell one field in many ways, so keys are compared in a normalised form: the "plain key".
import type { JsonObject } from './json.ts';

const plainKeys = new Map<string, string>();
// Both caches are bounded, because a reply may have any number of distinct keys.
const maxPlainKeys = 10_000;
const maxLayouts = 20_000;

/** A key in lower case with no separators: `vul_id`, `VulID` and `vul-id` all give `vulid`. */
export function plainKey(key: string): string {
  let plain = plainKeys.get(key);
  if (plain === undefined) {
    plain = key.toLowerCase().replace(/[\s_.-]/g, '');
    if (plainKeys.size < maxPlainKeys) plainKeys.set(key, plain);
  }
  return plain;
}

/** An object's keys, as a map from plain key to real key. */
export type Keys = ReadonlyMap<string, string>;

export const noKeys: Keys = new Map();

/** A node of a trie of key sequences. Following an object's keys in order leads to its cached `Keys`. */
interface Layout {
  next?: Map<string, Layout>;
  keys?: Keys;
}

let layouts: Layout = {};
let layoutCount = 0;

/** Objects with the same keys get the same map, so the rows of a long list can share caches that are keyed by it. */
export function keysOf(object: JsonObject): Keys {
  if (layoutCount > maxLayouts) {
    layouts = {};
    layoutCount = 0;
  }
  let layout = layouts;
  for (const key in object) {
    let next = layout.next?.get(key);
    if (!next) {
      next = {};
      layout.next ??= new Map();
      layout.next.set(key, next);
      layoutCount++;
    }
    layout = next;
  }
  if (layout.keys) return layout.keys;
  const keys = new Map<string, string>();
  let isCacheable = true;
  for (const key in object) {
    // Of two spellings of one key, the first that is not null wins. That depends on values, so it can't be cached.
    const earlier = keys.get(plainKey(key));
    if (earlier === undefined || object[earlier] === null) keys.set(plainKey(key), key);
    if (earlier !== undefined) isCacheable = false;
  }
  if (isCacheable) layout.keys = keys;
  return keys;
}
