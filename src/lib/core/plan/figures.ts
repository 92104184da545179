import { proofOf, type Heading } from '../model/finding.ts';
import { isClosed } from '../model/service-status.ts';
import { compareRanks, type Rank } from '../model/severity.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { weaknessKinds, weaknessOf } from '../weakness/kinds.ts';
import type { Known } from './fixes.ts';

/** A count, which is only a lower bound while details that could add to it are lacking. */
export interface Figure {
  count: number;
  isWhole: boolean;
}

/** What a manager asks first. */
export interface Figures {
  findings: number;
  /** Of the findings that the service has not closed, those of the worst severity, and the most harmful of them. */
  worst: { rank: Rank; count: number; key: string } | null;
  /** Null where no finding says whether it was proven, and no details are lacking. */
  proven: Figure | null;
  withheld: number;
}

/** Lower is worse. A kind that is not known comes last, since nothing can be said of it. */
function harmOf({ cwes }: Heading): number {
  const kind = weaknessOf(cwes);
  return kind ? weaknessKinds.indexOf(kind) : weaknessKinds.length;
}

export function* figuresOf(findings: readonly Known[]): Work<Figures> {
  const states = { verified: 0, unverified: 0, withheld: 0, unstated: 0 };
  let isProofLacking = false;
  let worst: Figures['worst'] = null;
  let worstHarm = Infinity;
  for (const { key, heading, isLacking } of findings) {
    states[proofOf(heading) ?? 'unstated']++;
    isProofLacking ||= isLacking && !heading.verification;
    yield;
    const { rank } = heading.severity;
    if (rank === 'unknown' || isClosed(heading.status)) continue;
    if (!worst || compareRanks(rank, worst.rank) < 0)
      [worst, worstHarm] = [{ rank, count: 0, key }, Infinity];
    if (rank !== worst.rank) continue;
    worst.count++;
    if (harmOf(heading) < worstHarm) [worst.key, worstHarm] = [key, harmOf(heading)];
  }
  const isStated = states.verified + states.unverified > 0;
  return {
    findings: findings.length,
    worst,
    proven:
      isStated || isProofLacking ? { count: states.verified, isWhole: !isProofLacking } : null,
    withheld: states.withheld,
  };
}
