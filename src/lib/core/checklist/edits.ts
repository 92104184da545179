// The edits that the reader can make to a mark. None of them changes another writer's statement.
import { markOf, statementsOf, type Mark, type Statement, type Status } from '../marks/mark.ts';

export type Edit = (mark: Mark) => Mark;

export const isOwn = ({ writerId }: Statement): boolean => writerId === undefined;
export const asOwn = (statement: Statement): Statement => ({
  ...statement,
  writerId: undefined,
  by: undefined,
});
export const ownOf = (mark: Mark): Statement | undefined => statementsOf(mark).find(isOwn);

/** When a statement's status was given, or 0 if unknown. Different writers' statements are ordered by this time. */
export const timeOf = ({ at }: Statement): number => Date.parse(at ?? '') || 0;

/** When any of the statements was last changed. One writer's statements are ordered by this time. */
export const lastChangeOf = (statements: Statement[]): number =>
  statements.reduce(
    (last, each) => Math.max(last, timeOf(each), Date.parse(each.editedAt ?? '') || 0),
    0,
  );

/** `now`, or just after the mark's last change if that is later, because another writer's clock may run fast. */
export const timeAfter = (mark: Mark, now: number): string =>
  new Date(Math.max(now, lastChangeOf(statementsOf(mark)) + 1)).toISOString();

const othersOf = (mark: Mark): Statement[] => statementsOf(mark).filter((each) => !isOwn(each));

/** Gives the reader's status, which then stands. Their own note goes with it, and other writers keep their notes. */
export const withStatus =
  (status: Status, now: number): Edit =>
  (mark) => {
    const own = ownOf(mark);
    // An edit that could not be stored is replayed later, by when another tab may have given a newer status.
    const isOutdated = own && timeOf(own) > now && timeOf(own) <= Date.now();
    const statement = { status, note: own?.note ?? '', at: timeAfter(mark, now) };
    return isOutdated ? mark : markOf(statement, othersOf(mark));
  };

/** The reader's statement if it is set aside, which means that another writer's different status stands. */
export function setAsideOf(mark: Mark): Statement | undefined {
  const own = ownOf(mark);
  return own && own.status !== mark.status ? own : undefined;
}

/**
 * Rewrites the reader's note. The note joins the status that stands, and does not renew that status's time. But a note
 * that is set aside stays aside, and so stays out of exports. With `staysAside` it does so even while it is empty.
 */
export const withNote =
  (write: (note: string) => string, now: number, staysAside = false): Edit =>
  (mark) => {
    const [standing] = statementsOf(mark);
    const note = write(ownOf(mark)?.note ?? '');
    const editedAt = timeAfter(mark, now);
    if (!standing) return { status: 'todo', note, at: editedAt };
    const [aside, others] = [setAsideOf(mark), othersOf(mark)];
    if (aside && (aside.note || staysAside))
      return markOf(others[0], [...others, { ...aside, note, editedAt }]);
    const { status, at, stillReported } = standing;
    return markOf({ status, note, at, editedAt, stillReported }, others);
  };

/** Equal for two statements that are the same in every field. */
export function statementKey(statement: Statement): string {
  const { status, note, at, editedAt, writerId, by, stillReported } = statement;
  return JSON.stringify([status, note, at, editedAt, writerId, by, stillReported]);
}

export const isSameMark = (one: Mark, other: Mark): boolean =>
  statementsOf(one).map(statementKey).join() === statementsOf(other).map(statementKey).join();

/** Records that `saved` was written to a file, unless the mark changed while the file was being written. */
export const savedToFile =
  (saved: Mark): Edit =>
  (mark) =>
    isSameMark(mark, saved) ? { ...mark, inFile: true } : mark;

/** Puts back a mark that could not be stored before a reload, unless the finding has been marked since. */
export const restored =
  (unsaved: Mark): Edit =>
  (mark) =>
    lastChangeOf(statementsOf(mark)) > lastChangeOf(statementsOf(unsaved)) ? mark : unsaved;
