export type Version = '2.0' | '3.0' | '3.1' | '4.0';

export interface Metric {
  key: string;
  value: string;
}

/** Each metric's allowed values, separated by spaces, by the metric's key. */
type Metrics = Record<string, string>;

/** The metrics that a score needs, and those that may be left out, in the standard's order. */
export interface Grammar {
  base: Metrics;
  optional: Metrics;
  /** The value that says an optional metric is not set. */
  unset: string;
}

const modified = (base: Metrics): Metrics =>
  Object.fromEntries(Object.entries(base).map(([key, values]) => [`M${key}`, values]));

const requirements = { CR: 'L M H', IR: 'L M H', AR: 'L M H' };
const impact = 'H L N';

const two: Grammar = {
  base: { AV: 'L A N', AC: 'H M L', Au: 'M S N', C: 'N P C', I: 'N P C', A: 'N P C' },
  optional: {
    E: 'U POC F H',
    RL: 'OF TF W U',
    RC: 'UC UR C',
    CDP: 'N L LM MH H',
    TD: 'N L M H',
    ...requirements,
  },
  unset: 'ND',
};

const threeBase = {
  AV: 'N A L P',
  AC: 'L H',
  PR: 'N L H',
  UI: 'N R',
  S: 'U C',
  C: impact,
  I: impact,
  A: impact,
};
const three: Grammar = {
  base: threeBase,
  optional: { E: 'U P F H', RL: 'O T W U', RC: 'U R C', ...requirements, ...modified(threeBase) },
  unset: 'X',
};

const fourBase = {
  AV: 'N A L P',
  AC: 'L H',
  AT: 'N P',
  PR: 'N L H',
  UI: 'N P A',
  VC: impact,
  VI: impact,
  VA: impact,
  SC: impact,
  SI: impact,
  SA: impact,
};
const four: Grammar = {
  base: fourBase,
  optional: {
    E: 'A P U',
    ...requirements,
    ...modified(fourBase),
    MSI: `S ${impact}`,
    MSA: `S ${impact}`,
    S: 'N P',
    AU: 'N Y',
    R: 'A U I',
    V: 'D C',
    RE: 'L M H',
    U: 'Clear Green Amber Red',
  },
  unset: 'X',
};

export const grammars: Record<Version, Grammar> = {
  '2.0': two,
  '3.0': three,
  '3.1': three,
  '4.0': four,
};
