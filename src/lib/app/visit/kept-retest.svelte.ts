import type { Comparison, Scan } from '$lib/core/retest/comparison.ts';
import type { OpenedSnapshot } from '$lib/core/snapshot/open.ts';

/** One thing that the reader chose to compare the open share with. */
export type Chosen =
  | { origin: 'file' | 'kept'; opened: OpenedSnapshot }
  | { origin: 'link'; shareId: string; code: string | null };

export interface Retested {
  comparison: Comparison;
  /** Which of the comparison's scans is the open share's. */
  open: Scan;
  /** Where each of the others came from. */
  origins: ReadonlyMap<Scan, Chosen>;
  /** How many of the chosen kept copies showed the last scan itself. */
  leftOut: number;
  /** The reader has said which is the earlier. */
  isSwapped?: true;
}

/** A retest outlives its page, for Back, but not a lock. */
export class KeptRetest {
  retested = $state.raw<Retested>();
  /** How many more rows of each list the reader has asked for. */
  more = $state({ back: 0, claimed: 0, added: 0, unclear: 0, gone: 0, present: 0, chains: 0 });
}
