import { plainKey } from '../../json/keys.ts';
import { TrackedJson } from '../reader/tracked-json.ts';
import type { Json, JsonObject } from '../../json/json.ts';
import { leftoversAround, unwrap, withEntry } from './envelope.ts';

/** The records that describe one finding or chain: its own reply first, then the share's entry. */
export function recordsOf(detail: Json | undefined, listed: Json | undefined): TrackedJson[] {
  return [
    ...(detail === undefined ? [] : [unwrap(detail)]),
    ...(listed === undefined ? [] : [new TrackedJson(listed)]),
  ];
}

/**
 * Merges the leftovers of the records from `recordsOf`, without what the list only repeats. Where the list has a
 * different value, that goes under `asListed`.
 */
export function leftoversOf([first, listed]: TrackedJson[]): JsonObject {
  if (!first) return {};
  const extra: [string, Json][] = [];
  const differing: [string, Json][] = [];
  for (const [key, value] of Object.entries(listed?.leftovers() ?? {})) {
    const inDetail = first.child(plainKey(key));
    const inList = listed?.child(plainKey(key))?.value ?? value;
    if (!inDetail) extra.push([key, value]);
    else if (JSON.stringify(inDetail.value) !== JSON.stringify(inList))
      differing.push([key, value]);
  }
  const all = new Map(Object.entries(leftoversAround(first)));
  for (const [key, value] of extra) {
    let name = key;
    while (all.has(name)) name += '_';
    all.set(name, value);
  }
  const merged = Object.fromEntries(all);
  return differing.length > 0
    ? withEntry(merged, 'asListed', Object.fromEntries(differing))
    : merged;
}
