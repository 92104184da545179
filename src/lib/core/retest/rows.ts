// A row of a retest for each finding, with the reader's mark on it and when it was first seen.
import type { Mark, Marks } from '../marks/mark.ts';
import { momentOf, type Moment } from '../model/moment.ts';
import type { Basis, Certainty } from '../pairing/basis.ts';
import type { Change, Compared, Comparison, Scan } from './comparison.ts';
import { trailOf } from './history.ts';

export interface RetestRow {
  /** As it is now, or as it was if it is gone. */
  entry: Compared;
  /** The scan that `entry` is of. */
  scan: Scan;
  before?: Compared;
  isDoubtful: boolean;
  /** Why it is, or could be, the earlier one, where that is not sure. */
  why?: string;
  changes: Change[];
  mark: Mark | undefined;
  /** The date of the oldest scan that has it, and how sure the pairs are that lead there. */
  firstSeen: { at: Moment; certainty: Certainty };
}

/** A share that was read more than once may have changed since it was made, so it goes by when it was read. */
function dateOf({ snapshot, share }: Scan, scans: Scan[]): Moment {
  const readings = scans.filter((other) => other.snapshot.shareId === snapshot.shareId);
  return (readings.length === 1 && share.createdAt) || momentOf(snapshot.share.receivedAt);
}

/** One share has one checklist, in which an id that has passed to another finding still bears the first one's mark. */
function markedIn(scans: Scan[], marksOf: (scan: Scan) => Marks): Map<Compared, Mark> {
  const left = new Map(scans.map((scan) => [scan.snapshot.shareId, new Map(marksOf(scan))]));
  const marked = new Map<Compared, Mark>();
  for (const { snapshot, findings } of scans) {
    const marks = left.get(snapshot.shareId);
    for (const entry of marks?.size ? findings : []) {
      const mark = marks?.get(entry.key);
      if (mark) marked.set(entry, mark);
      marks?.delete(entry.key);
    }
  }
  return marked;
}

export function rowsOf(
  { scans, newer, sightings, findings }: Comparison,
  marksOf: (scan: Scan) => Marks,
  whyOf: (basis: Basis) => string,
): Record<keyof Comparison['findings'], RetestRow[]> {
  const marked = markedIn(scans, marksOf);

  function alone(entry: Compared): RetestRow {
    const trail = trailOf(entry, sightings);
    const { scan: first = newer, certainty = 'sure' } = trail.at(-1) ?? {};
    // An earlier finding's mark says nothing of one that is not paired with it.
    const [mark] = trail.flatMap(
      (each) => (each.certainty !== 'possible' && marked.get(each.entry)) || [],
    );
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
  const paired = (
    match: Basis & { before: Compared; now: Compared; changes?: Change[] },
  ): RetestRow => ({
    ...alone(match.now),
    before: match.before,
    isDoubtful: match.certainty === 'likely',
    why: match.certainty === 'sure' ? undefined : whyOf(match),
    changes: match.changes ?? [],
  });
  return {
    back: findings.back.map(paired),
    present: findings.present.map(paired),
    unclear: findings.unclear.map((each) => (each.now ? paired(each) : alone(each.before))),
    gone: findings.gone.map(alone),
    added: findings.added.map(alone),
  };
}
