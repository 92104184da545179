// Follows each finding through several scans, to tell when it was first seen and whether it has come back.
import { weakerOf, isSurer, type Certainty } from '../pairing/basis.ts';
import { worstFirstBy } from '../model/severity.ts';
import { isPartial } from '../model/share.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { changesOf } from './changes.ts';
import { pathEndOf } from './clues.ts';
import { compare } from './compare.ts';
import type { Compared, Comparison, Difference, Pair, Scan, Sighting } from './comparison.ts';
import { matchingOf, type Match } from './matching.ts';
import { sourceOf } from './traits.ts';

type Sightings = Comparison['sightings'];

/** Findings that the next scan had no pair for. True where that scan is known to have lacked it. */
type Lost = Map<Compared, boolean>;

/** A finding in each scan that has it, from this one back. Each certainty is the weakest on the way there. */
export function trailOf(
  entry: Compared,
  sightings: Sightings,
  certainty: Certainty = 'sure',
): { entry: Compared; scan: Scan; certainty: Certainty }[] {
  const sighting = sightings.get(entry);
  if (!sighting) return [];
  const { scan, match } = sighting;
  const earlier = match
    ? trailOf(match.before, sightings, weakerOf(certainty, match.certainty))
    : [];
  return [{ entry, scan, certainty }, ...earlier];
}

const matchesOf = ({ findings }: Difference): Match<Compared, Compared>[] => [
  ...findings.present,
  ...findings.unclear.flatMap((each) => (each.now ? each : [])),
];

/** When a shared sink breaks again, a new way to it fits its old findings well, and is none of them. */
function isOtherWayIn({ before, now, certainty }: Match<Compared, Compared>): boolean {
  const differs = (of: (entry: Compared) => unknown): boolean =>
    Boolean(of(before) && of(now)) && of(before) !== of(now);
  return (
    certainty !== 'sure' &&
    differs(({ traits }) => traits.endpoint && pathEndOf(traits.endpoint)) &&
    differs(({ finding }) => sourceOf(finding)?.method)
  );
}

/**
 * The later findings that fit a lost one better than anything in the scan before. Whole scans are
 * matched, as in a retest of those two, so that a lost finding can't claim another's successor.
 */
function* returnsIn(step: Difference, older: Scan[], lost: Lost): Work<Map<Compared, Pair>> {
  const best = new Map(matchesOf(step).map(({ now, certainty }) => [now, certainty]));
  const returns = new Map<Compared, Pair>();
  for (const scan of [...older].reverse()) {
    if (!scan.findings.some((each) => lost.has(each))) continue;
    const { matches } = yield* matchingOf(scan.findings, step.newer.findings);
    for (const match of matches) {
      const { before, now, certainty } = match;
      const isBetter = isSurer(certainty, best.get(now) ?? 'possible');
      if (!lost.has(before) || !isBetter || isOtherWayIn(match)) continue;
      best.set(now, certainty);
      yield void returns.set(now, { ...match, changes: changesOf(before, now) });
    }
  }
  return returns;
}

function withReturns(
  step: Difference,
  returns: Map<Compared, Pair>,
  lost: Lost,
  sightings: Sightings,
): Comparison['findings'] {
  const { present, unclear, gone, added } = step.findings;
  const stays = ({ now }: { now?: Compared }): boolean => !now || !returns.has(now);
  // One that has lost its pair to an older finding may still be there, unless it is that very finding.
  const displaced = matchesOf(step).flatMap(({ before, now }) => {
    const winner = returns.get(now)?.before;
    const isOther = winner && trailOf(before, sightings).every(({ entry }) => entry !== winner);
    return isOther ? { before } : [];
  });
  // It was away if the scan that lost it had nothing like it, or if the scan before this one has nothing like it.
  const otherwiseNew = new Set(isPartial(step.older.share) ? [] : added);
  const returned = (wasAway: boolean): Pair[] =>
    [...returns.values()].filter(
      ({ before, now }) => (lost.get(before) || otherwiseNew.has(now)) === wasAway,
    );
  return {
    back: worstFirstBy(returned(true), ({ now }) => now.finding),
    present: worstFirstBy([...present.filter(stays), ...returned(false)], ({ now }) => now.finding),
    unclear: [...unclear.filter(stays), ...displaced],
    gone,
    added: added.filter((now) => stays({ now })),
  };
}

/** Compares the last two of these scans, which come oldest first, in the light of the others. */
export function* compareAll(scans: Scan[]): Work<Comparison> {
  const sightings = new Map<Compared, Sighting>();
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
