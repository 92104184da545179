// Changes to many marks at once, which the reader can undo.
import { undone } from '$lib/core/checklist/undo.ts';
import { unmarked, type Mark } from '$lib/core/marks/mark.ts';
import type { BulkChange, Change, Checklist } from './checklist.svelte.ts';

export function changeMany(
  checklist: Checklist,
  changes: Change[],
  about: Pick<BulkChange, 'origin' | 'text'>,
): void {
  checklist.sync();
  const before = checklist.marks;
  checklist.change(changes);
  const keys = changes.map(([key]) => key);
  checklist.lastChange = { ...about, keys, before, after: checklist.marks };
}

/** Unmarks every finding. It also removes a stored checklist that can't be read. */
export function clear(checklist: Checklist, text: () => string): void {
  checklist.sync();
  const changes = [...checklist.marks.keys()].map((key): Change => [key, (): Mark => unmarked]);
  changeMany(checklist, changes, { origin: 'checklist', text });
  checklist.dropUnreadable();
}

export function undo(checklist: Checklist): void {
  if (!checklist.lastChange) return;
  const { keys, before, after } = checklist.lastChange;
  const now = Date.now();
  checklist.change(
    keys.map((key) => [key, undone(before.get(key) ?? unmarked, after.get(key) ?? unmarked, now)]),
  );
  checklist.lastChange = undefined;
}
