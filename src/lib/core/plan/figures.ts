import { proofOf } from '../model/finding.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { placeKey, type Known } from './fixes.ts';

/** A count, which is only a lower bound while details that could add to it are lacking. */
export interface Figure {
  count: number;
  isWhole: boolean;
}

/** What a manager asks first. */
export interface Figures {
  findings: number;
  /** Null where no finding names a place, and no details are lacking. */
  places: Figure | null;
  /** How many findings name no place, though all that the service gives of them is here. */
  unplaced: number;
  /** Null where no finding says whether it was proven, and no details are lacking. */
  proven: Figure | null;
  withheld: number;
}

export function* figuresOf(findings: readonly Known[]): Work<Figures> {
  const places = new Set<string>();
  const states = { verified: 0, unverified: 0, withheld: 0, unstated: 0 };
  const unknown = { place: false, proof: false };
  let unplaced = 0;
  for (const { heading, isLacking } of findings) {
    const place = placeKey(heading);
    if (place !== null) places.add(place);
    else if (isLacking) unknown.place = true;
    else unplaced++;
    states[proofOf(heading) ?? 'unstated']++;
    unknown.proof ||= isLacking && !heading.verification;
    yield;
  }
  const isStated = states.verified + states.unverified > 0;
  return {
    findings: findings.length,
    places:
      places.size > 0 || unknown.place ? { count: places.size, isWhole: !unknown.place } : null,
    unplaced,
    proven: isStated || unknown.proof ? { count: states.verified, isWhole: !unknown.proof } : null,
    withheld: states.withheld,
  };
}
