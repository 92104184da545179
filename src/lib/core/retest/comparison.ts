import type { FieldName } from '../fields/field.ts';
import type { Share } from '../model/share.ts';
import type { ChainEntry, Entry } from '../report/entries.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Match } from './matching.ts';
import type { Traits } from './traits.ts';

export interface Compared extends Entry {
  traits: Traits;
}

/** One scan of a retest, decoded. */
export interface Scan {
  snapshot: Snapshot;
  share: Share;
  findings: Compared[];
  chains: ChainEntry[];
  /** The saved copy's, if it was read from one. */
  digest?: string;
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

/** From one scan to the next. Each list has the worst first. */
export interface Difference {
  older: Scan;
  newer: Scan;
  findings: Outcome<Compared, Pair> & { unclear: Unclear[] };
  chains: Outcome<ChainEntry, ChainPair>;
}

/** Where a finding was seen, and the earlier one that it is taken for. */
export interface Sighting {
  scan: Scan;
  match?: Match<Compared, Compared>;
}

/** The difference between the last two of several scans. */
export interface Comparison extends Difference {
  /** Oldest first. */
  scans: Scan[];
  /** Of every finding of every scan. */
  sightings: ReadonlyMap<Compared, Sighting>;
  /** `back` were in an older scan, then were not reported, and are there again. */
  findings: Difference['findings'] & { back: Pair[] };
}
