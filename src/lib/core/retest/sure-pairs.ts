// The pairs that need no score, since no other finding could be meant. docs/retest.md says it in words.
import { categoryKey } from '../plan/fix-key.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { isPlaced, likeness, queryWordsOf, type Pairable, type Traits } from './traits.ts';

interface Rule {
  /** Findings with equal keys are candidates. Null leaves a finding to later rules. */
  key: (traits: Traits) => unknown[] | null;
  accepts?: (before: Traits, now: Traits) => boolean;
  /** It goes by id, which holds however many findings look alike. */
  byId?: true;
  /** It pairs several at once if they stand on the same lines as before. Other rules need a lone candidate. */
  takesUnmoved?: true;
}

/** A finding that moves further than this needs its method to be known. */
const nearLines = 100;

const agree = (trait: keyof Traits, a: Traits, b: Traits): boolean =>
  a[trait] !== null && a[trait] === b[trait];
const differ = (trait: keyof Traits, a: Traits, b: Traits): boolean =>
  a[trait] !== null && b[trait] !== null && a[trait] !== b[trait];
const isNear = (a: Traits, b: Traits): boolean =>
  a.line === null || b.line === null || Math.abs(a.line - b.line) <= nearLines;

/** Nothing says that one id names two findings. A category may be reworded if all else agrees. */
export function mayShareId(a: Traits, b: Traits): boolean {
  const isSameKind =
    categoryKey(a.category) === categoryKey(b.category) || [a.category, b.category].includes(null);
  const places = (['file', 'endpoint'] as const).filter((t) => agree(t, a, b) || differ(t, a, b));
  const agreeing = places.filter((trait) => agree(trait, a, b)).length;
  if (isSameKind) return places.length === 0 || agreeing > 0 || agree('code', a, b);
  return agreeing > 0 && agreeing === places.length && !differ('line', a, b);
}

/** False once any id is seen to name two different findings: the service then numbers them afresh. */
export function* doIdsHold(before: Pairable[], now: Pairable[]): Work<boolean> {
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

const rulesFor = (idsHold: boolean): Rule[] => [
  {
    key: (t) => (t.id === null ? null : [...likeness(t), t.line, t.id]),
    accepts: (t) => idsHold || isPlaced(t),
    byId: true,
  },
  {
    // A short id may be a position in the list.
    key: (t) => (idsHold && t.id !== null && t.id.length > 12 ? [t.id] : null),
    accepts: mayShareId,
    byId: true,
  },
  {
    key: (t) => (t.code === null ? null : likeness(t)),
    accepts: (a, b) => a.method !== null || (a.endpoint !== null && isNear(a, b)),
  },
  {
    // A file alone is too wide to say which finding is meant.
    key: (t) => (isPlaced(t) && (t.line ?? t.endpoint ?? t.title) !== null ? likeness(t) : null),
    takesUnmoved: true,
  },
];

function* candidatesOf<T extends Pairable>(side: Set<T>, { key }: Rule): Work<Map<string, T[]>> {
  const groups = new Map<string, T[]>();
  for (const known of side) {
    const parts = key(known.traits);
    const name = parts && JSON.stringify(parts);
    yield void (name === null || groups.get(name)?.push(known) || groups.set(name, [known]));
  }
  return groups;
}

/** All of the candidates, or none. */
function pairsAmong<A extends Pairable, B extends Pairable>(
  before: A[],
  now: B[],
  rule: Rule,
): [A, B][] {
  const { accepts = () => true, byId, takesUnmoved } = rule;
  if (before.length !== now.length || (before.length > 1 && !takesUnmoved)) return [];
  const ids = new Set(before.map(({ traits }) => traits.id));
  const pairs = before.flatMap((one, at): [A, B][] => {
    const other = now[at];
    if (!other) return [];
    const [a, b] = [one.traits, other.traits];
    const isUnmoved = a.line === b.line && before[at - 1]?.traits.line !== a.line;
    // An id that has gone to a neighbour's line says that the lines mislead.
    const isCrossed = b.id !== null && b.id !== a.id && ids.has(b.id);
    const isAlone = byId || (a.lookalikes ?? 1) <= before.length;
    const [words, otherWords] = [one, other].map(({ finding }) => queryWordsOf(finding).join());
    const isOtherAction = !byId && words && otherWords && words !== otherWords;
    const holds =
      accepts(a, b) && isAlone && !isOtherAction && !isCrossed && (isUnmoved || !takesUnmoved);
    return holds ? [[one, other]] : [];
  });
  return pairs.length === before.length ? pairs : [];
}

/** Takes the sure pairs out of the two sides, which are in the order of their lines. */
export function* takeSurePairs<A extends Pairable, B extends Pairable>(
  earlier: Set<A>,
  later: Set<B>,
  idsHold: boolean,
): Work<[A, B][]> {
  const pairs: [A, B][] = [];
  for (const rule of rulesFor(idsHold)) {
    const rivals = yield* candidatesOf(earlier, rule);
    for (const [name, group] of yield* candidatesOf(later, rule)) {
      for (const [one, other] of pairsAmong(rivals.get(name) ?? [], group, rule)) {
        pairs.push([one, other]);
        earlier.delete(one);
        later.delete(other);
      }
      yield;
    }
  }
  return pairs;
}
