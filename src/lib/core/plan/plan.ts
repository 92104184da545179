import { hasRoutes } from '../chain/breakers.ts';
import { Routes } from '../chain/routes.ts';
import { isGone } from '../chain/verdict.ts';
import type { Chain, Step } from '../model/chain.ts';
import type { Marks } from '../marks/mark.ts';
import { proofOf, type ProofState } from '../model/finding.ts';
import { compareRanks, type Rank } from '../model/severity.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { harmOrderOf } from '../weakness/kinds.ts';
import { placeNamer, type PlaceNamer } from './brief-places.ts';
import { categoryKey, categoryOf } from './fix-key.ts';
import { groupsBy, type Fix, type Known } from './fixes.ts';
import { isOpen } from './progress.ts';

interface PlannedFix {
  /** Its worst finding that is still to do, and of those a proven one. */
  lead: Known;
  /** Its findings that are still to do. */
  open: Known[];
  /** The lead's severity. */
  ownRank: Rank;
  /** What it is ranked by: its own severity, or a worse one that a chain lends it. */
  rank: Rank;
  /** Of its findings of that severity. Null where none says, and `unknown` where one whose details are lacking might. */
  proof: ProofState | 'unknown' | null;
  /** In a few words, such as `SortClause.java:142`. */
  place: string | null;
  chainsBroken: number;
  /** One of its findings was marked fixed, and a later scan reports it all the same. */
  hasFailed: boolean;
  /** The reader disputes all of its open findings. */
  isDisputed: boolean;
}

/** What the plan shows as one item, best first. */
export type PlanEntry = [PlannedFix, ...PlannedFix[]];

export interface Plan {
  /** Best first. */
  fixes: PlannedFix[];
  /** The same fixes. Those of one category and severity are one entry, unless a chain or a failed fix sets one apart. */
  entries: PlanEntry[];
  /** How many more fixes have nothing left to do. */
  done: number;
  /** How many chains allow no verdict on what breaks them. */
  unjudged: number;
}

type Graded = Pick<Chain, 'steps' | 'links' | 'doubt' | 'severity'>;

const isProven = ({ heading }: Known): number => Number(proofOf(heading) === 'verified');
const rankOf = ({ heading }: Known): Rank => heading.severity.rank;

function proofAmong(open: Known[]): PlannedFix['proof'] {
  const states = new Set(open.map(({ heading }) => proofOf(heading)));
  if (states.has('verified')) return 'verified';
  if (open.some(({ heading, isLacking }) => isLacking && !heading.verification)) return 'unknown';
  return states.size === 1 ? ([...states][0] ?? null) : null;
}

function plannedFix(open: Known[], briefPlace: PlaceNamer, marks: Marks): PlannedFix {
  const lead = open.reduce((best, each) =>
    (compareRanks(rankOf(each), rankOf(best)) || isProven(best) - isProven(each)) < 0 ? each : best,
  );
  const rank = rankOf(lead);
  const proof = proofAmong(open.filter((finding) => rankOf(finding) === rank));
  return {
    lead,
    open,
    ownRank: rank,
    rank,
    proof,
    place: briefPlace(lead.heading),
    chainsBroken: 0,
    hasFailed: open.some(({ key }) => marks.get(key)?.stillReported),
    isDisputed: open.every(({ key }) => marks.get(key)?.status === 'disputed'),
  };
}

const harmOf = ({ lead }: PlannedFix): number => harmOrderOf(lead.heading.cwes);

/** Equal fixes keep the order of the service's list. */
function compareFixes(one: PlannedFix, other: PlannedFix): number {
  return (
    compareRanks(one.ownRank, other.ownRank) ||
    Number(other.proof === 'verified') - Number(one.proof === 'verified') ||
    other.chainsBroken - one.chainsBroken ||
    other.open.length - one.open.length ||
    harmOf(one) - harmOf(other)
  );
}

function entryKey({ lead, rank, chainsBroken, hasFailed }: PlannedFix): string | null {
  const category = categoryOf(lead.heading);
  const standsAlone = !category || rank === 'unknown' || chainsBroken > 0 || hasFailed;
  return standsAlone ? null : `${rank} ${categoryKey(category)}`;
}

/** Ranks the fixes that are left. docs/reading.md gives the rule. */
export function* planOf(fixes: Fix[], chains: Graded[], marks: Marks): Work<Plan> {
  const judged = chains.filter(hasRoutes);
  const named = new Set(judged.flatMap(({ steps }) => steps.map(({ findingId }) => findingId)));
  const briefPlace = yield* placeNamer(fixes);
  const planned: PlannedFix[] = [];
  /** Of each open finding that a chain names, the position of its fix in `planned`. */
  const positions = new Map<string | null, number>();
  const gone = new Set<string | null>();
  for (const fix of fixes) {
    const open = fix.filter(({ key, heading }) => isOpen(key, heading, marks));
    for (const finding of fix.filter(({ key }) => named.has(key)))
      if (isGone(finding.key, finding.heading, marks)) gone.add(finding.key);
      else if (isOpen(finding.key, finding.heading, marks))
        positions.set(finding.key, planned.length);
    if (open.length > 0) planned.push(plannedFix(open, briefPlace, marks));
    yield;
  }

  const loans: { rank: Rank; breakers: PlannedFix[] }[] = [];
  for (const chain of judged) {
    const routes = new Routes(chain);
    const survives = (position: number): boolean =>
      routes.survives(
        ({ findingId }: Step) => gone.has(findingId) || positions.get(findingId) === position,
      );
    // A chain that is broken already has nothing to lend.
    if (!survives(-1)) continue;
    const used = new Set(chain.steps.flatMap(({ findingId }) => positions.get(findingId) ?? []));
    const breakers: PlannedFix[] = [];
    for (const position of [...used].sort((a, b) => a - b)) {
      const fix = planned[position];
      if (fix && !survives(position)) breakers.push(fix);
      yield;
    }
    for (const fix of breakers) fix.chainsBroken++;
    loans.push({ rank: chain.severity.rank, breakers });
  }
  // The best breaker depends on how many chains each breaks, so lending waits until all are counted.
  for (const { rank, breakers } of loans) {
    const [best] = breakers.sort(compareFixes);
    if (best && compareRanks(rank, best.rank) < 0) best.rank = rank;
  }
  // A sort can't be done in slices, so it sorts the few kinds of fix and not the many fixes.
  const equals = yield* groupsBy(planned, (fix) =>
    [
      fix.rank,
      fix.hasFailed,
      fix.isDisputed,
      fix.ownRank,
      fix.proof === 'verified',
      fix.chainsBroken,
      fix.open.length,
      harmOf(fix),
    ].join(),
  );
  const ranked = equals
    .sort(
      ([a], [b]) =>
        compareRanks(a.rank, b.rank) ||
        Number(b.hasFailed) - Number(a.hasFailed) ||
        Number(a.isDisputed) - Number(b.isDisputed) ||
        compareFixes(a, b),
    )
    .flat();
  return {
    fixes: ranked,
    entries: yield* groupsBy(ranked, entryKey),
    done: fixes.length - planned.length,
    unjudged: chains.length - judged.length,
  };
}

/** How many entries are shown at first: three, or up to five if that names every Critical one. */
export function topCount({ entries }: Plan): number {
  return Math.max(3, entries.slice(0, 5).filter(([{ rank }]) => rank === 'critical').length);
}
