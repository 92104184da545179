/** Why a file can't be opened as a checklist. */
export type ChecklistProblem =
  | { kind: 'empty' | 'foreign' | 'snapshot' | 'unreadable' | 'encoding' }
  | { kind: 'too-large'; maxBytes: number }
  | { kind: 'newer-version'; version: number }
  /** `part` is the key of the file that is not as the format describes it. */
  | { kind: 'damaged'; part: string | null };
