// Undoes a bulk change, a merge or a clearing. `before` and `after` are the mark on either side of that change, and
// `mark` is the mark as it is at the time of the undo.
import { markOf, statementsOf, unmarked, type Mark, type Statement } from '../marks/mark.ts';
import { isOwn, isSameMark, ownOf, statementKey, timeAfter, type Edit } from './edits.ts';
import { poolOf } from './pool.ts';

/** The reader's own statement with the change taken back. A status or a note that they have given since stays. */
function ownUndone(mark: Mark, before: Mark, after: Mark, now: number): Statement | undefined {
  const [own, ownBefore, ownAfter] = [mark, before, after].map(ownOf);
  if (!own) return ownBefore;
  const hasNewStatus = mark.status !== after.status;
  const hasNewNote = own.note !== (ownAfter?.note ?? '');
  const { status, stillReported, at } = hasNewStatus ? own : (ownBefore ?? unmarked);
  const note = hasNewNote ? own.note : (ownBefore?.note ?? '');
  if (status === own.status && note === own.note && stillReported === own.stillReported) return own;
  // The change may have reached a colleague in a file, and only a statement with a later time can replace it there.
  const time = timeAfter(mark, now);
  const times = ownBefore || at ? { at, editedAt: time } : { at: time };
  return { status, note, stillReported, ...times };
}

/** Takes back the change from `before` to `after`, and keeps a status or a note that was given since. */
export const undone =
  (before: Mark, after: Mark, now: number): Edit =>
  (mark) => {
    if (isSameMark(mark, after) && mark.inFile === after.inFile) return before;
    const keysAfter = new Set(statementsOf(after).map(statementKey));
    const addedSince = statementsOf(mark).filter((each) => !keysAfter.has(statementKey(each)));
    const { all: others, latestOf } = poolOf(
      [...statementsOf(before), ...addedSince].filter((each) => !isOwn(each)),
    );
    const own = ownUndone(mark, before, after, now);
    // The writer whose statement stood before the change stands again, unless the status has changed since.
    const [stood] = statementsOf(mark.status === after.status ? before : mark);
    const standing = stood && !isOwn(stood) ? latestOf(stood) : (own ?? others[0]);
    return markOf(standing, own ? [own, ...others] : others);
  };
