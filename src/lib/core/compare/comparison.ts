import type { FieldName } from '../fields/field.ts';
import type { Heading } from '../model/finding.ts';

export interface Listed {
  key: string;
  shortId: string;
  heading: Heading;
}

/** Both sides are plain text, often of many lines. A severity is its rank, or its own word. */
export interface Change {
  field: FieldName;
  before: string | null;
  after: string | null;
}

/** `key` and `heading` are the finding's as it is now. */
export interface Pair extends Listed {
  before: Listed;
  matchedBy: 'id' | 'place';
  /** One side lacks the details, so only what both hold was compared. */
  summaryOnly: boolean;
  /** Several findings share this category and place, so the pairing among them is a guess. */
  ambiguous: boolean;
  changes: Change[];
}

export interface Comparison {
  added: Listed[];
  changed: Pair[];
  unchanged: Pair[];
  /** No longer in the share, which is not to say fixed. Null when the list is now partial. */
  gone: Listed[] | null;
  /** The earlier list was partial, so an added finding may have been there all along. */
  beforePartial: boolean;
  /** Added or gone findings whose place was not retrieved. Each may be one of the other list. */
  unplaced: number;
}
