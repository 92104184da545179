// A mark is the reader's checklist entry for one finding. It holds each writer's latest statement, and one of those
// statements "stands": it gives the finding its status.
export const statuses = ['todo', 'confirmed', 'fixed', 'disputed', 'accepted'] as const;
export type Status = (typeof statuses)[number];

/** What one writer said of a finding, at one time. Its fields are never mixed with another writer's. */
export interface Statement {
  status: Status;
  note: string;
  /** When the status was given. Statements from the first stored format have no time. */
  at?: string;
  /** When the statement was last changed, if that was after `at`. */
  editedAt?: string;
  /** The writer's random id. The reader's own statements have none. */
  writerId?: string;
  /** The name of a writer other than the reader, if they gave one. */
  by?: string;
  /** The status was "fixed", but a later scan still reports the finding. The status is then "todo". */
  stillReported?: true;
}

/** The statement that stands, with the other writers' statements beside it. */
export interface Mark extends Statement {
  /** The latest statement of each other writer. */
  others?: Statement[];
  /** The mark has been saved to a checklist file, and has not changed since. */
  inFile?: true;
}

/** By the finding's key. A finding with no mark is still to do. */
export type Marks = ReadonlyMap<string, Mark>;

export const unmarked: Mark = { status: 'todo', note: '' };

/** The writer's id for a statement in an old format that has no ids. Two such statements may be by different people. */
export const unknownWriter = 'unknown';

/** All of a mark's statements. The statement that stands comes first, unless it is blank and so left out. */
export function statementsOf(mark: Mark): Statement[] {
  const { status, note, at, editedAt, writerId, by, stillReported, others = [] } = mark;
  const isBlank = status === 'todo' && !note && !at && !editedAt && !stillReported;
  return isBlank
    ? others
    : [{ status, note, at, editedAt, writerId, by, stillReported }, ...others];
}

/** Makes a mark in which `standing` stands, and the rest of `all` are the others. */
export function markOf(standing: Statement | undefined, all: Statement[]): Mark {
  const others = all.filter((each) => each !== standing);
  return { ...(standing ?? unmarked), others: others.length > 0 ? others : undefined };
}

/**
 * The notes that were written under the status that stands, each after its writer's name. Only these go into replies
 * and exports, so that a private note never leaves under a colleague's "Fixed".
 */
export const noteOf = (mark: Mark = unmarked): string =>
  statementsOf(mark)
    .filter(({ status, note }) => status === mark.status && note.trim() !== '')
    .map(({ by, note }) => (by ? `${by}: ${note}` : note))
    .join('\n\n');
