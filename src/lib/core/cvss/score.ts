// The package is one CommonJS bundle, so its calculators can't be imported one by one.
import calculators from 'ae-cvss-calculator';
import type { Metric, Version } from './metrics.ts';

const calculatorOf = {
  '3.0': calculators.Cvss3P0,
  '3.1': calculators.Cvss3P1,
  '4.0': calculators.Cvss4P0,
};

const impact = { N: 0, P: 0.275, C: 0.66 };
const requirement = { L: 0.5, H: 1.51 };

/** Version 2's weights. A value that leaves the score unchanged, such as a factor of 1, is left out. */
const weights: Record<string, Record<string, number>> = {
  AV: { L: 0.395, A: 0.646 },
  AC: { H: 0.35, M: 0.61, L: 0.71 },
  Au: { M: 0.45, S: 0.56, N: 0.704 },
  C: impact,
  I: impact,
  A: impact,
  E: { U: 0.85, POC: 0.9, F: 0.95 },
  RL: { OF: 0.87, TF: 0.9, W: 0.95 },
  RC: { UC: 0.9, UR: 0.95 },
  CDP: { L: 0.1, LM: 0.3, MH: 0.4, H: 0.5 },
  TD: { N: 0, L: 0.25, M: 0.75 },
  CR: requirement,
  IR: requirement,
  AR: requirement,
};

/** Rounds half up. The small addend makes up for floating point, in which 9.15 is just short of the half. */
const toTenth = (score: number): number => Math.round(score * 10 + 1e-6) / 10;

/** The equations of the CVSS 2 standard. The package rounds at different stages, and its result can be 0.1 off. */
function versionTwo(metrics: Metric[]): number {
  const values = new Map(metrics.map(({ key, value }) => [key, value]));
  const weightOf = (key: string, otherwise = 1): number =>
    weights[key]?.[values.get(key) ?? ''] ?? otherwise;
  const unaffected = ['C', 'I', 'A'].reduce(
    (left, key) => left * (1 - weightOf(key) * weightOf(`${key}R`)),
    1,
  );
  const isAdjusted = ['CDP', 'TD', 'CR', 'IR', 'AR'].some((key) => values.has(key));
  const impactScore = Math.min(isAdjusted ? 10 : Infinity, 10.41 * (1 - unaffected));
  const exploitability = 20 * weightOf('AV') * weightOf('AC') * weightOf('Au');
  const base =
    impactScore === 0 ? 0 : toTenth((0.6 * impactScore + 0.4 * exploitability - 1.5) * 1.176);
  const temporal = toTenth(base * weightOf('E') * weightOf('RL') * weightOf('RC'));
  return Math.max(0, toTenth((temporal + (10 - temporal) * weightOf('CDP', 0)) * weightOf('TD')));
}

/** The metrics must be valid, with every base metric among them. */
export function scoreOf(version: Version, metrics: Metric[]): number {
  if (version === '2.0') return versionTwo(metrics);
  const vector = metrics.map(({ key, value }) => `${key}:${value}`).join('/');
  return new calculatorOf[version](vector).calculateScores().overall;
}
