import type { Row } from '$lib/core/model/share.ts';
import type { Arranged } from './arrange.ts';
import type { RowGroup } from './groups.ts';

/** One line of the list: a finding's row, or a group's heading if there is no `row`. */
export interface Line {
  row?: Row;
  group?: RowGroup;
  /** The row's group is collapsed. */
  isFolded?: boolean;
}

/** Flattens the groups into lines. An empty group gets no heading, and nor does a fix of one finding. */
export function linesOf({ rows, groups }: Arranged, isOpen: (group: RowGroup) => boolean): Line[] {
  if (!groups) return rows.map((row) => ({ row }));
  return groups.flatMap((group): Line[] => {
    const minRowsForHeading = group.by === 'fix' ? 2 : 1;
    if (group.rows.length < minRowsForHeading) return group.rows.map((row) => ({ row }));
    const isFolded = !isOpen(group);
    return [{ group }, ...group.rows.map((row) => ({ row, group, isFolded }))];
  });
}
