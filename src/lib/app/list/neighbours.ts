import type { Row } from '$lib/core/model/share.ts';
import type { Arranged } from './arrange.ts';

export interface Neighbours {
  previous?: Row;
  next?: Row;
  /** From 1, or 0 for a finding that the filter leaves out. */
  position: number;
  total: number;
}

/** The rows before and after a finding, or before and after where it would be. Null if the share does not list it. */
export function neighboursOf(key: string, { rows, order, sorted }: Arranged): Neighbours | null {
  const indexIn = (list: Row[]): number => list.findIndex((row) => row.key === key);
  const all = indexIn(order) < 0 ? sorted : order;
  const at = indexIn(all);
  if (at < 0) return null;
  const shown = new Set(rows);
  return {
    previous: all
      .slice(0, at)
      .reverse()
      .find((row) => shown.has(row)),
    next: all.slice(at + 1).find((row) => shown.has(row)),
    position: indexIn(rows) + 1,
    total: rows.length,
  };
}
