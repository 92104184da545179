import type { FieldName } from '../fields/field.ts';
import type { Share } from '../model/share.ts';
import type { ChainEntry, Entry } from '../report/entries.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Match } from './matching.ts';
import type { Traits } from './traits.ts';

export interface Compared extends Entry {
  traits: Traits;
}

/** One side of a retest, decoded. */
export interface Scan {
  snapshot: Snapshot;
  share: Share;
  findings: Compared[];
  chains: ChainEntry[];
}

/** Both sides are plain text, often of many lines. A severity is its rank, or its own word. */
export interface Change {
  field: FieldName;
  before: string | null;
  after: string | null;
}

/** A finding that both scans report. */
export interface Pair extends Match<Compared, Compared> {
  changes: Change[];
}

/** An earlier finding that may or may not still be there, with the later one that it could be if no other claims that. */
export type Unclear = Match<Compared, Compared> | { before: Compared; now?: undefined };

export type ChainAspect = 'title' | 'severity' | 'summary' | 'impact' | 'steps' | 'other';

export interface ChainPair {
  before: ChainEntry;
  now: ChainEntry;
  isSure: boolean;
  changes: ChainAspect[];
}

export interface Outcome<Item, Paired> {
  present: Paired[];
  /** Not in the newer scan, which is not to say fixed. If its list is partial, not even that is known. */
  gone: Item[];
  added: Item[];
}

/** Each list has the worst first. */
export interface Comparison {
  older: Scan;
  newer: Scan;
  findings: Outcome<Compared, Pair> & { unclear: Unclear[] };
  chains: Outcome<ChainEntry, ChainPair>;
}
