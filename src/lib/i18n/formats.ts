import type { Moment } from '../model/moment.ts';
import { ranks, type Counts, type Rank } from '../model/severity.ts';

export const languages = ['en', 'zh-CN'] as const;
export type Language = (typeof languages)[number];

export function languageOf(tag: string | null | undefined): Language | null {
  if (/^zh\b/i.test(tag?.replace('_', '-') ?? '')) return 'zh-CN';
  return /^en\b/i.test(tag?.replace('_', '-') ?? '') ? 'en' : null;
}

/** Both languages group digits alike, and `Intl` takes long to start on a phone. */
export function digits(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 finding", "2,000 findings". Chinese has no plural. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${digits(count)} ${count === 1 ? one : many}`;
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** In the reader's zone, which it names. A time that came with no zone is shown as given. */
export function momentText({ given, at }: Moment, locale: string): string {
  if (at === null) return given;
  const format =
    dateFormats.get(locale) ??
    new Intl.DateTimeFormat(locale, {
      year: 'numeric',
      month: 'long',
      day: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
      timeZoneName: 'short',
    });
  dateFormats.set(locale, format);
  return format.format(at);
}

/** `originalVsAttacker` and `original_vs_attacker` both become "Original vs attacker". */
export function inWords(key: string): string {
  // Anything but an identifier may be evidence, such as a header's name or a path.
  if (key.length > 100 || !/^[a-z][a-z\d]*(?:_[a-z\d]+)*$/i.test(key)) return key;
  const words = key
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4')
    .split(/[_ ]/)
    .map((word) => (/^[A-Z][a-z]/.test(word) ? word.toLowerCase() : word))
    .map((word) =>
      /^(id|url|uri|cwe|cve|cvss|http|api|ip)$/.test(word) ? word.toUpperCase() : word,
    )
    .join(' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "Critical 9", "High 20". */
export function countsText(counts: Partial<Counts>, names: Record<Rank, string>): string[] {
  return ranks.flatMap((rank) => {
    const count = counts[rank];
    return count === undefined ? [] : `${names[rank]} ${digits(count)}`;
  });
}
