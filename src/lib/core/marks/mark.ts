export const statuses = ['todo', 'confirmed', 'fixed', 'disputed', 'accepted'] as const;
export type Status = (typeof statuses)[number];

/** What one person said of a finding, at one time. Its parts are never put together with another's. */
export interface Statement {
  status: Status;
  note: string;
  /** When the status was given. Those from before times were kept have none. */
  at?: string;
  /** When it was last changed, if that was later. */
  editedAt?: string;
  /** A random id. The reader's own statements have none. */
  writerId?: string;
  /** The name of a writer other than the reader, if they gave one. */
  by?: string;
  /** It said "fixed", and a later scan reports the finding all the same. Its status is then "to do". */
  stillReported?: true;
}

/** The statement that stands. */
export interface Mark extends Statement {
  /** The latest statement of each other writer. */
  others?: Statement[];
  /** A checklist file holds it as it is now. */
  inFile?: true;
}

/** By the finding's key. A finding with no mark is still to do. */
export type Marks = ReadonlyMap<string, Mark>;

export const unmarked: Mark = { status: 'todo', note: '' };

/** The id of whoever made a statement before writers had ids. Two such may be different people. */
export const unknownWriter = 'unknown';

/** The one that stands comes first. */
export function statementsOf(mark: Mark): Statement[] {
  const { status, note, at, editedAt, writerId, by, stillReported, others = [] } = mark;
  const isBlank = status === 'todo' && !note && !at && !editedAt && !stillReported;
  return isBlank
    ? others
    : [{ status, note, at, editedAt, writerId, by, stillReported }, ...others];
}

/** A mark with these statements, of which one stands. */
export function markOf(standing: Statement | undefined, all: Statement[]): Mark {
  const others = all.filter((each) => each !== standing);
  return { ...(standing ?? unmarked), others: others.length > 0 ? others : undefined };
}

/** The notes that go with a mark's status, each after its writer's name. One made under another status does not. */
export const noteOf = (mark: Mark = unmarked): string =>
  statementsOf(mark)
    .filter(({ status, note }) => status === mark.status && note.trim() !== '')
    .map(({ by, note }) => (by ? `${by}: ${note}` : note))
    .join('\n\n');
