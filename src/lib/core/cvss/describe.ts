import type { cvss } from '../i18n/en/cvss.ts';
import type { Explained } from './explain.ts';

export interface Described {
  key: string;
  name: string;
  meaning: string;
}

/** Each metric's `name`, and the meaning of each of its values. */
type Table = Record<string, Record<string, string> | undefined>;

/** Version 2 spells some values in its own way, and means the same as version 3. */
const respelt: Table = {
  ...Object.fromEntries(['C', 'I', 'A'].map((key) => [key, { P: 'L', C: 'H' }])),
  E: { POC: 'P' },
  RL: { OF: 'O', TF: 'T' },
  RC: { UC: 'U', UR: 'R' },
};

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
      meaning: metric?.[respelt[key]?.[value] ?? value] ?? value,
    };
  });
}
