// Puts each metric of a CVSS vector into words.
import type { cvss } from '../i18n/en/cvss.ts';
import type { ExplainedVector } from './explain.ts';

export interface DescribedMetric {
  key: string;
  name: string;
  meaning: string;
}

/** Each metric's `name`, and the meaning of each of its values. */
type Table = Record<string, Record<string, string> | undefined>;

/** Version 3's spelling of the version 2 values that mean the same, so that both can use one table of messages. */
const versionThreeSpelling: Table = {
  ...Object.fromEntries(['C', 'I', 'A'].map((key) => [key, { P: 'L', C: 'H' }])),
  E: { POC: 'P' },
  RL: { OF: 'O', TF: 'T' },
  RC: { UC: 'U', UR: 'R' },
};

export function describeMetrics(
  { version, metrics }: ExplainedVector,
  words: typeof cvss,
): DescribedMetric[] {
  const byVersion = { '2.0': words.two, '3.0': words.three, '3.1': words.three, '4.0': words.four };
  const table: Table = { ...words.shared, ...byVersion[version] };
  return metrics.map(({ key, value }) => {
    // A modified metric, such as `MAV`, is the base metric `AV` in one environment, and has the same values.
    const isModified = key.startsWith('M');
    const metric = table[isModified ? key.slice(1) : key];
    const name = metric?.name ?? key;
    return {
      key,
      name: isModified ? words.modified(name) : name,
      meaning: metric?.[versionThreeSpelling[key]?.[value] ?? value] ?? value,
    };
  });
}
