// Works out what merging another checklist would change, so that the reader can approve it first. "Mine" is the mark in
// this browser, and "theirs" is the incoming mark.
import { markOf, statementsOf, unmarked } from '../marks/mark.ts';
import type { Mark, Marks, Statement } from '../marks/mark.ts';
import type { MarkMatch } from './carry.ts';
import { isSameMark, statementKey, type Edit } from './edits.ts';
import { poolOf } from './pool.ts';

/** Whose statement stands. The other statement stays in the mark, with its note. */
export type Choice = 'mine' | 'theirs';

/** The ways in which two marks on one finding can be merged. */
export interface Merger {
  /** The mark that each choice makes. */
  marks: Record<Choice, Mark>;
  /** The reader must choose, and `choice` is only the default. */
  isConflict: boolean;
  choice: Choice;
}

export interface Proposal {
  match: MarkMatch;
  mine: Mark | undefined;
  theirs: Mark;
  merger: Merger;
  /**
   * An `addition` needs no decision. The reader decides on a `conflict`, and on a mark whose finding is only a
   * `doubtful` match.
   */
  kind: 'addition' | 'conflict' | 'doubtful';
  /** The default answer. For a doubtful match, `mine` leaves their mark out. */
  choice: Choice;
}

/** Null if their mark adds nothing: each of its statements is already here, or is older than its writer's latest. */
export function mergerOf(mine: Mark, theirs: Mark): Merger | null {
  const [existing, incoming] = [statementsOf(mine), statementsOf(theirs)];
  const { all, latestOf } = poolOf([...incoming, ...existing]);
  const existingKeys = new Set(existing.map(statementKey));
  const isNew = (statement: Statement): boolean => !existingKeys.has(statementKey(statement));
  const [newest] = all;
  if (!newest || !incoming[0] || !all.some(isNew)) return null;

  const current = latestOf(existing[0] ?? incoming[0]);
  // If writers disagree on whether a finding is fixed, it is safer to believe a later "no".
  const isReopened = current.status === 'fixed' && newest.status !== 'fixed';
  const offered = isReopened ? newest : latestOf(incoming[0]);
  const agree = current.status === offered.status;
  // The newest statement takes over without a question if it agrees, or if the current status is only "to do".
  const replaces = offered === newest && isNew(offered) && (agree || current.status === 'todo');
  // A plain "to do" must not erase "marked fixed, but still reported".
  const keepsStillReported = agree && current.stillReported;
  return {
    marks: { mine: markOf(current, all), theirs: markOf(offered, all) },
    isConflict: isReopened || (!agree && !replaces && isNew(offered)),
    choice: isReopened || (replaces && !keepsStillReported) ? 'theirs' : 'mine',
  };
}

export function proposalOf(match: MarkMatch, theirs: Mark, marks: Marks): Proposal | null {
  const mine = marks.get(match.now.key);
  const merger = mergerOf(mine ?? unmarked, theirs);
  if (!merger) return null;
  if (match.certainty === 'sure') {
    const kind = merger.isConflict ? 'conflict' : 'addition';
    return { match, mine, theirs, merger, kind, choice: merger.choice };
  }
  // A doubtful match is left out by default, unless the mark is a failed fix. The attempt to fix has often changed the
  // code, which is why the match is doubtful, and carrying such a mark over closes nothing.
  const isFailedFix = match.certainty === 'likely' && !mine && theirs.stillReported;
  return { match, mine, theirs, merger, kind: 'doubtful', choice: isFailedFix ? 'theirs' : 'mine' };
}

/** The edit that merges their mark in. `choice` is the reader's answer to a conflict. */
export const merged =
  (theirs: Mark, choice: Choice | undefined, isFromFile: boolean): Edit =>
  (mine) => {
    const merger = mergerOf(mine, theirs);
    if (!merger) return mine;
    const mark = merger.marks[choice ?? merger.choice];
    return isFromFile && isSameMark(mark, theirs) ? { ...mark, inFile: true } : mark;
  };
