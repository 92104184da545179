// Carries marks over from another checklist: finds the finding that each mark is on, and reopens a "fixed" that a later
// scan still reports.
import type { Mark, Marks } from '../marks/mark.ts';
import { weakerOf } from '../pairing/basis.ts';
import type { ScanFinding, Comparison, Scan, Unclear } from '../retest/comparison.ts';
import { trailOf } from '../retest/history.ts';
import { matchingOf, type Match } from '../retest/matching.ts';
import { mayShareId } from '../retest/sure-pairs.ts';
import { lookalikeKey } from '../retest/traits.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { isSameMark, timeOf } from './edits.ts';
import type { PortableMark } from './file.ts';
import { mapStatements } from './writers.ts';

export type MarkMatch = Match<PortableMark, ScanFinding>;

/** Pairs marks with a share's findings. Within one share the id is enough, unless the traits contradict it. */
export function* matchMarks(
  marks: PortableMark[],
  findings: ScanFinding[],
  isSameShare: boolean,
): Work<MarkMatch[]> {
  const unmatched = new Map(findings.map((finding) => [finding.key, finding]));
  const idCounts = new Map<string | null, number>();
  for (const { traits } of [...marks, ...findings])
    idCounts.set(traits.id, (idCounts.get(traits.id) ?? 0) + 1);
  const matches: MarkMatch[] = [];
  const toScore: PortableMark[] = [];
  for (const before of marks) {
    const { id, category, code, lookalikes, summaryOnly } = before.traits;
    // The id must occur exactly twice: on this mark, and on one finding.
    const now =
      isSameShare && id !== null && idCounts.get(id) === 2 ? unmatched.get(id) : undefined;
    const codeNow = now?.traits.code ?? null;
    const isOtherCode = code !== null && codeNow !== null && code !== codeNow;
    // A mark from `markById` has nothing to be scored by.
    const hasOnlyId = category === null && !lookalikes && summaryOnly;
    if (now && mayShareId(before.traits, now.traits) && !isOtherCode) {
      matches.push({ before, now, certainty: 'sure' });
      unmatched.delete(now.key);
    } else if (!hasOnlyId) toScore.push(before);
    yield;
  }
  const scored = yield* matchingOf(toScore, [...unmatched.values()]);
  return [...matches, ...scored.matches];
}

/** Turns each "fixed" whose time `isOutdated` into "marked fixed, but still reported". */
const reopened = (mark: Mark, isOutdated: (time: number) => boolean): Mark =>
  mapStatements(mark, (each) =>
    each.status === 'fixed' && isOutdated(timeOf(each))
      ? { ...each, status: 'todo', stillReported: true }
      : each,
  );

/**
 * The marks to carry over after a retest, which has already paired the findings. Each finding takes its mark from the
 * latest earlier scan that has one. A "fixed" on a finding that came back is reopened.
 */
export function carriedBy(
  { older, newer, findings, sightings }: Comparison,
  marksOf: (scan: Scan) => Marks,
): { marks: PortableMark[]; matches: MarkMatch[] } {
  const outcomes: Unclear[] = [
    ...findings.back,
    ...findings.present,
    ...findings.unclear,
    ...findings.gone.map((before) => ({ before })),
  ];
  const marks: PortableMark[] = [];
  const matches: MarkMatch[] = [];
  const back = new Set<Unclear>(findings.back);
  const absentAt = Date.parse(older.snapshot.share.receivedAt);
  for (const outcome of outcomes)
    for (const { entry, scan, certainty } of trailOf(outcome.before, sightings)) {
      const { key, shortId, traits } = entry;
      const existing = marksOf(scan).get(key);
      if (!existing) continue;
      // The share and the key are unchanged, so the mark is already on the later finding.
      const isInPlace =
        scan.snapshot.shareId === newer.snapshot.shareId && outcome.now?.key === key;
      // Such a mark may have been made after the finding came back, so a "fixed" from after `absentAt` stays.
      const mark = reopened(
        existing,
        (time) => back.has(outcome) && (!isInPlace || time <= absentAt),
      );
      if (isInPlace && isSameMark(mark, existing)) continue;
      const before = { shortId, mark, traits };
      marks.push(before);
      if (outcome.now)
        matches.push({ ...outcome, before, certainty: weakerOf(outcome.certainty, certainty) });
      break;
    }
  return { marks, matches };
}

/** Whether a finding still has its mark's id and scan and, if both sides have details, the same traits and line. */
function isUnchanged({ before, now }: MarkMatch): boolean {
  const [was, is] = [before.traits, now.traits];
  const isOtherScan = was.scan !== null && is.scan !== null && was.scan !== is.scan;
  if (was.id !== is.id || isOtherScan) return false;
  if (was.summaryOnly || is.summaryOnly) return true;
  return was.line === is.line && lookalikeKey(before) === lookalikeKey(now);
}

/**
 * Reopens each "fixed" that was given before the scan that still reports its finding. The scan's time is the finding's
 * own, or else the share's. With neither, another scan is taken to be later than the mark.
 */
export function reopenedByScan(
  matches: MarkMatch[],
  shareMadeAt: number | null | undefined,
  isSameShare: boolean,
): MarkMatch[] {
  const sure = matches.filter(({ certainty }) => certainty === 'sure');
  const isSameScan = sure.every(isUnchanged);
  const sharedAt = isSameShare ? null : shareMadeAt;
  return matches.map((match) => {
    const isSameFinding = isUnchanged(match);
    if (isSameFinding && isSameShare) return match;
    const { createdAt, updatedAt } = match.now.finding;
    const reportedAt = Math.max(createdAt?.at ?? 0, updatedAt?.at ?? 0) || null;
    const isReportedAfter = (time: number): boolean => {
      // A new link to the same scan has a new date, which proves nothing. Only the finding's own time counts then.
      if (isSameFinding && isSameScan) return time > 0 && (reportedAt ?? 0) > time;
      return (reportedAt ?? sharedAt ?? Infinity) > time;
    };
    const mark = reopened(match.before.mark, isReportedAfter);
    return { ...match, before: { ...match.before, mark } };
  });
}
