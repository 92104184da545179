import { jsonOf, readStored, writeStored } from '$lib/app/storage/stored.ts';
import { statuses, type Mark, type Marks } from '$lib/core/model/checklist.ts';
import { isObject, type Json } from '$lib/core/model/json.ts';

/** Version 1 is this without `at` and `by`. */
const version = 2;

export const checklistName = (shareId: string): string => `checklist:${shareId}`;

const textOf = (given: Json | undefined): string | undefined =>
  typeof given === 'string' ? given : undefined;

/** Null when something is stored that this version can't read whole, and so must not overwrite. */
export function readMarks(shareId: string): Map<string, Mark> | null {
  const text = readStored('localStorage', checklistName(shareId));
  const marks = new Map<string, Mark>();
  if (text === null) return marks;
  const stored = jsonOf(text);
  if (!isObject(stored) || !Array.isArray(stored.marks)) return null;
  if (stored.version !== 1 && stored.version !== version) return null;
  for (const mark of stored.marks) {
    if (!isObject(mark)) return null;
    const { id, note } = mark;
    const status = statuses.find((known) => known === mark.status);
    if (!status || typeof id !== 'string' || typeof note !== 'string') return null;
    marks.set(id, { status, note, at: textOf(mark.at), by: textOf(mark.by) });
  }
  return marks;
}

export function writeMarks(shareId: string, marks: Marks): boolean {
  const stored = { version, marks: [...marks].map(([id, mark]) => ({ id, ...mark })) };
  const text = marks.size > 0 ? JSON.stringify(stored) : null;
  return writeStored('localStorage', checklistName(shareId), text);
}
