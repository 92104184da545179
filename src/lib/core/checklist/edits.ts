// What the reader can do to a mark. Each changes only their own statement.
import { markOf, statementsOf, type Mark, type Statement, type Status } from '../marks/mark.ts';

export type Edit = (mark: Mark) => Mark;

export const isOwn = ({ writerId }: Statement): boolean => writerId === undefined;
export const ownOf = (mark: Mark): Statement | undefined => statementsOf(mark).find(isOwn);

/** When its status was given. This orders different writers' statements. */
export const timeOf = ({ at }: Statement): number => Date.parse(at ?? '') || 0;

/** When any of these was last changed. This orders one writer's statements. */
export const lastChangeOf = (statements: Statement[]): number =>
  statements.reduce(
    (last, each) => Math.max(last, timeOf(each), Date.parse(each.editedAt ?? '') || 0),
    0,
  );

/** Later than all that a mark holds, whatever its writers' clocks said. */
export const timeAfter = (mark: Mark, now: number): string =>
  new Date(Math.max(now, lastChangeOf(statementsOf(mark)) + 1)).toISOString();

const othersOf = (mark: Mark): Statement[] => statementsOf(mark).filter((each) => !isOwn(each));

/** The reader's own note stays with their status. Another writer's stays with that writer's. */
export const withStatus =
  (status: Status, now: number): Edit =>
  (mark) => {
    const own = ownOf(mark);
    // An edit that storage refused is made again later, when another tab may have given a newer status.
    const isOutdated = own && timeOf(own) > now && timeOf(own) <= Date.now();
    const said = { status, note: own?.note ?? '', at: timeAfter(mark, now) };
    return isOutdated ? mark : markOf(said, othersOf(mark));
  };

/** The reader's statement, if another writer's with another status stands. */
export function setAsideOf(mark: Mark): Statement | undefined {
  const own = ownOf(mark);
  return own && own.status !== mark.status ? own : undefined;
}

/**
 * A note goes under the status that stands, and does not renew that status's time. One that is set aside
 * stays so: with `staysAside`, even while it is empty.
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

/** Equal for two statements that are the same in every part. */
export function statementKey(statement: Statement): string {
  const { status, note, at, editedAt, writerId, by, stillReported } = statement;
  return JSON.stringify([status, note, at, editedAt, writerId, by, stillReported]);
}

export const isSameMark = (one: Mark, other: Mark): boolean =>
  statementsOf(one).map(statementKey).join() === statementsOf(other).map(statementKey).join();

/** A file now holds `saved`. The mark may have changed while that was written. */
export const filed =
  (saved: Mark): Edit =>
  (mark) =>
    isSameMark(mark, saved) ? { ...mark, inFile: true } : mark;

/** Puts back a mark that storage refused before a reload, unless the finding has been marked since. */
export const restored =
  (kept: Mark): Edit =>
  (mark) =>
    lastChangeOf(statementsOf(mark)) > lastChangeOf(statementsOf(kept)) ? mark : kept;
