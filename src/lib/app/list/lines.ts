import type { Row } from '$lib/core/model/share.ts';
import type { Arranged } from './arrange.ts';
import type { RowGroup } from './groups.ts';

/** A finding's row, or with no row the head of its group. */
export interface Line {
  row?: Row;
  group?: RowGroup;
  /** Its group is closed. */
  isFolded?: boolean;
}

/** A fix of one finding needs no head. */
export function linesOf({ rows, groups }: Arranged, isOpen: (group: RowGroup) => boolean): Line[] {
  if (!groups) return rows.map((row) => ({ row }));
  return groups.flatMap((group): Line[] => {
    if (group.rows.length < (group.by === 'fix' ? 2 : 1)) return group.rows.map((row) => ({ row }));
    const isFolded = !isOpen(group);
    return [{ group }, ...group.rows.map((row) => ({ row, group, isFolded }))];
  });
}
