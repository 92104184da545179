// Parses and scores a CVSS vector of any version.
import { grammars, type Metric, type Version } from './metrics.ts';
import { scoreOf } from './score.ts';

export interface ExplainedVector {
  version: Version;
  /** The base score. Null unless the vector is valid and complete. */
  score: number | null;
  /** The score with any temporal, threat and environmental metrics. With none, it equals `score`. */
  overall: number | null;
  /** The metrics that are valid and set, in the standard's order and spelling. */
  metrics: Metric[];
}

const longestVector = 500;
const versions = ['2.0', '3.0', '3.1', '4.0'] as const;

/** With no stated version, the metrics show which it is. 3.0 is taken for 3.1, since their base scores agree. */
function versionOf(stated: string | undefined, keys: string[]): Version | undefined {
  if (stated) return versions.find((version) => Number(version) === Number(stated));
  if (keys.includes('AT') || keys.includes('VC')) return '4.0';
  if (keys.includes('PR') || keys.includes('UI')) return '3.1';
  return keys.includes('AU') ? '2.0' : undefined;
}

/** Null when the text is not a vector of a known version. */
export function explainVector(vector: string): ExplainedVector | null {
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
  // Each valid `KEY:VALUE` is deleted as it is read. Anything left over makes the vector invalid.
  const unread = new Set(parts);
  const metrics = Object.entries({ ...base, ...optional }).flatMap(([key, values]) => {
    const allowed = [...values.split(' '), ...(key in base ? [] : [unset])];
    const given = allowed.filter((value) => unread.delete(`${key}:${value}`.toUpperCase()));
    if (given.length > 1) {
      // A metric with two values has neither, and makes the vector invalid.
      unread.add(key);
      return [];
    }
    return given.filter((value) => value !== unset).map((value) => ({ key, value }));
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

/** The vector's base score, if the supplied score matches neither that nor the overall score. Otherwise null. */
export function differingScore(vector: string, supplied: number | null): number | null {
  const explained = explainVector(vector);
  if (supplied === null || !explained) return null;
  const agrees = (score: number | null): boolean =>
    score !== null && Math.abs(score - supplied) < 0.05;
  return agrees(explained.score) || agrees(explained.overall) ? null : explained.score;
}
