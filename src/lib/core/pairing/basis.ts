/** What a reader is told that two findings have in common. */
export type Aspect = 'id' | 'title' | 'code' | 'method' | 'file' | 'input' | 'endpoint';

export type Reasons = Record<'same' | 'similar', Aspect[]>;

/** `likely` is a pair, though a doubtful one. `possible` is none: it only can't be ruled out. */
const certainties = ['possible', 'likely', 'sure'] as const;
export type Certainty = (typeof certainties)[number];

export const isSurer = (one: Certainty, other: Certainty): boolean =>
  certainties.indexOf(one) > certainties.indexOf(other);

export const weakerOf = (one: Certainty, other: Certainty): Certainty =>
  isSurer(one, other) ? other : one;

/** On what grounds a finding is taken for one of another scan. */
export interface Basis {
  certainty: Certainty;
  /** What the two have most in common, unless it is sure. */
  reasons?: Reasons;
}
