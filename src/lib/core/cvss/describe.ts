import type { cvss } from '../i18n/en/cvss.ts';
import type { Explained } from './explain.ts';

export interface Described {
  key: string;
  name: string;
  meaning: string;
}

type Table = Record<string, { name: string; values: Record<string, string> } | undefined>;

export function describeMetrics({ version, metrics }: Explained, words: typeof cvss): Described[] {
  const own = { '2.0': words.two, '3.0': words.three, '3.1': words.three, '4.0': words.four };
  const table: Table = { ...words.shared, ...own[version] };
  return metrics.map(({ key, value }) => {
    // `MAV` is `AV` as it stands in one environment.
    const isModified = key.startsWith('M');
    const metric = table[isModified ? key.slice(1) : key];
    const name = metric?.name ?? key;
    return {
      key,
      name: isModified ? words.modified(name) : name,
      meaning: metric?.values[value] ?? value,
    };
  });
}
