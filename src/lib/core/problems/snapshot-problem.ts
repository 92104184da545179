/** Why a file could not be opened as a snapshot. */
export type SnapshotProblem =
  | { kind: 'empty' | 'cut-off' | 'foreign' | 'unreadable' }
  | { kind: 'too-large'; maxBytes: number }
  | { kind: 'newer-version'; version: number }
  /** `part` is the key of the file that is not as the format describes it. */
  | { kind: 'damaged'; part: string | null };
