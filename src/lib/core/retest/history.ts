// Follows each finding through several scans, to tell when it was first seen and whether it has come back.
import { weakerOf, isSurer, type Certainty } from '../pairing/basis.ts';
import { worstFirstBy } from '../model/severity.ts';
import { isPartial } from '../model/share.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { changesOf } from './changes.ts';
import { pathEndOf } from './clues.ts';
import { compare } from './compare.ts';
import type { ScanFinding, Comparison, Difference, Pair, Scan, Sighting } from './comparison.ts';
import { matchingOf, type Match } from './matching.ts';
import { sourceOf } from './traits.ts';

type Sightings = Comparison['sightings'];

/**
 * Earlier findings that the next scan had no pair for. The value is true if that scan surely lacked the finding, and
 * false if its list was partial or the outcome was "Can't tell".
 */
type Lost = Map<ScanFinding, boolean>;

/**
 * Follows a finding back through the scans that have it, newest first. Each step's certainty is that of the weakest
 * match on the way to it.
 */
export function trailOf(
  entry: ScanFinding,
  sightings: Sightings,
  certainty: Certainty = 'sure',
): { entry: ScanFinding; scan: Scan; certainty: Certainty }[] {
  const sighting = sightings.get(entry);
  if (!sighting) return [];
  const { scan, match } = sighting;
  const earlier = match
    ? trailOf(match.before, sightings, weakerOf(certainty, match.certainty))
    : [];
  return [{ entry, scan, certainty }, ...earlier];
}

const matchesOf = ({ findings }: Difference): Match<ScanFinding, ScanFinding>[] => [
  ...findings.present,
  ...findings.unclear.flatMap((each) => (each.now ? each : [])),
];

/**
 * Whether a doubtful match has both another handler and another end to its endpoint's path. When a shared sink becomes
 * vulnerable again, a new route to it scores well against the sink's old findings, but is a new finding.
 */
function isOtherRoute({ before, now, certainty }: Match<ScanFinding, ScanFinding>): boolean {
  const differs = (valueOf: (entry: ScanFinding) => unknown): boolean => {
    const [was, is] = [valueOf(before), valueOf(now)];
    return Boolean(was && is) && was !== is;
  };
  return (
    certainty !== 'sure' &&
    differs(({ traits }) => traits.endpoint && pathEndOf(traits.endpoint)) &&
    differs(({ finding }) => sourceOf(finding)?.method)
  );
}

/**
 * The findings of the newer scan that match a lost finding more surely than they match anything in the scan just
 * before. Whole scans are matched, not only the lost findings, so that a lost finding can't take another finding's
 * successor.
 */
function* returnsIn(step: Difference, older: Scan[], lost: Lost): Work<Map<ScanFinding, Pair>> {
  const best = new Map(matchesOf(step).map(({ now, certainty }) => [now, certainty]));
  const returns = new Map<ScanFinding, Pair>();
  for (const scan of [...older].reverse()) {
    if (!scan.findings.some((each) => lost.has(each))) continue;
    const { matches } = yield* matchingOf(scan.findings, step.newer.findings);
    for (const match of matches) {
      const { before, now, certainty } = match;
      const isBetter = isSurer(certainty, best.get(now) ?? 'possible');
      if (!lost.has(before) || !isBetter || isOtherRoute(match)) continue;
      best.set(now, certainty);
      yield void returns.set(now, { ...match, changes: changesOf(before, now) });
    }
  }
  return returns;
}

/** Corrects the outcomes between two neighbouring scans, given the findings that match a lost finding. */
function withReturns(
  step: Difference,
  returns: Map<ScanFinding, Pair>,
  lost: Lost,
  sightings: Sightings,
): Comparison['findings'] {
  const { present, unclear, gone, added } = step.findings;
  const isUnaffected = ({ now }: { now?: ScanFinding }): boolean => !now || !returns.has(now);
  // An earlier finding whose match went to a lost finding becomes "Can't tell", unless its own trail leads back to that
  // lost finding.
  const displaced = matchesOf(step).flatMap(({ before, now }) => {
    const winner = returns.get(now)?.before;
    const isOther = winner && trailOf(before, sightings).every(({ entry }) => entry !== winner);
    return isOther ? { before } : [];
  });
  // A finding "came back" only if some scan surely lacked it: the scan that lost it, or the scan before the newer one.
  // Otherwise it is just still present.
  const otherwiseNew = new Set(isPartial(step.older.share) ? [] : added);
  const returned = (wasAbsent: boolean): Pair[] =>
    [...returns.values()].filter(
      ({ before, now }) => (lost.get(before) || otherwiseNew.has(now)) === wasAbsent,
    );
  return {
    back: worstFirstBy(returned(true), ({ now }) => now.finding),
    present: worstFirstBy(
      [...present.filter(isUnaffected), ...returned(false)],
      ({ now }) => now.finding,
    ),
    unclear: [...unclear.filter(isUnaffected), ...displaced],
    gone,
    added: added.filter((now) => isUnaffected({ now })),
  };
}

/** Compares the last two scans, using the older ones to tell what came back. `scans` is in order, oldest first. */
export function* compareAll(scans: Scan[]): Work<Comparison> {
  const sightings = new Map<ScanFinding, Sighting>();
  for (const scan of scans)
    for (const entry of scan.findings) yield void sightings.set(entry, { scan });
  const lost: Lost = new Map();
  let comparison: Comparison | undefined;
  for (const [at, newer] of scans.entries()) {
    const older = scans[at - 1];
    if (!older) continue;
    const step = yield* compare(older, newer);
    const returns = yield* returnsIn(step, scans.slice(0, at - 1), lost);
    const findings = withReturns(step, returns, lost, sightings);
    comparison = { ...step, scans, sightings, findings };
    for (const match of [...findings.back, ...matchesOf(comparison)])
      sightings.set(match.now, { scan: newer, match });
    for (const { before } of returns.values()) lost.delete(before);
    for (const { before } of findings.unclear) lost.set(before, false);
    for (const entry of findings.gone) lost.set(entry, !isPartial(newer.share));
  }
  if (!comparison) throw new RangeError('A retest needs two scans.');
  return comparison;
}
