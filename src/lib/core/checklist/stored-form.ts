// Reads and writes a checklist as a browser or a portal stores it. It holds ids, notes, times and writers' names, and
// never the share's text.
import { markOf, statuses, unknownWriter } from '../marks/mark.ts';
import type { Mark, Marks, Statement } from '../marks/mark.ts';
import { isObject, type Json } from '../json/json.ts';

/** Version 2 has only `id`, `status`, `note`, `at` and `by`, and version 1 only the first three. */
export const version = 3;

/**
 * The revision of one writer's statement on one finding, stored only if it is higher than the statement's own times, as
 * after an undo or a clearing. An empty `writerId` means the reader.
 */
export type Revision = [id: string, writerId: string, revision: number];

export interface StoredChecklist {
  marks: Marks;
  /**
   * The time of each recent tab's last write, by the tab's random id. A tab that finds its own write missing knows that
   * another tab overwrote its change, and makes the change again.
   */
  writes: Record<string, number>;
  /** Only a checklist that has a copy elsewhere has revisions. See `shared.ts`. */
  revisions?: Revision[];
}

export const textOf = (given: Json | undefined): string | undefined =>
  typeof given === 'string' ? given : undefined;

function statementIn(given: Json): Statement | null {
  if (!isObject(given)) return null;
  const status = statuses.find((known) => known === given.status);
  const [note, at, editedAt, by] = [given.note, given.at, given.editedAt, given.by].map(textOf);
  const writerId = textOf(given.writerId) ?? (by ? unknownWriter : undefined);
  const stillReported = given.stillReported === true || undefined;
  return status && note !== undefined
    ? { status, note, at, editedAt, writerId, by, stillReported }
    : null;
}

const isRevision = (given: Json): given is Revision =>
  Array.isArray(given) &&
  typeof given[0] === 'string' &&
  typeof given[1] === 'string' &&
  Number.isSafeInteger(given[2]);

/** Null unless this version of the viewer can read all of the stored value. */
export function checklistIn(stored: Json): StoredChecklist | null {
  if (!isObject(stored) || !Array.isArray(stored.marks)) return null;
  if (![1, 2, version].some((known) => known === stored.version)) return null;
  const marks = new Map<string, Mark>();
  for (const given of stored.marks) {
    if (!isObject(given) || typeof given.id !== 'string') return null;
    const all = [given, ...[given.others ?? []].flat()].map(statementIn);
    if (!all.every((each) => each !== null)) return null;
    marks.set(given.id, { ...markOf(all[0], all), inFile: given.inFile === true || undefined });
  }
  const times = Object.entries(isObject(stored.writes) ? stored.writes : {});
  const writes = Object.fromEntries(times.map(([tab, at]) => [tab, Number(at)]));
  const { revisions } = stored;
  if (revisions === undefined) return { marks, writes };
  return Array.isArray(revisions) && revisions.every(isRevision)
    ? { marks, writes, revisions }
    : null;
}

export const listOf = (marks: Marks): (Mark & { id: string })[] =>
  [...marks].map(([id, mark]) => ({ id, ...mark }));
