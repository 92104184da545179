import type { Marks } from '../marks/mark.ts';
import { proofOf } from '../model/finding.ts';
import { ranks, type Rank } from '../model/severity.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { harmOrderOf } from '../weakness/kinds.ts';
import type { Known } from './fixes.ts';
import { isOpen, progressOf, type Progress } from './progress.ts';

/** A count, which is only a lower bound while details that could add to it are lacking. */
interface Figure {
  count: number;
  isWhole: boolean;
}

/** What a manager asks first. */
export interface Figures {
  progress: Progress;
  /** The key of the most harmful kind of flaw among the worst and the unrated that are open. A lone finding's, open or not. */
  mostHarmful: string | null;
  /** Null where no finding says whether it was proven, and no details are lacking. */
  proven: Figure | null;
  withheld: number;
}

export function* figuresOf(findings: readonly Known[], marks: Marks): Work<Figures> {
  const states = { verified: 0, unverified: 0, withheld: 0, unstated: 0 };
  /** Of each severity, its most harmful open finding. */
  const harmful = new Map<Rank, { key: string; harm: number }>();
  let isProofLacking = false;
  for (const { key, heading, isLacking } of findings) {
    states[proofOf(heading) ?? 'unstated']++;
    isProofLacking ||= isLacking && !heading.verification;
    const [{ rank }, harm] = [heading.severity, harmOrderOf(heading.cwes)];
    const known = harmful.get(rank);
    if (isOpen(key, heading, marks) && (!known || harm < known.harm))
      harmful.set(rank, { key, harm });
    yield;
  }
  const rank = ranks.find((each) => each !== 'unknown' && harmful.has(each));
  const [rated, unrated] = [rank && harmful.get(rank), harmful.get('unknown')];
  const mayBeWorse = rank !== 'critical' && unrated && unrated.harm < (rated?.harm ?? Infinity);
  const isStated = states.verified + states.unverified > 0;
  return {
    progress: progressOf(
      findings.map(({ key, heading: { severity, status } }) => ({ key, severity, status })),
      marks,
    ),
    mostHarmful: (findings.length === 1 ? findings[0] : mayBeWorse ? unrated : rated)?.key ?? null,
    proven:
      isStated || isProofLacking ? { count: states.verified, isWhole: !isProofLacking } : null,
    withheld: states.withheld,
  };
}
