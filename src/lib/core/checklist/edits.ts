// What the reader can do to a mark. Each changes only their own statement.
import {
  markOf,
  statementsOf,
  type Mark,
  type Statement,
  type Status,
} from '../model/checklist.ts';

export type Edit = (mark: Mark) => Mark;

export const isOwn = ({ writerId }: Statement): boolean => writerId === undefined;
export const ownOf = (mark: Mark): Statement | undefined => statementsOf(mark).find(isOwn);
export const timeOf = ({ at }: Statement): number => Date.parse(at ?? '') || 0;

/** Later than all of these, whatever their writers' clocks said. */
export function timeAfter(statements: Statement[], now: number): string {
  return new Date(
    statements.reduce((at, each) => Math.max(at, timeOf(each) + 1), now),
  ).toISOString();
}

function stated(mark: Mark, said: Statement, now: number): Mark {
  const all = statementsOf(mark);
  const others = all.filter((each) => !isOwn(each));
  return markOf({ ...said, at: timeAfter(all, now) }, others);
}

/** The reader's own note stays with their status. Another writer's stays with that writer's. */
export const withStatus =
  (status: Status, now: number): Edit =>
  (mark) =>
    stated(mark, { status, note: ownOf(mark)?.note ?? '' }, now);

/** The reader's note, if it was made under another status than the one that stands. */
export function setAsideOf(mark: Mark): Statement | undefined {
  const own = ownOf(mark);
  return own?.note && own.status !== mark.status ? own : undefined;
}

/** A new note goes under the status that stands. One that is set aside stays so, and does not become the latest word. */
export const withNote =
  (write: (note: string) => string, now: number): Edit =>
  (mark) => {
    const { status, stillReported } = mark;
    const aside = setAsideOf(mark);
    const note = write(ownOf(mark)?.note ?? '');
    if (!aside) return stated(mark, { status, note, stillReported }, now);
    const [standing, ...others] = statementsOf(mark);
    const edited = { ...aside, note, at: timeAfter([aside], 0) };
    return markOf(
      standing,
      others.map((each) => (each === aside ? edited : each)),
    );
  };

export const textOf = ({ status, note, at, writerId, by, stillReported }: Statement): string =>
  JSON.stringify([status, note, at, writerId, by, stillReported]);

export const isSameMark = (one: Mark, other: Mark): boolean =>
  statementsOf(one).map(textOf).join() === statementsOf(other).map(textOf).join();

/** A file now holds `saved`. The mark may have changed while that was written. */
export const filed =
  (saved: Mark): Edit =>
  (mark) =>
    isSameMark(mark, saved) ? { ...mark, inFile: true } : mark;
