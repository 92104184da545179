// What a progress link calls each finding: as short as will do, and never its position in the list.
import { rowsNamed } from '$lib/app/list/named-rows.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';
import { storedIdsOf } from '$lib/app/checklist/pin-marks.ts';

/** By the finding's key. */
export function* linkedNamesOf(rows: Row[]): Work<Map<string, string>> {
  const doubled = new Set(rows.flatMap(({ id, key }) => (id === key ? [] : [id])));
  const digests = yield* storedIdsOf(rows.filter(({ id }) => doubled.has(id)));
  return new Map(rows.map(({ key, shortId }) => [key, digests.get(key) ?? shortId]));
}

/** The key of the finding that each name is of, if there is one. */
export function* keysNamed(names: string[], rows: Row[]): Work<(string | undefined)[]> {
  const linked = yield* linkedNamesOf(rows);
  const keys = new Map([...linked].map(([key, name]) => [name, key]));
  const withOwnId = rows.filter(({ key, shortId }) => linked.get(key) === shortId);
  // The list may have changed since, and a short id with it.
  return rowsNamed(names, withOwnId).map((row, at) => keys.get(names[at] ?? '') ?? row?.key);
}
