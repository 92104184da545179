// Finds the sure pairs: those that need no score, because no other finding could be meant.
import { categoryKey } from '../plan/fix-key.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { identifyingTraits, isPlaced, queryWordsOf, type Pairable, type Traits } from './traits.ts';

interface Rule {
  /** Findings with equal keys are candidates for each other. Null leaves a finding to the later rules. */
  key: (traits: Traits) => unknown[] | null;
  /** A further test that a pair must pass. */
  accepts?: (before: Traits, now: Traits) => boolean;
  /** The key includes the id, so the rule holds however many lookalikes a finding has. */
  byId?: true;
  /**
   * The rule needs each finding to be on the same line as before, and can then pair several candidates at once. Other
   * rules need exactly one candidate on each side.
   */
  needsSameLine?: true;
}

/** A finding that has moved more lines than this is a sure pair only if its method is known. */
const nearLines = 100;
/** An id of up to this length may be just a position in the list. */
const longestShortId = 12;

const agree = (trait: keyof Traits, a: Traits, b: Traits): boolean =>
  a[trait] !== null && a[trait] === b[trait];
const differ = (trait: keyof Traits, a: Traits, b: Traits): boolean =>
  a[trait] !== null && b[trait] !== null && a[trait] !== b[trait];
const isNear = (a: Traits, b: Traits): boolean =>
  a.line === null || b.line === null || Math.abs(a.line - b.line) <= nearLines;

/**
 * Whether two findings with one id can be the same finding. Their categories may differ, as after a rewording, but only
 * if their places agree.
 */
export function mayShareId(a: Traits, b: Traits): boolean {
  const isSameKind =
    categoryKey(a.category) === categoryKey(b.category) || [a.category, b.category].includes(null);
  const knownPlaces = (['file', 'endpoint'] as const).filter(
    (trait) => a[trait] !== null && b[trait] !== null,
  );
  const agreeing = knownPlaces.filter((trait) => agree(trait, a, b)).length;
  if (isSameKind) return knownPlaces.length === 0 || agreeing > 0 || agree('code', a, b);
  return agreeing > 0 && agreeing === knownPlaces.length && !differ('line', a, b);
}

/** False if any id names different findings in the two scans, which shows that the service renumbers each scan. */
export function* areIdsStable(before: Pairable[], now: Pairable[]): Work<boolean> {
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

/** The rules, in the order that they are tried. */
const rulesFor = (idsAreStable: boolean): Rule[] => [
  // The same id, line and identifying traits.
  {
    key: (t) => (t.id === null ? null : [...identifyingTraits(t), t.line, t.id]),
    accepts: (t) => idsAreStable || isPlaced(t),
    byId: true,
  },
  // The same long id.
  {
    key: (t) => (idsAreStable && t.id !== null && t.id.length > longestShortId ? [t.id] : null),
    accepts: mayShareId,
    byId: true,
  },
  // The same identifying traits, where the sink's code is known.
  {
    key: (t) => (t.code === null ? null : identifyingTraits(t)),
    accepts: (a, b) => a.method !== null || (a.endpoint !== null && isNear(a, b)),
  },
  // The same identifying traits, on the same line. A file alone is too wide to say which finding is meant.
  {
    key: (t) =>
      isPlaced(t) && (t.line ?? t.endpoint ?? t.title) !== null ? identifyingTraits(t) : null,
    needsSameLine: true,
  },
];

function* groupByKey<T extends Pairable>(side: Set<T>, rule: Rule): Work<Map<string, T[]>> {
  const groups = new Map<string, T[]>();
  for (const item of side) {
    const values = rule.key(item.traits);
    if (values) {
      const key = JSON.stringify(values);
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
    yield;
  }
  return groups;
}

/** Whether two findings' URLs choose different actions, as `?method=list` and `?method=delete` do. */
function areOtherActions(one: Pairable, other: Pairable): boolean {
  const words = queryWordsOf(one.finding).join();
  const otherWords = queryWordsOf(other.finding).join();
  return words !== '' && otherWords !== '' && words !== otherWords;
}

/** Pairs the findings that share a key, first with first and so on. If any pair fails, none is sure. */
function pairsAmong<A extends Pairable, B extends Pairable>(
  before: A[],
  now: B[],
  rule: Rule,
): [A, B][] {
  const { accepts = () => true, byId, needsSameLine } = rule;
  if (before.length !== now.length || (before.length > 1 && !needsSameLine)) return [];
  const earlierIds = new Set(before.map(({ traits }) => traits.id));
  const pairs: [A, B][] = [];
  for (const [at, one] of before.entries()) {
    const other = now[at];
    if (!other) return [];
    const [a, b] = [one.traits, other.traits];
    if (!accepts(a, b)) return [];
    const sharesItsLine = before[at - 1]?.traits.line === a.line;
    if (needsSameLine && (a.line !== b.line || sharesItsLine)) return [];
    // If the later finding has the id of a different candidate, the lines are misleading.
    if (b.id !== null && b.id !== a.id && earlierIds.has(b.id)) return [];
    const hasUnseenLookalikes = (a.lookalikes ?? 1) > before.length;
    if (!byId && (hasUnseenLookalikes || areOtherActions(one, other))) return [];
    pairs.push([one, other]);
  }
  return pairs;
}

/** Returns the sure pairs, and deletes their findings from the two sets. Each set must be in order of line. */
export function* takeSurePairs<A extends Pairable, B extends Pairable>(
  earlier: Set<A>,
  later: Set<B>,
  idsAreStable: boolean,
): Work<[A, B][]> {
  const pairs: [A, B][] = [];
  for (const rule of rulesFor(idsAreStable)) {
    const earlierGroups = yield* groupByKey(earlier, rule);
    for (const [key, group] of yield* groupByKey(later, rule)) {
      for (const [one, other] of pairsAmong(earlierGroups.get(key) ?? [], group, rule)) {
        pairs.push([one, other]);
        earlier.delete(one);
        later.delete(other);
      }
      yield;
    }
  }
  return pairs;
}
