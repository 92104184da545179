// A finding with no id of its own is keyed by its position, which changes when the service drops another.
// Its mark is stored under a digest of its record instead, so the mark stays with it or with nobody.
import { unmarked, type Mark } from '$lib/core/marks/mark.ts';
import type { Json } from '$lib/core/json/json.ts';
import type { Row } from '$lib/core/model/share.ts';
import { groupsBy } from '$lib/core/plan/fixes.ts';
import { shortHash } from '$lib/core/text/digest.ts';
import type { Work } from '$lib/core/time-slicing/slicer.ts';
import type { Change, Checklist } from './checklist.svelte.ts';

/** What may change while the finding stays the same: times, its standing, and its number in the list. */
const volatile = /(ed_?at|time|date|seen|status|state)$|^(index|no|seq|position|views)$/i;

const digestOf = (record: Json): string =>
  shortHash(record, (key, value) =>
    volatile.test(key) && typeof value !== 'object' ? undefined : value,
  );

export function* storedIdsOf(rows: Row[]): Work<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const row of rows) yield void ids.set(row.key, `${row.id ?? ''}~#${digestOf(row.record)}`);
  // Records that are equal can't be told apart once one has gone, so their number is part of the id.
  for (const twins of yield* groupsBy([...ids], ([, id]) => id))
    if (twins.length > 1)
      twins.forEach(([key, id], at) => ids.set(key, `${id}.${at + 1}/${twins.length}`));
  return ids;
}

/** Tells a checklist where to store these rows' marks, and moves those that were stored by position. */
export function* pinMarks(checklist: Checklist, rows: Row[]): Work<void> {
  const shared = new Set<string | null>(
    [...checklist.marks.keys()].flatMap((key) => /^(.*)~#/s.exec(key)?.[1] ?? []),
  );
  for (const { id, key } of rows) if (id !== key) shared.add(id);
  const storedIds = yield* storedIdsOf(rows.filter(({ id }) => shared.has(id)));
  const changes: Change[] = [];
  for (const [key, mark] of checklist.marks) {
    // Until its wrapper could be read, a finding that has an id was keyed by position too.
    const row = key[0] === '~' ? rows[Number(key.slice(1)) - 1] : undefined;
    if (row?.formerKey === key && !checklist.marks.has(row.key))
      changes.push([key, (): Mark => unmarked], [row.key, (): Mark => mark]);
    else if (storedIds.has(key)) changes.push([key, (same): Mark => same]);
  }
  checklist.storeUnder(storedIds);
  checklist.change(changes);
}
