// Pairs the findings of two scans. A rescan may renew every id, move every line and use another host, so no one field
// will do. The sure pairs are taken first, and the rest are paired by their similarity score.
import type { Basis } from '../pairing/basis.ts';
import { groupsBy } from '../time-slicing/groups.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { buildIndex, type Indexed } from './candidates.ts';
import { cluesOf } from './clues.ts';
import { reasonsOf, scoreOf, Vocabulary } from './similarity.ts';
import { areIdsStable, takeSurePairs } from './sure-pairs.ts';
import { isPlaced, lookalikeKey, type Pairable, type Traits } from './traits.ts';

export interface Match<Before, Now> extends Basis {
  before: Before;
  now: Now;
}

export interface Matching<Before, Now> {
  matches: Match<Before, Now>[];
  /** Unpaired earlier findings that fit a later finding about as well as the earlier finding that won it. */
  rivals: Set<Before>;
}

/** A match is `likely` from this score up. */
const likelyScore = 2;
/** A match that is not `likely` is `possible` above this score. */
const possibleScore = -2;
/** A finding that loses a likely match by no more than this is a rival. */
const rivalMargin = 1;
const mostCandidates = 16;

interface Profiled<T> extends Indexed {
  item: T;
}

const sortedByLine = <T extends Pairable>(side: T[]): T[] =>
  [...side].sort((a, b) => (a.traits.line ?? 0) - (b.traits.line ?? 0));

function detailOf(traits: Traits): Indexed['detail'] {
  if (isPlaced(traits)) return 'placed';
  return traits.category ? 'unplaced' : 'bare';
}

/** Profiles the unpaired findings. The tokens of the whole scan are counted, to tell boilerplate from what is rare. */
function* profilesOf<T extends Pairable>(
  all: T[],
  unpaired: Set<T>,
  vocabulary: Vocabulary,
  idsAreStable: boolean,
): Work<Profiled<T>[]> {
  const profiles: Profiled<T>[] = [];
  for (const alike of yield* groupsBy(all, lookalikeKey))
    for (const [at, item] of alike.entries()) {
      const { traits } = item;
      const isOrderKnown = traits.line !== null && alike.length >= (traits.lookalikes ?? 1);
      const order = isOrderKnown && alike.length > 1 ? `${at}/${alike.length}` : null;
      const tokens = vocabulary.add(cluesOf(item, order, idsAreStable));
      if (unpaired.has(item))
        profiles.push({ item, tokens, line: traits.line, detail: detailOf(traits) });
      yield;
    }
  return profiles;
}

interface ScoredPair<A, B> {
  one: Profiled<A>;
  other: Profiled<B>;
  score: number;
}

/** Scores each earlier finding against its candidates, and returns its best few plausible pairs. */
function* plausiblePairs<A, B>(
  earlier: Profiled<A>[],
  later: Iterable<Profiled<B>>,
): Work<ScoredPair<A, B>[]> {
  const candidatesOf = yield* buildIndex(later, earlier);
  const pairs: ScoredPair<A, B>[] = [];
  for (const one of earlier) {
    const best = [...candidatesOf(one)]
      .map((other) => ({ one, other, score: scoreOf(one, other) }))
      .filter(({ score }) => score > possibleScore)
      .sort((a, b) => b.score - a.score)
      .slice(0, mostCandidates);
    yield void pairs.push(...best);
  }
  return pairs;
}

/**
 * Takes pairs greedily, best score first. An earlier finding whose candidates all went to others tries again in the
 * next round, among the later findings that are left.
 */
function* bestPairs<A, B>(earlier: Profiled<A>[], later: Profiled<B>[]): Work<Matching<A, B>> {
  const matching: Matching<A, B> = { matches: [], rivals: new Set() };
  const free = new Set(later);
  const winningScores = new Map<Profiled<B>, number>();
  let seeking = earlier;
  while (seeking.length > 0 && free.size > 0) {
    const scored = yield* plausiblePairs(seeking, free);
    const unpaired = new Set(scored.map(({ one }) => one));
    // A sort can't be time-sliced, so this sorts the few groups of equal scores and not the many pairs.
    const ties = yield* groupsBy(scored, ({ score }) => score.toFixed(2));
    for (const { one, other, score } of ties.sort(([a], [b]) => b.score - a.score).flat()) {
      yield;
      if (!unpaired.has(one)) continue;
      const best = winningScores.get(other);
      if (best !== undefined) {
        if (best < likelyScore || score >= best - rivalMargin) matching.rivals.add(one.item);
        continue;
      }
      matching.matches.push({
        before: one.item,
        now: other.item,
        certainty: score >= likelyScore ? 'likely' : 'possible',
        reasons: reasonsOf(one, other),
      });
      winningScores.set(other, score);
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
  const [older, newer] = [sortedByLine(before), sortedByLine(now)];
  const [earlier, later] = [new Set(older), new Set(newer)];
  const idsAreStable = yield* areIdsStable(before, now);
  const sure = (yield* takeSurePairs(earlier, later, idsAreStable)).map(
    ([one, other]): Match<Before, Now> => ({ before: one, now: other, certainty: 'sure' }),
  );
  if (earlier.size === 0 || later.size === 0) return { matches: sure, rivals: new Set() };

  const vocabulary = new Vocabulary();
  const { matches, rivals } = yield* bestPairs(
    yield* profilesOf(older, earlier, vocabulary, idsAreStable),
    yield* profilesOf(newer, later, vocabulary, idsAreStable),
  );
  return { matches: [...sure, ...matches], rivals };
}
