import type { Work } from '../time-slicing/slicer.ts';
import { doubtfulRules, mayShareId, sureRules, type Rule, type SureRule } from './evidence.ts';
import type { Traits } from './traits.ts';

export interface Match<Before, Now> {
  before: Before;
  now: Now;
  /** Otherwise it is only the likeliest pairing. */
  isSure: boolean;
}

interface Known {
  traits: Traits;
}
type Pairing = <A extends Known, B extends Known>(before: A[], now: B[]) => [A, B][];

const lineOf = (known: Known | undefined): number => known?.traits.line ?? 0;

function* candidatesOf<T extends Known>(side: Set<T>, { key }: Rule): Work<Map<string, T[]>> {
  const groups = new Map<string, T[]>();
  for (const known of side) {
    const parts = key(known.traits);
    const name = parts && JSON.stringify(parts);
    yield void (name === null || groups.get(name)?.push(known) || groups.set(name, [known]));
  }
  return groups;
}

/** All of the candidates, or none. */
const surePairs =
  ({ accepts = () => true, byId, takesUnmoved }: SureRule): Pairing =>
  (before, now) => {
    if (before.length !== now.length || (before.length > 1 && !takesUnmoved)) return [];
    const ids = new Set(before.map(({ traits }) => traits.id));
    const pairs = before.flatMap((one, at) => {
      const other = now[at];
      if (!other) return [];
      const [a, b] = [one.traits, other.traits];
      const isUnmoved = a.line === b.line && (at === 0 || lineOf(before[at - 1]) !== lineOf(one));
      // An id that has gone to a neighbour's line says that the lines mislead.
      const isCrossed = b.id !== null && b.id !== a.id && ids.has(b.id);
      const isAlone = byId || (a.lookalikes ?? 1) <= before.length;
      const holds = accepts(a, b) && isAlone && !isCrossed && (isUnmoved || !takesUnmoved);
      return holds ? [[one, other] satisfies [unknown, unknown]] : [];
    });
    return pairs.length === before.length ? pairs : [];
  };

/** In the order of their lines. Where one side has more, those are passed over that fit worst. */
const likeliestPairs =
  ({ accepts = () => true }: Rule): Pairing =>
  (before, now) => {
    const pairs: [(typeof before)[number], (typeof now)[number]][] = [];
    let [i, j] = [0, 0];
    const distance = (a: number, b: number): number => {
      const [one, other] = [before[a], now[b]];
      const fits = one && other && accepts(one.traits, other.traits);
      return fits ? Math.abs(lineOf(one) - lineOf(other)) : Infinity;
    };
    for (let one, other; (one = before[i]) && (other = now[j]);) {
      const surplus = before.length - i - (now.length - j);
      if (surplus > 0 && distance(i + 1, j) < distance(i, j)) i++;
      else if (surplus < 0 && distance(i, j + 1) < distance(i, j)) j++;
      else if (accepts(one.traits, other.traits)) {
        pairs.push([one, other]);
        [i, j] = [i + 1, j + 1];
      } else if (lineOf(one) <= lineOf(other)) i++;
      else j++;
    }
    return pairs;
  };

function* doIdsHold(before: Known[], now: Known[]): Work<boolean> {
  const byId = new Map<string | null, Traits | null>();
  // An id that one scan uses twice proves nothing either way.
  for (const { traits } of before)
    yield void byId.set(traits.id, byId.has(traits.id) ? null : traits);
  byId.delete(null);
  for (const { traits } of now) {
    const earlier = byId.get(traits.id);
    if (earlier && !mayShareId(earlier, traits)) return false;
    yield;
  }
  return true;
}

/** Pairs each finding with at most one of the other scan. Each rule sees only what the earlier ones left. */
export function* matchesOf<Before extends Known, Now extends Known>(
  before: Before[],
  now: Now[],
): Work<Match<Before, Now>[]> {
  const byLine = <T extends Known>(side: T[]): Set<T> =>
    new Set([...side].sort((a, b) => lineOf(a) - lineOf(b)));
  const [earlier, later] = [byLine(before), byLine(now)];
  const matches: Match<Before, Now>[] = [];

  function* apply(rule: Rule, pairsOf: Pairing, isSure: boolean): Work<void> {
    const rivals = yield* candidatesOf(earlier, rule);
    for (const [name, group] of yield* candidatesOf(later, rule)) {
      for (const [one, other] of pairsOf(rivals.get(name) ?? [], group)) {
        matches.push({ before: one, now: other, isSure });
        earlier.delete(one);
        later.delete(other);
      }
      yield;
    }
  }
  for (const rule of sureRules(yield* doIdsHold(before, now)))
    yield* apply(rule, surePairs(rule), true);
  for (const rule of doubtfulRules) yield* apply(rule, likeliestPairs(rule), false);
  return matches;
}
