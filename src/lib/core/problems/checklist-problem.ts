/** Why a file can't be opened as a checklist. */
export type ChecklistProblem =
  | { kind: 'empty' | 'foreign' | 'snapshot' | 'unreadable' | 'encoding' }
  | { kind: 'too-large'; maxBytes: number }
  | { kind: 'newer-version'; version: number }
  /** `part` is the key of the file that is not as the format describes it. */
  | { kind: 'damaged'; part: string | null };

/** Why a progress link can't be read. `cut` stands for any damage, since a truncated link is the likeliest. */
export type LinkProblem = { kind: 'cut' | 'newer-version' } | { kind: 'too-long'; most: number };
