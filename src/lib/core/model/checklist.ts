export const statuses = ['todo', 'fixed', 'disputed', 'accepted'] as const;
export type Status = (typeof statuses)[number];

/** A reader's own verdict on a finding. */
export interface Mark {
  status: Status;
  note: string;
  /** When it was last changed. Marks from before times were kept have none. */
  at?: string;
  /** Whose it is, if it came in a file that named its writer. */
  by?: string;
}

/** By the finding's key. A finding with no mark is still to do. */
export type Marks = ReadonlyMap<string, Mark>;

export const unmarked: Mark = { status: 'todo', note: '' };
