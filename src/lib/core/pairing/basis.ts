// How certain it is that two findings of different scans are the same flaw, and why.
/** What a reader is told that two findings have in common. */
export type Aspect = 'id' | 'title' | 'code' | 'method' | 'file' | 'input' | 'endpoint';

export type Reasons = Record<'same' | 'similar', Aspect[]>;

/**
 * Weakest first. A `likely` match counts as a pair, and is shown as a doubtful match. A `possible` match does not count
 * as a pair: it just can't be ruled out, and is shown as "Can't tell".
 */
const certainties = ['possible', 'likely', 'sure'] as const;
export type Certainty = (typeof certainties)[number];

export const isSurer = (one: Certainty, other: Certainty): boolean =>
  certainties.indexOf(one) > certainties.indexOf(other);

export const weakerOf = (one: Certainty, other: Certainty): Certainty =>
  isSurer(one, other) ? other : one;

/** The grounds for matching a finding with a finding of another scan. */
export interface Basis {
  certainty: Certainty;
  /** What the two findings have most in common. A sure match has no reasons. */
  reasons?: Reasons;
}
