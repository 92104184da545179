import type { SnapshotProblem } from './problem.ts';
import type { Snapshot } from './snapshot.ts';

export type { SnapshotProblem } from './problem.ts';

export interface Mismatch {
  kind: 'share' | 'finding' | 'chain' | 'file';
  id: string | null;
}

export interface OpenedSnapshot {
  snapshot: Snapshot;
  digest: string;
  mismatches: Mismatch[];
}

export declare function openSnapshot(
  file: Blob,
): Promise<OpenedSnapshot | { problem: SnapshotProblem }>;
