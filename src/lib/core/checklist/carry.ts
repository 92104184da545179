// Finds the findings that another checklist's marks are on, and reopens what a later scan shows to be unfixed.
import type { Mark, Marks } from '../marks/mark.ts';
import { weakerOf } from '../pairing/basis.ts';
import type { Compared, Comparison, Scan, Unclear } from '../retest/comparison.ts';
import { trailOf } from '../retest/history.ts';
import { matchingOf, type Match } from '../retest/matching.ts';
import { mayShareId } from '../retest/sure-pairs.ts';
import { likeness } from '../retest/traits.ts';
import type { Work } from '../time-slicing/slicer.ts';
import { isSameMark, timeOf } from './edits.ts';
import type { PortableMark } from './file.ts';
import { withEach } from './writers.ts';

export type MarkMatch = Match<PortableMark, Compared>;

/** Pairs marks with a share's findings. Within one share an id is enough, unless the finding says otherwise. */
export function* matchMarks(
  marks: PortableMark[],
  findings: Compared[],
  isSameShare: boolean,
): Work<MarkMatch[]> {
  const left = new Map(findings.map((finding) => [finding.key, finding]));
  const uses = new Map<string | null, number>();
  for (const { traits } of [...marks, ...findings])
    uses.set(traits.id, (uses.get(traits.id) ?? 0) + 1);
  const matches: MarkMatch[] = [];
  const others: PortableMark[] = [];
  for (const before of marks) {
    const { id, category, code, lookalikes } = before.traits;
    const now = isSameShare && id !== null && uses.get(id) === 2 ? left.get(id) : undefined;
    const isOtherCode = code !== null && code !== (now?.traits.code ?? code);
    if (now && mayShareId(before.traits, now.traits) && !isOtherCode) {
      matches.push({ before, now, certainty: 'sure' });
      left.delete(now.key);
    } else if (category !== null || lookalikes || !before.traits.summaryOnly) others.push(before);
    yield;
  }
  return [...matches, ...(yield* matchingOf(others, [...left.values()])).matches];
}

/** Reopens each "fixed" that was said at a time which a later report outdates. */
const reopened = (mark: Mark, isOutdated: (time: number) => boolean): Mark =>
  withEach(mark, (each) =>
    each.status === 'fixed' && isOutdated(timeOf(each))
      ? { ...each, status: 'todo', stillReported: true }
      : each,
  );

/**
 * A retest has already paired the findings that earlier scans' marks are on. Each takes the mark of
 * the latest scan that has one. What has come back is no longer fixed.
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
  const [marks, matches]: [PortableMark[], MarkMatch[]] = [[], []];
  const back = new Set<Unclear>(findings.back);
  const absentAt = Date.parse(older.snapshot.share.receivedAt);
  for (const outcome of outcomes)
    for (const { entry, scan, certainty } of trailOf(outcome.before, sightings)) {
      const { key, shortId, traits } = entry;
      const held = marksOf(scan).get(key);
      const isInPlace =
        scan.snapshot.shareId === newer.snapshot.shareId && outcome.now?.key === key;
      if (!held) continue;
      // A mark that is in place may have been made on the finding since it came back.
      const mark = reopened(held, (time) => back.has(outcome) && (!isInPlace || time <= absentAt));
      if (isInPlace && isSameMark(mark, held)) continue;
      const before = { shortId, mark, traits };
      marks.push(before);
      if (outcome.now)
        matches.push({ ...outcome, before, certainty: weakerOf(outcome.certainty, certainty) });
      break;
    }
  return { marks, matches };
}

/** It has its id and its scan, and where both sides have details, nothing in them has moved. */
function isAsItWas({ before: { traits: was }, now: { traits: is } }: MarkMatch): boolean {
  const [one, other] = [was, is].map((each) => JSON.stringify([likeness(each), each.line]));
  const isOtherScan = was.scan !== null && is.scan !== null && was.scan !== is.scan;
  return was.id === is.id && !isOtherScan && (was.summaryOnly || is.summaryOnly || one === other);
}

/**
 * Reopens each "fixed" that was said before the scan that reports its finding here. Where times are
 * lacking, any other scan is taken to be the later.
 */
export function reopenedByScan(
  matches: MarkMatch[],
  shareMadeAt: number | null | undefined,
  isSameShare: boolean,
): MarkMatch[] {
  const sure = matches.filter(({ certainty }) => certainty === 'sure');
  const isSameScan = sure.every(isAsItWas);
  const sharedAt = isSameShare ? null : shareMadeAt;
  return matches.map((match) => {
    const isUnchanged = isAsItWas(match);
    if (isUnchanged && isSameShare) return match;
    const { createdAt, updatedAt } = match.now.finding;
    const reportedAt = Math.max(createdAt?.at ?? 0, updatedAt?.at ?? 0) || null;
    // A new link to the same scan has a new date, which says nothing.
    const isReportedAfter = (time: number): boolean =>
      isUnchanged && isSameScan
        ? time > 0 && (reportedAt ?? 0) > time
        : (reportedAt ?? sharedAt ?? Infinity) > time;
    const mark = reopened(match.before.mark, isReportedAfter);
    return { ...match, before: { ...match.before, mark } };
  });
}
