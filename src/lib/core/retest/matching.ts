// Pairs the findings of two scans: first those that are sure, and then the rest by their score.
import type { Basis } from '../pairing/basis.ts';
import { groupsBy } from '../plan/fixes.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { indexOf, type Indexed } from './candidates.ts';
import { cluesOf } from './clues.ts';
import { reasonsOf, scoreOf, Vocabulary } from './similarity.ts';
import { doIdsHold, takeSurePairs } from './sure-pairs.ts';
import { isPlaced, likeness, type Pairable } from './traits.ts';

export interface Match<Before, Now> extends Basis {
  before: Before;
  now: Now;
}

export interface Matching<Before, Now> {
  matches: Match<Before, Now>[];
  /** Earlier findings that fit a later one about as well as the one that it was given to. */
  rivals: Set<Before>;
}

/** The least score of a pair, the least of a plausible successor, and how near a rival's comes to the winner's. */
const [likely, possible, margin] = [2, -2, 1];
const mostCandidates = 16;

interface Profiled<T> extends Indexed {
  known: T;
}

const inOrder = <T extends Pairable>(side: T[]): T[] =>
  [...side].sort((a, b) => (a.traits.line ?? 0) - (b.traits.line ?? 0));

/** Counts the tokens of a whole scan, which tells boilerplate from what is rare, and keeps those of the findings that are left. */
function* profilesOf<T extends Pairable>(
  all: T[],
  left: Set<T>,
  vocabulary: Vocabulary,
  idsHold: boolean,
): Work<Profiled<T>[]> {
  const profiles: Profiled<T>[] = [];
  for (const alike of yield* groupsBy(all, ({ traits }) => JSON.stringify(likeness(traits))))
    for (const [at, known] of alike.entries()) {
      const { traits } = known;
      const isOrdered = traits.line !== null && alike.length >= (traits.lookalikes ?? 1);
      const order = isOrdered && alike.length > 1 ? `${at}/${alike.length}` : null;
      const tokens = vocabulary.add(cluesOf(known, order, idsHold));
      const detail = isPlaced(traits) ? 'placed' : traits.category ? 'unplaced' : 'bare';
      if (left.has(known)) profiles.push({ known, tokens, line: traits.line, detail });
      yield;
    }
  return profiles;
}

/** Takes the best pairs first. A finding whose candidates all went to others looks again among those that are left. */
function* bestPairs<A, B>(earlier: Profiled<A>[], later: Profiled<B>[]): Work<Matching<A, B>> {
  const matching: Matching<A, B> = { matches: [], rivals: new Set() };
  const [free, winning] = [new Set(later), new Map<Profiled<B>, number>()];
  for (let seeking = earlier; seeking.length > 0 && free.size > 0;) {
    const candidatesOf = yield* indexOf(free, seeking);
    const scored: { one: Profiled<A>; other: Profiled<B>; score: number }[] = [];
    for (const one of seeking) {
      const all = [...candidatesOf(one)].map((other) => ({
        one,
        other,
        score: scoreOf(one, other),
      }));
      const plausible = all.filter(({ score }) => score > possible);
      yield void scored.push(
        ...plausible.sort((a, b) => b.score - a.score).slice(0, mostCandidates),
      );
    }
    const unpaired = new Set(scored.map(({ one }) => one));
    // A sort can't be done in slices, so it sorts the few scores and not the many pairs.
    const equals = yield* groupsBy(scored, ({ score }) => score.toFixed(2));
    for (const { one, other, score } of equals.sort(([a], [b]) => b.score - a.score).flat()) {
      yield;
      if (!unpaired.has(one)) continue;
      const best = winning.get(other);
      if (best !== undefined) {
        if (best < likely || score >= best - margin) matching.rivals.add(one.known);
        continue;
      }
      const certainty = score >= likely ? 'likely' : 'possible';
      matching.matches.push({
        before: one.known,
        now: other.known,
        certainty,
        reasons: reasonsOf(one, other),
      });
      winning.set(other, score);
      free.delete(other);
      unpaired.delete(one);
    }
    seeking = [...unpaired];
  }
  for (const { before } of matching.matches) matching.rivals.delete(before);
  return matching;
}

/** Pairs each finding with at most one of the other scan. */
export function* matchingOf<Before extends Pairable, Now extends Pairable>(
  before: Before[],
  now: Now[],
): Work<Matching<Before, Now>> {
  const [older, newer] = [inOrder(before), inOrder(now)];
  const [earlier, later] = [new Set(older), new Set(newer)];
  const idsHold = yield* doIdsHold(before, now);
  const sure = (yield* takeSurePairs(earlier, later, idsHold)).map(
    ([one, other]): Match<Before, Now> => ({ before: one, now: other, certainty: 'sure' }),
  );
  if (earlier.size === 0 || later.size === 0) return { matches: sure, rivals: new Set() };

  const vocabulary = new Vocabulary();
  const { matches, rivals } = yield* bestPairs(
    yield* profilesOf(older, earlier, vocabulary, idsHold),
    yield* profilesOf(newer, later, vocabulary, idsHold),
  );
  return { matches: [...sure, ...matches], rivals };
}
