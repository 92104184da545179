import { grammars, type Metric, type Version } from './metrics.ts';
import { scoreOf } from './score.ts';

export interface Explained {
  version: Version;
  /** The base score. Null unless the vector is valid and complete. */
  score: number | null;
  /** With the temporal, threat and environmental metrics. Without any, the same as `score`. */
  overall: number | null;
  /** Those that are valid and set, in the standard's order and spelling. */
  metrics: Metric[];
}

const longestVector = 500;
const versions = ['2.0', '3.0', '3.1', '4.0'] as const;

/** With no prefix, the metrics tell the versions apart, but for 3.0 and 3.1, whose base scores agree. */
function versionOf(stated: string | undefined, keys: string[]): Version | undefined {
  if (stated) return versions.find((version) => Number(version) === Number(stated));
  if (keys.includes('AT') || keys.includes('VC')) return '4.0';
  if (keys.includes('PR') || keys.includes('UI')) return '3.1';
  return keys.includes('AU') ? '2.0' : undefined;
}

/** Null when the text is not a vector of a known version. */
export function explainVector(vector: string): Explained | null {
  if (vector.length > longestVector) return null;
  const tidy = vector
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s()[\]]/g, '');
  const [prefix = '', stated] = /^(?:CVSS:?V?)?(\d(?:\.\d)?)[/#:]?/.exec(tidy) ?? [];
  const parts = tidy.slice(prefix.length).split('/').filter(Boolean);
  const version = versionOf(
    stated,
    parts.map((part) => part.replace(/:.*/, '')),
  );
  if (!version) return null;

  const { base, optional, unset } = grammars[version];
  const unread = new Set(parts);
  const metrics = Object.entries({ ...base, ...optional }).flatMap(([key, values]) => {
    const allowed = [...values.split(' '), ...(key in base ? [] : [unset])];
    const given = allowed.filter((value) => unread.delete(`${key}:${value}`.toUpperCase()));
    // A metric given two values has neither.
    if (given.length > 1) unread.add(key);
    return given.length > 1
      ? []
      : given.filter((value) => value !== unset).map((value) => ({ key, value }));
  });
  if (metrics.length === 0) return null;

  const baseMetrics = metrics.filter(({ key }) => key in base);
  if (unread.size > 0 || baseMetrics.length < Object.keys(base).length)
    return { version, score: null, overall: null, metrics };
  return {
    version,
    score: scoreOf(version, baseMetrics),
    overall: scoreOf(version, metrics),
    metrics,
  };
}

/** The vector's base score, when the supplied score is none that the vector gives. */
export function differingScore(vector: string, supplied: number | null): number | null {
  const explained = explainVector(vector);
  if (supplied === null || !explained) return null;
  const agrees = (score: number | null): boolean =>
    score !== null && Math.abs(score - supplied) < 0.05;
  return agrees(explained.score) || agrees(explained.overall) ? null : explained.score;
}
