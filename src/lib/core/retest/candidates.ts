// An index from tokens to findings, so that each finding is scored against a few others and not against all.
import type { Work } from '../time-slicing/slicer.ts';
import type { Profile, Token } from './similarity.ts';

export interface Indexed extends Profile {
  /** Findings that say equally little are indexed together, or those that say more would crowd them out. */
  detail: 'placed' | 'unplaced' | 'bare';
}

/** The findings that have one token. */
interface Posting<T> {
  findings: T[];
  /** How many seekers have the token, and how many of them have asked so far. */
  seekers: number;
  asked: number;
}

/** How many findings one clue may bring. */
const perClue = 8;

/** Every finding is also under null, for a pair that has no token in common and nothing against it. */
const cluesOf = ({ tokens }: Profile): (Token | null)[][] => [[null], ...tokens];

/** Of a long list, each seeker gets the part that is as far down as it stands among the seekers. */
function shareOf<T>(posting: Posting<T>, count: number): T[] {
  const { findings, seekers } = posting;
  const middle = Math.floor(((posting.asked++ + 0.5) / seekers) * findings.length);
  const from = Math.max(0, Math.min(middle - (count >> 1), findings.length - count));
  return findings.slice(from, from + count);
}

/** Answers a function that gives a seeker's candidates. Call it once for each, in their order. */
export function* indexOf<T extends Indexed>(
  findings: Iterable<T>,
  seekers: Profile[],
): Work<(seeker: Profile) => Set<T>> {
  const indexes = new Map<Indexed['detail'], Map<Token | null, Posting<T>>>();
  for (const finding of findings) {
    const index = indexes.get(finding.detail) ?? new Map<Token | null, Posting<T>>();
    indexes.set(finding.detail, index);
    for (const token of cluesOf(finding).flat())
      if (!index.get(token)?.findings.push(finding))
        index.set(token, { findings: [finding], seekers: 0, asked: 0 });
    yield;
  }
  const postingsOf = (seeker: Profile): Posting<T>[][] =>
    [...indexes.values()].flatMap((index) =>
      cluesOf(seeker).map((tokens) => tokens.flatMap((token) => index.get(token) ?? [])),
    );
  for (const seeker of seekers) {
    for (const posting of postingsOf(seeker).flat()) posting.seekers++;
    yield;
  }
  return (seeker) => {
    const found = new Set<T>();
    for (const postings of postingsOf(seeker)) {
      let room = perClue;
      // The rarest token first.
      for (const posting of postings.sort((a, b) => a.findings.length - b.findings.length))
        for (const finding of shareOf(posting, room)) {
          found.add(finding);
          room--;
        }
    }
    return found;
  };
}
