import type { Comparison } from './comparison.ts';
import type { Snapshot } from './snapshot.ts';

export type { Change, Comparison, Listed, Pair } from './comparison.ts';

export declare function compare(before: Snapshot, now: Snapshot): Comparison;
