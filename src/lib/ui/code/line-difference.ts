// The package's index would bring every kind of difference with it.
import { diffArrays } from 'diff/lib/diff/array.js';

export interface DiffLine {
  text: string;
  role: 'added' | 'removed' | null;
}

/** Past this many changed lines, the two texts are shown whole, one after the other. */
const maxEdits = 1000;

export function differenceOf(before: string, after: string): DiffLine[] {
  const [old = [], now = []] = [before, after].map((text) =>
    text.replace(/\r?\n$/, '').split(/\r?\n/),
  );
  const parts = diffArrays(old, now, { maxEditLength: maxEdits }) ?? [
    { value: old, added: false, removed: true },
    { value: now, added: true, removed: false },
  ];
  return parts.flatMap(({ value, added, removed }) =>
    value.map((text): DiffLine => ({ text, role: added ? 'added' : removed ? 'removed' : null })),
  );
}
