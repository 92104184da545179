export const statuses = ['todo', 'confirmed', 'fixed', 'disputed', 'accepted'] as const;
export type Status = (typeof statuses)[number];

/** What one person said of a finding, at one time. Its parts are never put together with another's. */
export interface Statement {
  status: Status;
  note: string;
  /** Those from before times were kept have none. */
  at?: string;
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

/** A confirmed finding has yet to be fixed. */
export const isDealtWith = (status: Status): boolean => status !== 'todo' && status !== 'confirmed';

/** The one that stands comes first. */
export function statementsOf(mark: Mark): Statement[] {
  const { status, note, at, writerId, by, stillReported, others = [] } = mark;
  const isBlank = status === 'todo' && !note && !at && !stillReported;
  return isBlank ? others : [{ status, note, at, writerId, by, stillReported }, ...others];
}

/** A mark with these statements, of which one stands. */
export function markOf(standing: Statement | undefined, all: Statement[]): Mark {
  const others = all.filter((each) => each !== standing);
  return { ...(standing ?? unmarked), others: others.length > 0 ? others : undefined };
}

/** The statements whose notes go with a mark's status. A note that was made under another status does not. */
export const notesOf = (mark: Mark): Statement[] =>
  statementsOf(mark).filter(({ status, note }) => status === mark.status && note.trim() !== '');

export const signedNote = ({ by, note }: Statement): string => (by ? `${by}: ${note}` : note);

/** A mark's notes as one text. Several are told apart by their writers' names. */
export function noteOf(mark: Mark = unmarked): string {
  const notes = notesOf(mark);
  return notes.map((each) => (notes.length > 1 ? signedNote(each) : each.note)).join('\n');
}
