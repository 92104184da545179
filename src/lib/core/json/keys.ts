import type { JsonObject } from './json.ts';

const plainKeys = new Map<string, string>();

/** `vul_id`, `VulID` and `vul-id` are one name. */
export function plainKey(key: string): string {
  let plain = plainKeys.get(key);
  if (plain === undefined) {
    plain = key.toLowerCase().replace(/[\s_.-]/g, '');
    if (plainKeys.size < 10_000) plainKeys.set(key, plain);
  }
  return plain;
}

/** An object's keys, as plain key to real key. */
export type Keys = ReadonlyMap<string, string>;

export const noKeys: Keys = new Map();

/** A tree with one path for each sequence of keys that has been met. */
interface Layout {
  next?: Map<string, Layout>;
  keys?: Keys;
}

let layouts: Layout = {};
let layoutCount = 0;

/** Objects with the same keys get the same map, so a long list's rows share what is known of it. */
export function keysOf(object: JsonObject): Keys {
  if (layoutCount > 20_000) [layouts, layoutCount] = [{}, 0];
  let layout = layouts;
  for (const key in object) {
    let next = layout.next?.get(key);
    if (!next) {
      (layout.next ??= new Map()).set(key, (next = {}));
      layoutCount++;
    }
    layout = next;
  }
  if (layout.keys) return layout.keys;
  const keys = new Map<string, string>();
  let shared = true;
  for (const key in object) {
    const rival = keys.get(plainKey(key));
    if (rival === undefined || object[rival] === null) keys.set(plainKey(key), key);
    // Which of two spellings wins depends on their values.
    shared &&= rival === undefined;
  }
  if (shared) layout.keys = keys;
  return keys;
}
