// Changes to many marks at once, which the reader can take back.
import { unmarked, type Mark } from '$lib/core/model/checklist.ts';
import type { BulkChange, Checklist } from './checklist.svelte.ts';

type Change = readonly [key: string, change: Partial<Mark>];

const isSame = (a = unmarked, b = unmarked): boolean => a.status === b.status && a.note === b.note;

/** The whole of a mark, so that nothing of the one that it replaces stays. */
export const whole = (mark = unmarked): Mark => ({ at: undefined, by: undefined, ...mark });

export function changeMany(
  checklist: Checklist,
  changes: Change[],
  about: Pick<BulkChange, 'origin' | 'text'>,
): void {
  checklist.read();
  const before = checklist.marks;
  checklist.change(changes);
  const keys = changes.map(([key]) => key);
  checklist.lastChange = { ...about, keys, before, after: checklist.marks };
}

/** Also drops a stored checklist that can't be read. */
export function clear(checklist: Checklist, text: () => string): void {
  checklist.read();
  const changes = [...checklist.marks.keys()].map((key): Change => [key, unmarked]);
  changeMany(checklist, changes, { origin: 'checklist', text });
  if (checklist.problem) checklist.write();
}

/** A mark that was changed again since stays as it is. */
export function undo(checklist: Checklist): void {
  if (!checklist.lastChange) return;
  const { keys, before, after } = checklist.lastChange;
  checklist.read();
  const untouched = keys.filter((key) => isSame(checklist.marks.get(key), after.get(key)));
  checklist.change(untouched.map((key) => [key, whole(before.get(key))]));
  checklist.lastChange = undefined;
}
