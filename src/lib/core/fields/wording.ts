// The service's keys and words, as a reader sees them on a page and in an export.
import type { Messages } from '../i18n/tables.ts';
import type { Heading } from '../model/finding.ts';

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

/** One of the users whose responses a PoC compares. */
export function partyName(who: string, { parties }: Messages['record']): string {
  return Object.entries(parties).find(([key]) => key === who.toLowerCase())?.[1] ?? inWords(who);
}

/** Two of them, from a key such as `originalVsAttacker`. */
export function pairName(between: string, record: Messages['record']): string {
  const [one, other, third] = between.split(/Vs(?=[A-Z])|_vs_/);
  return one && other && !third
    ? record.versus(partyName(one, record), partyName(other, record))
    : partyName(between, record);
}

export function withheldText(
  { withheld, purchaseStatus }: Heading,
  record: Messages['record'],
): string | null {
  return withheld ? record.withheldBecause(purchaseStatus ?? '') : null;
}
