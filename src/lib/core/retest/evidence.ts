// What makes two findings of different scans one, and whether that is sure. docs/retest.md says it in words.
import { categoryKey } from '../plan/fix-key.ts';
import type { Traits } from './traits.ts';

type Trait = keyof Traits;

export interface Rule {
  /** Findings with equal keys are candidates. Null leaves a finding to later rules. */
  key: (traits: Traits) => unknown[] | null;
  accepts?: (before: Traits, now: Traits) => boolean;
}

export interface SureRule extends Rule {
  /** It goes by id, which holds however many findings look alike. */
  byId?: true;
  /** It pairs several at once if they stand on the same lines as before. Other rules need a lone candidate. */
  takesUnmoved?: true;
}

/** A finding that moves further than this needs its code to be recognised. */
const nearLines = 100;

const kindOf = ({ category }: Traits): string => categoryKey(category);
const agree = (trait: Trait, a: Traits, b: Traits): boolean =>
  a[trait] !== null && a[trait] === b[trait];
const differ = (trait: Trait, a: Traits, b: Traits): boolean =>
  a[trait] !== null && b[trait] !== null && a[trait] !== b[trait];
const isNear = (a: Traits, b: Traits): boolean =>
  a.line === null || b.line === null || Math.abs(a.line - b.line) <= nearLines;
const isPlaced = ({ file, endpoint }: Traits): boolean => (file ?? endpoint) !== null;

const area = (t: Traits): unknown[] | null =>
  isPlaced(t) ? [kindOf(t), t.file, t.endpoint] : null;

/** Everything that tells a finding from its neighbours, but for its id and its line. */
export const likeness = (t: Traits): unknown[] => [
  ...[kindOf(t), t.title, t.file, t.endpoint],
  ...[t.code, t.method, t.input],
];

/** A key that needs each of these traits. */
const having =
  (key: (traits: Traits) => unknown[] | null, ...needed: Trait[]): Rule['key'] =>
  (t) =>
    needed.some((trait) => t[trait] === null)
      ? null
      : (key(t)?.concat(needed.map((trait) => t[trait])) ?? null);
const ofKind = (t: Traits): unknown[] => [kindOf(t)];

/** Nothing says that one id names two findings. A category may be reworded if all else agrees. */
export function mayShareId(a: Traits, b: Traits): boolean {
  const isSameKind = kindOf(a) === kindOf(b) || a.category === null || b.category === null;
  const places = (['file', 'endpoint'] as const).filter((t) => agree(t, a, b) || differ(t, a, b));
  const agreeing = places.filter((trait) => agree(trait, a, b)).length;
  if (isSameKind) return places.length === 0 || agreeing > 0 || agree('code', a, b);
  return agreeing > 0 && agreeing === places.length && !differ('line', a, b);
}

/** Within one file. Other code nearby is another finding, unless something else ties the two. */
function mayHaveMoved(a: Traits, b: Traits): boolean {
  if (agree('code', a, b)) return true;
  const isTied = (['endpoint', 'method', 'line'] as const).some((trait) => agree(trait, a, b));
  return isNear(a, b) && (isTied || !differ('code', a, b));
}

const oneLacks =
  (lacks: (traits: Traits) => boolean): Rule['accepts'] =>
  (a, b) =>
    [a, b].some((side) => side.summaryOnly && lacks(side));

/** `idsHold` is false once any id is seen to name two different findings: the service then numbers them afresh. */
export function sureRules(idsHold: boolean): SureRule[] {
  return [
    {
      key: having((t) => [...likeness(t), t.line], 'id'),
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
      key: having(likeness, 'code'),
      accepts: (a, b) => a.method !== null || (a.endpoint !== null && isNear(a, b)),
    },
    {
      // A file alone is too wide to say which finding is meant.
      key: (t) => (isPlaced(t) && (t.line ?? t.endpoint ?? t.title) !== null ? likeness(t) : null),
      takesUnmoved: true,
    },
  ];
}

/** The likeliest first. Equal descriptions only choose between candidates: a category's findings all share one. */
export const doubtfulRules: Rule[] = [
  { key: having(likeness, 'id', 'code') },
  { key: having(likeness, 'code') },
  { key: having(area, 'id', 'description'), accepts: mayHaveMoved },
  { key: having(area, 'description', 'title'), accepts: mayHaveMoved },
  {
    key: having(() => [], 'id'),
    accepts: (a, b) => mayShareId(a, b) && (!agree('file', a, b) || mayHaveMoved(a, b)),
  },
  { key: having(area, 'description'), accepts: mayHaveMoved },
  {
    key: area,
    accepts: (a, b) => mayHaveMoved(a, b) && !(differ('title', a, b) && a.line === null),
  },
  // The file was renamed, or moved to another folder.
  { key: having(ofKind, 'endpoint', 'code') },
  { key: having((t) => [kindOf(t), t.endpoint, t.file?.split('/').at(-1)], 'code', 'method') },
  // The route was renamed, or the category reworded.
  { key: having(ofKind, 'file', 'code', 'input') },
  { key: having(() => [], 'file', 'endpoint', 'code') },
  // A summary may give half of the place, or none.
  { key: having(ofKind, 'endpoint'), accepts: oneLacks(({ file }) => file === null) },
  { key: having(ofKind, 'file'), accepts: oneLacks(({ endpoint }) => endpoint === null) },
  { key: (t) => (isPlaced(t) ? null : [...likeness(t), t.severity, t.description]) },
  { key: having(ofKind, 'severity'), accepts: oneLacks((t) => !isPlaced(t)) },
  { key: ofKind, accepts: oneLacks((t) => !isPlaced(t)) },
];
