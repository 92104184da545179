import { markOf, statementsOf, unmarked, type Mark, type Statement } from '../marks/mark.ts';
import { isOwn, isSameMark, ownOf, statementKey, timeAfter, type Edit } from './edits.ts';
import { poolOf } from './pool.ts';

/** The reader's statement without what the change did to it, but with what they have written since. */
function ownUndone(mark: Mark, before: Mark, after: Mark, now: number): Statement | undefined {
  const [own, was, made] = [mark, before, after].map(ownOf);
  if (!own) return was;
  const { status, stillReported, at } = mark.status === after.status ? (was ?? unmarked) : own;
  const note = own.note === (made?.note ?? '') ? (was?.note ?? '') : own.note;
  const isAsItIs =
    status === own.status && note === own.note && stillReported === own.stillReported;
  // A file may have passed the change on, and only a later statement takes that back.
  const time = timeAfter(mark, now);
  const times = was || at ? { at, editedAt: time } : { at: time };
  return isAsItIs ? own : { status, note, stillReported, ...times };
}

/** Takes back the change from `before` to `after`, and keeps a status or a note that was given since. */
export const undone =
  (before: Mark, after: Mark, now: number): Edit =>
  (mark) => {
    if (isSameMark(mark, after) && mark.inFile === after.inFile) return before;
    const brought = new Set(statementsOf(after).map(statementKey));
    const since = statementsOf(mark).filter((each) => !brought.has(statementKey(each)));
    const { all, latestOf } = poolOf(
      [...statementsOf(before), ...since].filter((each) => !isOwn(each)),
    );
    const own = ownUndone(mark, before, after, now);
    const [stood] = statementsOf(mark.status === after.status ? before : mark);
    const standing = stood && !isOwn(stood) ? latestOf(stood) : (own ?? all[0]);
    return markOf(standing, own ? [own, ...all] : all);
  };
