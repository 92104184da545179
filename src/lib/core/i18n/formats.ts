import type { Moment } from '../model/moment.ts';
import { ranks, type Counts, type Rank } from '../model/severity.ts';

/** Both languages group digits alike, and `Intl` takes long to start on a phone. */
export function digits(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 finding", "2,000 findings". Chinese has no plural. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${digits(count)} ${count === 1 ? one : many}`;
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

/** In the reader's zone, which a time names. One that came with no zone is shown as given. */
export function momentText(
  { given, at }: Moment,
  locale: string,
  to: keyof typeof dateParts = 'time',
): string {
  if (at === null) return given;
  const format = dateFormats.get(to + locale) ?? new Intl.DateTimeFormat(locale, dateParts[to]);
  dateFormats.set(to + locale, format);
  return format.format(at);
}

/** "Critical 9", "High 20". */
export function countsText(counts: Partial<Counts>, names: Record<Rank, string>): string[] {
  return ranks.flatMap((rank) => {
    const count = counts[rank];
    return count === undefined ? [] : `${names[rank]} ${digits(count)}`;
  });
}
