// The package is one CommonJS bundle, so its calculators can't be imported one by one.
import calculators from 'ae-cvss-calculator';
import type { Metric, Version } from './metrics.ts';

const calculatorOf = {
  '2.0': calculators.Cvss2,
  '3.0': calculators.Cvss3P0,
  '3.1': calculators.Cvss3P1,
  '4.0': calculators.Cvss4P0,
};

/** The version 2 weights that apply after the base score, less those that change nothing. */
const weights: Record<string, Record<string, number>> = {
  E: { U: 0.85, POC: 0.9, F: 0.95 },
  RL: { OF: 0.87, TF: 0.9, W: 0.95 },
  RC: { UC: 0.9, UR: 0.95 },
  CDP: { L: 0.1, LM: 0.3, MH: 0.4, H: 0.5 },
  TD: { N: 0, L: 0.25, M: 0.75 },
};

function calculated(version: Version, metrics: Metric[]): number {
  const vector = metrics.map(({ key, value }) => `${key}:${value}`).join('/');
  return new calculatorOf[version](vector).calculateScores().overall;
}

/** In floating point, 9.15 falls just short of the half. */
const toTenth = (score: number): number => Math.round(score * 10 + 1e-6) / 10;

/** The standard rounds after each stage. The package doesn't, and can end 0.1 away. */
function versionTwo(metrics: Metric[]): number {
  const weight = (name: string): number | undefined =>
    weights[name]?.[metrics.find(({ key }) => key === name)?.value ?? ''];
  const base = calculated(
    '2.0',
    metrics.filter(({ key }) => !(key in weights)),
  );
  const temporal = toTenth(
    ['E', 'RL', 'RC'].reduce((score, key) => score * (weight(key) ?? 1), base),
  );
  const score = (temporal + (10 - temporal) * (weight('CDP') ?? 0)) * (weight('TD') ?? 1);
  return Math.max(0, toTenth(score));
}

/** The metrics must be valid, with every base metric among them. */
export function scoreOf(version: Version, metrics: Metric[]): number {
  return version === '2.0' ? versionTwo(metrics) : calculated(version, metrics);
}
