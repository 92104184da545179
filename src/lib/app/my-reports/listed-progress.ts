import type { Marks } from '$lib/core/marks/mark.ts';
import { isPartial, type Row, type Share } from '$lib/core/model/share.ts';
import { progressOf } from '$lib/core/plan/progress.ts';
import type { Listing } from './stored-reports.ts';

/** A report's progress as its listing holds it. Pass `rows` if loaded details have added to the share's own rows. */
export function listedProgress(
  share: Share,
  marks: Marks,
  rows: Row[] = share.rows,
): Listing['progress'] {
  return { ...progressOf(rows, marks), isPartial: isPartial(share) };
}
