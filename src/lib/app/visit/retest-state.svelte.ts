import type { Comparison, Scan } from '$lib/core/retest/comparison.ts';
import type { OpenedSnapshot } from '$lib/core/snapshot/open.ts';

/** A file, a kept copy or a link that the reader chose to compare the open share with. */
export type ScanChoice =
  | { origin: 'file' | 'kept'; opened: OpenedSnapshot }
  | { origin: 'link'; shareId: string; code: string | null };

export interface RetestOutcome {
  comparison: Comparison;
  /** Which of the comparison's scans is the open share's. */
  open: Scan;
  /** Where each of the other scans came from. */
  origins: ReadonlyMap<Scan, ScanChoice>;
  /** How many of the chosen kept copies were left out, being copies of the last scan itself. */
  leftOut: number;
  /** The reader has swapped the order of the last two scans. */
  isSwapped?: true;
}

/** The state of the retest page. It outlives the page, for Back, but not a lock. */
export class RetestState {
  retested = $state.raw<RetestOutcome>();
  /** How many more rows of each list the reader has asked for. */
  more = $state({ back: 0, claimed: 0, added: 0, unclear: 0, gone: 0, present: 0, chains: 0 });
}
