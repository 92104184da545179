/** What a reader is told that two findings have in common. */
export type Aspect = 'id' | 'title' | 'code' | 'method' | 'file' | 'input' | 'endpoint';

export type Reasons = Record<'same' | 'similar', Aspect[]>;

/** On what grounds a finding is taken for one of another scan. */
export interface Basis {
  /** `likely` is a pair, though a doubtful one. `possible` is none: it only can't be ruled out. */
  certainty: 'sure' | 'likely' | 'possible';
  /** What the two have most in common, unless it is sure. */
  reasons?: Reasons;
}
