// The name that a progress link uses for each finding: its short id, or a digest of its record if it has no unique
// id. A position in the list is never used, since the list may have changed by the time that the link is opened.
import { rowsNamed } from '$lib/app/list/named-rows.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';
import { storedIdsOf } from '$lib/app/checklist/pin-marks.ts';

/** Maps each finding's key to its name. */
export function* linkNamesOf(rows: Row[]): Work<Map<string, string>> {
  // A row's key differs from its id when the id is missing or repeated.
  const ambiguousIds = new Set(rows.flatMap(({ id, key }) => (id === key ? [] : [id])));
  const digests = yield* storedIdsOf(rows.filter(({ id }) => ambiguousIds.has(id)));
  return new Map(rows.map(({ key, shortId }) => [key, digests.get(key) ?? shortId]));
}

/** For each name, the key of the finding that it names, or undefined if there is none. */
export function* keysForLinkNames(names: string[], rows: Row[]): Work<(string | undefined)[]> {
  const namesByKey = yield* linkNamesOf(rows);
  const keysByName = new Map([...namesByKey].map(([key, name]) => [name, key]));
  const withOwnId = rows.filter(({ key, shortId }) => namesByKey.get(key) === shortId);
  // A short id changes length as other findings come and go, so a name with no exact match is looked up loosely.
  return rowsNamed(names, withOwnId).map((row, at) => keysByName.get(names[at] ?? '') ?? row?.key);
}
