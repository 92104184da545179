import { proofOf } from '../model/finding.ts';
import { isClosed } from '../model/service-status.ts';
import { ranks, type Rank } from '../model/severity.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { harmOrderOf } from '../weakness/kinds.ts';
import type { Known } from './fixes.ts';

/** A count, which is only a lower bound while details that could add to it are lacking. */
export interface Figure {
  count: number;
  isWhole: boolean;
}

/** What a manager asks first. */
export interface Figures {
  findings: number;
  /** Those that the service has closed. */
  closed: number;
  /** The worst severity among the others. Null if there is none, or if one that is unrated may be worse. */
  worst: { rank: Rank; count: number } | null;
  /** The key of the most harmful kind of flaw among the worst and the unrated. */
  mostHarmful: string | null;
  /** Null where no finding says whether it was proven, and no details are lacking. */
  proven: Figure | null;
  withheld: number;
}

export function* figuresOf(findings: readonly Known[]): Work<Figures> {
  const states = { verified: 0, unverified: 0, withheld: 0, unstated: 0 };
  const open = new Map<Rank, { count: number; key: string; harm: number }>();
  let [closed, isProofLacking] = [0, false];
  for (const { key, heading, isLacking } of findings) {
    states[proofOf(heading) ?? 'unstated']++;
    isProofLacking ||= isLacking && !heading.verification;
    const [{ rank }, harm] = [heading.severity, harmOrderOf(heading.cwes)];
    const known = open.get(rank) ?? { count: 0, key, harm };
    if (isClosed(heading.status)) closed++;
    else open.set(rank, { ...(harm < known.harm ? { key, harm } : known), count: known.count + 1 });
    yield;
  }
  const rank = ranks.find((each) => each !== 'unknown' && open.has(each));
  const [rated, unrated] = [rank && open.get(rank), open.get('unknown')];
  const isSure = rank === 'critical' || !unrated;
  const mostHarmful = !isSure && unrated.harm < (rated?.harm ?? Infinity) ? unrated : rated;
  const isStated = states.verified + states.unverified > 0;
  return {
    findings: findings.length,
    closed,
    worst: rank && rated && isSure ? { rank, count: rated.count } : null,
    mostHarmful: mostHarmful?.key ?? null,
    proven:
      isStated || isProofLacking ? { count: states.verified, isWhole: !isProofLacking } : null,
    withheld: states.withheld,
  };
}
