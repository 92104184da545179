// A finding with no id of its own is keyed by its position, which changes when the service drops another finding. So
// its mark is stored under a digest of its record. If the record changes, the mark shows on no finding: it never
// moves to another.
import { unmarked, type Mark } from '$lib/core/marks/mark.ts';
import type { Json } from '$lib/core/json/json.ts';
import type { Row } from '$lib/core/model/share.ts';
import { groupsBy } from '$lib/core/time-slicing/groups.ts';
import { shortHash } from '$lib/core/text/digest.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';
import type { Change, Checklist } from './checklist.svelte.ts';

/** Fields that may change while the finding stays the same: times, its status and its position in the list. */
const volatileField = /(ed_?at|time|date|seen|status|state)$|^(index|no|seq|position|views)$/i;

const digestOf = (record: Json): string =>
  shortHash(record, (key, value) =>
    volatileField.test(key) && typeof value !== 'object' ? undefined : value,
  );

/** Maps each row's key to `{id}~#{digest}`. The id is empty for a row that has none. */
export function* storedIdsOf(rows: Row[]): Work<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const row of rows) {
    ids.set(row.key, `${row.id ?? ''}~#${digestOf(row.record)}`);
    yield;
  }
  // Identical records can't be told apart once one has gone, so the id also holds their count, as in `.1/2`.
  for (const twins of yield* groupsBy([...ids], ([, id]) => id))
    if (twins.length > 1)
      twins.forEach(([key, id], at) => ids.set(key, `${id}.${at + 1}/${twins.length}`));
  return ids;
}

/** Tells a checklist which ids to store these rows' marks under, and moves marks that are stored by position. */
export function* pinMarks(checklist: Checklist, rows: Row[]): Work<void> {
  // The ids that don't name one finding alone: missing, repeated, or already stored with a digest.
  const ambiguousIds = new Set<string | null>(
    [...checklist.marks.keys()].flatMap((key) => /^(.*)~#/s.exec(key)?.[1] ?? []),
  );
  for (const { id, key } of rows) if (id !== key) ambiguousIds.add(id);
  const storedIds = yield* storedIdsOf(rows.filter(({ id }) => ambiguousIds.has(id)));
  const changes: Change[] = [];
  for (const [key, mark] of checklist.marks) {
    // A stored mark may be keyed by position, as `~3`, although its finding has an id. Move it to the id.
    const row = key[0] === '~' ? rows[Number(key.slice(1)) - 1] : undefined;
    if (row?.formerKey === key && !checklist.marks.has(row.key))
      changes.push([key, (): Mark => unmarked], [row.key, (): Mark => mark]);
    // An edit that changes nothing still has the mark written again, under its stored id.
    else if (storedIds.has(key)) changes.push([key, (same): Mark => same]);
  }
  checklist.setStoredIds(storedIds);
  checklist.change(changes);
}
