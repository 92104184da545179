// The types of a retest: the scans that go in, and the comparison that comes out.
import type { FieldName } from '../fields/field.ts';
import type { Share } from '../model/share.ts';
import type { ChainEntry, FindingEntry } from '../report/entries.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Match } from './matching.ts';
import type { Traits } from './traits.ts';

export interface ScanFinding extends FindingEntry {
  traits: Traits;
}

/** One scan of a retest, decoded. */
export interface Scan {
  snapshot: Snapshot;
  share: Share;
  findings: ScanFinding[];
  chains: ChainEntry[];
  /** The digest of the saved copy that the scan was read from, if any. */
  digest?: string;
}

/**
 * A field that differs between two scans. Values are plain text. A severity is its rank, or else the service's word.
 */
export interface Change {
  field: FieldName;
  before: string | null;
  after: string | null;
}

/** A finding that both scans report. */
export interface Pair extends Match<ScanFinding, ScanFinding> {
  changes: Change[];
}

/**
 * An earlier finding that may or may not still be there ("Can't tell"). `now` is the later finding that it could be,
 * unless another earlier finding was matched with that.
 */
export type Unclear = Match<ScanFinding, ScanFinding> | { before: ScanFinding; now?: undefined };

export type ChainAspect = 'title' | 'severity' | 'summary' | 'impact' | 'steps' | 'other';

export interface ChainPair {
  before: ChainEntry;
  now: ChainEntry;
  isSure: boolean;
  changes: ChainAspect[];
}

export interface Outcome<Item, Paired> {
  present: Paired[];
  /** Not in the newer scan, which does not mean fixed. If that scan's list is partial, it may only be unlisted. */
  gone: Item[];
  added: Item[];
}

/** What changed from one scan to the next. Each list is sorted worst first. */
export interface Difference {
  older: Scan;
  newer: Scan;
  findings: Outcome<ScanFinding, Pair> & { unclear: Unclear[] };
  chains: Outcome<ChainEntry, ChainPair>;
}

/** The scan that a finding is in, and its match with a finding of an earlier scan, if it has one. */
export interface Sighting {
  scan: Scan;
  match?: Match<ScanFinding, ScanFinding>;
}

/** The difference between the last two of several scans. */
export interface Comparison extends Difference {
  /** Oldest first. */
  scans: Scan[];
  /** Has an entry for every finding of every scan. */
  sightings: ReadonlyMap<ScanFinding, Sighting>;
  /** `back` holds the findings that came back: an older scan had them, a later scan did not, and the latest does. */
  findings: Difference['findings'] & { back: Pair[] };
}
