// The plan, "What to fix first": ranks the fixes that have open findings. It is the viewer's suggestion, and not the
// assessment's own verdict.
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
import type { Fix, PlanFinding } from './fixes.ts';
import { groupsBy } from '../time-slicing/groups.ts';
import { isOpen } from './progress.ts';

interface PlannedFix {
  /** The fix's worst open finding. Among equals, a proven finding is preferred. */
  lead: PlanFinding;
  /** The fix's open findings. */
  open: PlanFinding[];
  /** The lead's severity. */
  ownRank: Rank;
  /** The severity that the fix is ranked by: its own, or the worse severity of a chain that it breaks. */
  rank: Rank;
  /**
   * Whether the open findings of the lead's severity are proven, for which one is enough. `unknown` if missing details
   * might prove one, and null if they disagree or don't say.
   */
  proof: ProofState | 'unknown' | null;
  /** The lead's place in short, such as `SortClause.java:142`. */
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
  /** The same fixes, grouped by category and severity. A fix that breaks a chain, or has failed, stays on its own. */
  entries: PlanEntry[];
  /** How many more fixes have nothing left to do. */
  done: number;
  /** How many chains are left out, because their routes are not known. */
  unjudged: number;
}

type PlanChain = Pick<Chain, 'steps' | 'links' | 'doubt' | 'severity'>;

const isProven = ({ heading }: PlanFinding): boolean => proofOf(heading) === 'verified';
const rankOf = ({ heading }: PlanFinding): Rank => heading.severity.rank;
const worstProvenFirst = (one: PlanFinding, other: PlanFinding): number =>
  compareRanks(rankOf(one), rankOf(other)) || Number(isProven(other)) - Number(isProven(one));

function proofAmong(open: PlanFinding[]): PlannedFix['proof'] {
  const states = new Set(open.map(({ heading }) => proofOf(heading)));
  if (states.has('verified')) return 'verified';
  if (open.some(({ heading, isLacking }) => isLacking && !heading.verification)) return 'unknown';
  return states.size === 1 ? ([...states][0] ?? null) : null;
}

function plannedFix(open: PlanFinding[], briefPlace: PlaceNamer, marks: Marks): PlannedFix {
  const lead = open.reduce((best, each) => (worstProvenFirst(each, best) < 0 ? each : best));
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

/** Orders two fixes on their own merits, best first. Equal fixes keep the order of the service's list. */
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

/** How the findings that chains name stand, by id. */
interface ChainFindings {
  /** Findings that an attacker can no longer use. */
  gone: Set<string | null>;
  /** For each open finding, the position of its fix among the planned fixes. */
  positions: Map<string | null, number>;
}

const noFix = -1;

/**
 * Sets each fix's `chainsBroken`. A fix breaks a chain if no route is left once all of the fix's open findings are
 * gone. Each chain then raises the `rank` of just one fix, the best that breaks it, to the chain's own severity.
 */
function* creditChains(
  planned: PlannedFix[],
  chains: PlanChain[],
  { gone, positions }: ChainFindings,
): Work<void> {
  const breakable: { rank: Rank; breakers: PlannedFix[] }[] = [];
  for (const chain of chains) {
    const routes = new Routes(chain);
    const survives = (position: number): boolean =>
      routes.survives(
        ({ findingId }: Step) => gone.has(findingId) || positions.get(findingId) === position,
      );
    // A chain that is already broken credits no fix.
    if (!survives(noFix)) continue;
    const used = new Set(chain.steps.flatMap(({ findingId }) => positions.get(findingId) ?? []));
    const breakers: PlannedFix[] = [];
    for (const position of [...used].sort((a, b) => a - b)) {
      const fix = planned[position];
      if (fix && !survives(position)) breakers.push(fix);
      yield;
    }
    for (const fix of breakers) fix.chainsBroken++;
    breakable.push({ rank: chain.severity.rank, breakers });
  }
  // Which breaker is best depends on how many chains each breaks, so ranks are raised only after all are counted.
  for (const { rank, breakers } of breakable) {
    const [best] = breakers.sort(compareFixes);
    if (best && compareRanks(rank, best.rank) < 0) best.rank = rank;
  }
}

/** Best first: by severity, then a fix that has failed, then one that is not disputed, and then by `compareFixes`. */
function* sortedFixes(planned: PlannedFix[]): Work<PlannedFix[]> {
  // A sort can't be time-sliced, so this sorts the few groups of ties and not the many fixes. The key must hold
  // everything that the comparison reads.
  const ties = yield* groupsBy(planned, (fix) =>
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
  return ties
    .sort(
      ([a], [b]) =>
        compareRanks(a.rank, b.rank) ||
        Number(b.hasFailed) - Number(a.hasFailed) ||
        Number(a.isDisputed) - Number(b.isDisputed) ||
        compareFixes(a, b),
    )
    .flat();
}

export function* planOf(fixes: Fix[], chains: PlanChain[], marks: Marks): Work<Plan> {
  const judged = chains.filter(hasRoutes);
  const inChains = new Set(judged.flatMap(({ steps }) => steps.map(({ findingId }) => findingId)));
  const briefPlace = yield* placeNamer(fixes);
  const planned: PlannedFix[] = [];
  const chainFindings: ChainFindings = { gone: new Set(), positions: new Map() };
  for (const fix of fixes) {
    const open = fix.filter(({ key, heading }) => isOpen(key, heading, marks));
    // A finding whose risk is accepted is neither gone nor open: it stays on its chains' routes, and no fix removes it.
    for (const { key, heading } of fix.filter((finding) => inChains.has(finding.key)))
      if (isGone(key, heading, marks)) chainFindings.gone.add(key);
      else if (isOpen(key, heading, marks)) chainFindings.positions.set(key, planned.length);
    if (open.length > 0) planned.push(plannedFix(open, briefPlace, marks));
    yield;
  }
  yield* creditChains(planned, judged, chainFindings);
  const ranked = yield* sortedFixes(planned);
  return {
    fixes: ranked,
    entries: yield* groupsBy(ranked, entryKey),
    done: fixes.length - planned.length,
    unjudged: chains.length - judged.length,
  };
}

/** How many entries are shown at first: three, or up to five if that many are Critical. */
export function topCount({ entries }: Plan): number {
  return Math.max(3, entries.slice(0, 5).filter(([{ rank }]) => rank === 'critical').length);
}
