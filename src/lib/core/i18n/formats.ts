import type { Moment } from '../model/moment.ts';
import { ranks, type Counts, type Rank } from '../model/severity.ts';

/** 2000 becomes "2,000" in both languages. `Intl.NumberFormat` is avoided because it is slow to start on a phone. */
export function digits(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 finding", "2,000 findings". Only English messages need this, since Chinese has no plural. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${digits(count)} ${count === 1 ? singular : plural}`;
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();
const dayParts = { year: 'numeric', month: 'long', day: 'numeric' } as const;
const dateParts = {
  day: dayParts,
  time: {
    ...dayParts,
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
  },
} as const;

/** A day, or a time with its zone's name, in the reader's time zone. A value that had no zone is shown as given. */
export function momentText(
  { given, at }: Moment,
  locale: string,
  precision: keyof typeof dateParts = 'time',
): string {
  if (at === null) return given;
  const format =
    dateFormats.get(precision + locale) ?? new Intl.DateTimeFormat(locale, dateParts[precision]);
  dateFormats.set(precision + locale, format);
  return format.format(at);
}

/** "Critical 9", "High 20". */
export function countsText(counts: Partial<Counts>, names: Record<Rank, string>): string[] {
  return ranks.flatMap((rank) => {
    const count = counts[rank];
    return count === undefined ? [] : `${names[rank]} ${digits(count)}`;
  });
}
