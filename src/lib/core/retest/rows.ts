// Makes a retest's rows: one for each finding, with the reader's mark and the date that it was first seen.
import type { Mark, Marks } from '../marks/mark.ts';
import { momentOf, type Moment } from '../model/moment.ts';
import type { Basis, Certainty } from '../pairing/basis.ts';
import type { Change, ScanFinding, Comparison, Scan } from './comparison.ts';
import { trailOf } from './history.ts';

export interface RetestRow {
  /** The finding in the latest scan, or in the scan before if it has no match there. */
  entry: ScanFinding;
  /** The scan that `entry` belongs to. */
  scan: Scan;
  before?: ScanFinding;
  isDoubtful: boolean;
  /** Why the finding is, or could be, the same as `before`. A sure pair has none. */
  why?: string;
  changes: Change[];
  mark: Mark | undefined;
  /** The date of the oldest scan that has the finding, and the weakest certainty of the matches that lead there. */
  firstSeen: { at: Moment; certainty: Certainty };
}

/**
 * When a scan's share was made. A share that was read more than once may have changed, so each read has its own date.
 */
function dateOf({ snapshot, share }: Scan, scans: Scan[]): Moment {
  const reads = scans.filter((other) => other.snapshot.shareId === snapshot.shareId);
  if (reads.length === 1 && share.createdAt) return share.createdAt;
  return momentOf(snapshot.share.receivedAt);
}

/**
 * Gives each mark to the oldest finding that has its key. Several scans of one share use one checklist, and if an id
 * has passed to another finding, the mark under that id was still made on the first.
 */
function marksByFinding(scans: Scan[], marksOf: (scan: Scan) => Marks): Map<ScanFinding, Mark> {
  const unassigned = new Map(scans.map((scan) => [scan.snapshot.shareId, new Map(marksOf(scan))]));
  const marked = new Map<ScanFinding, Mark>();
  for (const { snapshot, findings } of scans) {
    const marks = unassigned.get(snapshot.shareId);
    if (!marks?.size) continue;
    for (const entry of findings) {
      const mark = marks.get(entry.key);
      if (mark) marked.set(entry, mark);
      marks.delete(entry.key);
    }
  }
  return marked;
}

export function rowsOf(
  { scans, newer, sightings, findings }: Comparison,
  marksOf: (scan: Scan) => Marks,
  whyOf: (basis: Basis) => string,
): Record<keyof Comparison['findings'], RetestRow[]> {
  const marked = marksByFinding(scans, marksOf);

  function rowFor(entry: ScanFinding): RetestRow {
    const trail = trailOf(entry, sightings);
    const { scan: first = newer, certainty = 'sure' } = trail.at(-1) ?? {};
    // The newest mark on the trail. A match that is only `possible` is not a pair, so no mark is taken across it.
    const [mark] = trail
      .filter((step) => step.certainty !== 'possible')
      .flatMap((step) => marked.get(step.entry) ?? []);
    const firstSeen = { at: dateOf(first, scans), certainty };
    return {
      entry,
      scan: trail[0]?.scan ?? newer,
      isDoubtful: false,
      changes: [],
      mark,
      firstSeen,
    };
  }
  const pairedRow = (
    match: Basis & { before: ScanFinding; now: ScanFinding; changes?: Change[] },
  ): RetestRow => ({
    ...rowFor(match.now),
    before: match.before,
    isDoubtful: match.certainty === 'likely',
    why: match.certainty === 'sure' ? undefined : whyOf(match),
    changes: match.changes ?? [],
  });
  return {
    back: findings.back.map(pairedRow),
    present: findings.present.map(pairedRow),
    unclear: findings.unclear.map((each) => (each.now ? pairedRow(each) : rowFor(each.before))),
    gone: findings.gone.map(rowFor),
    added: findings.added.map(rowFor),
  };
}
