// Importing the package's index would bundle every kind of diff that it has.
import { diffArrays } from 'diff/lib/diff/array.js';

export interface DiffLine {
  text: string;
  role: 'added' | 'removed' | null;
}

/** Past this many changed lines, the two texts are shown whole, one after the other. */
const maxEdits = 1000;

function roleOf({ added, removed }: { added?: boolean; removed?: boolean }): DiffLine['role'] {
  if (added) return 'added';
  return removed ? 'removed' : null;
}

export function differenceOf(before: string, after: string): DiffLine[] {
  const [oldLines = [], newLines = []] = [before, after].map((text) =>
    text.replace(/\r?\n$/, '').split(/\r?\n/),
  );
  const hunks = diffArrays(oldLines, newLines, { maxEditLength: maxEdits }) ?? [
    { value: oldLines, added: false, removed: true },
    { value: newLines, added: true, removed: false },
  ];
  return hunks.flatMap((hunk) =>
    hunk.value.map((text): DiffLine => ({ text, role: roleOf(hunk) })),
  );
}
