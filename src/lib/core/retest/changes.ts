// Lists the fields that differ between a finding and its match in a later scan.
import { findingFields } from '../fields/finding-fields.ts';
import type { FindingEntry } from '../report/entries.ts';
import { Masker } from '../secrets/masker.ts';
import type { Change } from './comparison.ts';

/** Text that differs in every scan, and so does not count as a change. */
const volatilePatterns = [
  // A URL's host.
  /(?<=:\/\/)[^\s/"'?#]+/,
  // A `Host` header's value, or an IP address with a port.
  /(?<=\bHost: )\S+|\b\d+(?:\.\d+){3}:\d+/,
  // A UUID, or a long hex id.
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{16,}\b/,
  // An ISO date or time, or a Unix time in seconds or milliseconds.
  /\b\d{4}-\d\d-\d\d(?:[T ]\d\d:[\d:.]+(?:Z|[+-][\d:]+)?)?|\b1\d{9}(?:\d{3})?\b/,
  // An HTTP date, a time of day, or a Chinese date.
  /\b\w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT|\b\d\d:\d\d:\d\d(?:[.,]\d+)?\b|\d{4}年\d\d?月\d\d?日/,
  // A line number or range, as in `Main.java:12`, `Main.java#L12`, `lines 12-14` or `第 12`.
  /(?<=\.[a-z]{1,5}(?::|#L)|\blines? |第 ?)\d+(?:[-:]L?\d+)?/,
];
const volatile = new RegExp(volatilePatterns.map(({ source }) => source).join('|'), 'gi');

/** Secrets are masked too, since a session or a token is new in every scan. */
const withoutVolatile = (text: string): string => new Masker().mask(text).replace(volatile, '');

/** Whether two texts differ in more than hosts, ids, times, line numbers and secrets. */
export function isChanged(before: string | null, after: string | null): boolean {
  if (before === null || after === null || before === after) return before !== after;
  return withoutVolatile(before) !== withoutVolatile(after);
}

export function changesOf(earlier: FindingEntry, later: FindingEntry): Change[] {
  const summaryOnly = earlier.state !== 'whole' || later.state !== 'whole';
  return findingFields.flatMap(({ name: field, compared, inRow }) => {
    // Without both sides' details, only the fields of a list's row are compared: a summary may cut or omit the rest.
    if (!compared || (summaryOnly && !inRow)) return [];
    const [before, after] = [compared(earlier.finding), compared(later.finding)];
    const isUnknown = summaryOnly && (before === null || after === null);
    return !isUnknown && isChanged(before, after) ? [{ field, before, after }] : [];
  });
}
