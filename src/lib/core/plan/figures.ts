import type { Marks } from '../marks/mark.ts';
import { proofOf } from '../model/finding.ts';
import { ranks, type Rank } from '../model/severity.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { harmOrderOf } from '../weakness/kinds.ts';
import type { PlanFinding } from './fixes.ts';
import { isOpen, progressOf, type Progress } from './progress.ts';

/** A count. Unless `isWhole`, it is only a lower bound, because missing details could add to it. */
interface Figure {
  count: number;
  isWhole: boolean;
}

/** The figures that the landing page and the Summary open with. */
export interface Figures {
  progress: Progress;
  /**
   * The key of the open finding that has the worst severity and, within that, the most harmful kind of flaw. An unrated
   * finding may take its place. In a report of one finding it is that finding, open or not.
   */
  mostHarmful: string | null;
  /** Null where no finding says whether it was proven, and no details are lacking. */
  proven: Figure | null;
  withheld: number;
}

/** Of each severity, the open finding with the most harmful kind of flaw. A lower `harm` is worse. */
type HarmfulByRank = Map<Rank, { key: string; harm: number }>;

function mostHarmfulIn(harmful: HarmfulByRank): string | null {
  const rank = ranks.find((each) => each !== 'unknown' && harmful.has(each));
  const rated = rank && harmful.get(rank);
  const unrated = harmful.get('unknown');
  // An unrated finding of a more harmful kind may be worse than anything below Critical.
  if (unrated && rank !== 'critical' && unrated.harm < (rated?.harm ?? Infinity))
    return unrated.key;
  return rated?.key ?? null;
}

export function* figuresOf(findings: readonly PlanFinding[], marks: Marks): Work<Figures> {
  const states = { verified: 0, unverified: 0, withheld: 0, unstated: 0 };
  const harmful: HarmfulByRank = new Map();
  let isProofLacking = false;
  for (const { key, heading, isLacking } of findings) {
    states[proofOf(heading) ?? 'unstated']++;
    isProofLacking ||= isLacking && !heading.verification;
    const [{ rank }, harm] = [heading.severity, harmOrderOf(heading.cwes)];
    const worst = harmful.get(rank);
    if (isOpen(key, heading, marks) && (!worst || harm < worst.harm))
      harmful.set(rank, { key, harm });
    yield;
  }
  const only = findings.length === 1 ? findings[0] : undefined;
  const isStated = states.verified + states.unverified > 0;
  return {
    progress: progressOf(
      findings.map(({ key, heading: { severity, status } }) => ({ key, severity, status })),
      marks,
    ),
    mostHarmful: only ? only.key : mostHarmfulIn(harmful),
    proven:
      isStated || isProofLacking ? { count: states.verified, isWhole: !isProofLacking } : null,
    withheld: states.withheld,
  };
}
