import { findingFields } from '../fields/finding-fields.ts';
import type { Entry } from '../report/entries.ts';
import { Masker } from '../secrets/masker.ts';
import type { Change } from './comparison.ts';

/** What every scan renews, wherever it stands in a text: hosts, long ids, times and line numbers. */
const renewed = [
  /(?<=:\/\/)[^\s/"'?#]+/,
  /(?<=\bHost: )\S+|\b\d+(?:\.\d+){3}:\d+/,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{16,}\b/,
  /\b\d{4}-\d\d-\d\d(?:[T ]\d\d:[\d:.]+(?:Z|[+-][\d:]+)?)?|\b1\d{9}(?:\d{3})?\b/,
  /\b\w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT|\b\d\d:\d\d:\d\d(?:[.,]\d+)?\b|\d{4}年\d\d?月\d\d?日/,
  /(?<=\.[a-z]{1,5}(?::|#L)|\blines? |第 ?)\d+(?:[-:]L?\d+)?/,
];
const anyRenewed = new RegExp(renewed.map(({ source }) => source).join('|'), 'gi');

const steady = (text: string): string => new Masker().mask(text).replace(anyRenewed, '');

/** Whether two texts differ in more than what every scan renews. */
export function isChanged(before: string | null, after: string | null): boolean {
  if (before === null || after === null || before === after) return before !== after;
  return steady(before) !== steady(after);
}

export function changesOf(earlier: Entry, later: Entry): Change[] {
  const summaryOnly = earlier.state !== 'whole' || later.state !== 'whole';
  return findingFields.flatMap(({ name: field, compared, inRow }) => {
    // A summary may shorten or leave out anything else.
    if (!compared || (summaryOnly && !inRow)) return [];
    const [before, after] = [compared(earlier.finding), compared(later.finding)];
    const isUnknown = summaryOnly && (before === null || after === null);
    return !isUnknown && isChanged(before, after) ? [{ field, before, after }] : [];
  });
}
