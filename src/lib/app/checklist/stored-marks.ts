// A checklist as the browser stores it. docs/reading.md has the format.
import { jsonOf, readStored, writeStored, type Area } from '$lib/app/storage/stored.ts';
import { markOf, statuses, unknownWriter } from '$lib/core/model/checklist.ts';
import type { Mark, Marks, Statement } from '$lib/core/model/checklist.ts';
import { isObject, type Json } from '$lib/core/model/json.ts';
import { readWriter } from './stored-writer.ts';

/** Version 2 has only `id`, `status`, `note`, `at` and `by`, and version 1 only the first three. */
const version = 3;

export interface StoredChecklist {
  marks: Marks;
  /** When each tab that lately wrote did so last, by a random id. One that is missing here was overwritten. */
  writes: Record<string, number>;
}

export const checklistName = (shareId: string): string => `checklist:${shareId}`;

const textOf = (given: Json | undefined): string | undefined =>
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

/** Null when something is stored that this version can't read whole, and so must not overwrite. */
export function readChecklist(area: Area, shareId: string): StoredChecklist | null {
  const text = readStored(area, checklistName(shareId));
  const marks = new Map<string, Mark>();
  if (text === null) return { marks, writes: {} };
  const stored = jsonOf(text);
  if (!isObject(stored) || !Array.isArray(stored.marks)) return null;
  if (![1, 2, version].some((known) => known === stored.version)) return null;
  for (const given of stored.marks) {
    if (!isObject(given) || typeof given.id !== 'string') return null;
    const all = [given, ...[given.others ?? []].flat()].map(statementIn);
    if (!all.every((each) => each !== null)) return null;
    marks.set(given.id, { ...markOf(all[0], all), inFile: given.inFile === true || undefined });
  }
  const writes = Object.entries(isObject(stored.writes) ? stored.writes : {});
  return { marks, writes: Object.fromEntries(writes.map(([tab, at]) => [tab, Number(at)])) };
}

/** Answers whether the browser kept it. */
export function writeChecklist(area: Area, shareId: string, checklist: StoredChecklist): boolean {
  const marks = [...checklist.marks].map(([id, mark]) => ({ id, ...mark }));
  if (marks.length === 0) return writeStored(area, checklistName(shareId), null);
  const stored = { version, writerId: readWriter().id, writes: checklist.writes, marks };
  return writeStored(area, checklistName(shareId), JSON.stringify(stored));
}
