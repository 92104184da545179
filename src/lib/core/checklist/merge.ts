// What another checklist would change in this one. Nothing here changes anything.
import { markOf, statementsOf, unmarked } from '../marks/mark.ts';
import type { Mark, Marks, Statement } from '../marks/mark.ts';
import type { MarkMatch } from './carry.ts';
import { isSameMark, statementKey, type Edit } from './edits.ts';
import { poolOf } from './pool.ts';

/** Which statement stands. The other is kept beside it, with its note. */
export type Choice = 'mine' | 'theirs';

export interface Merger {
  /** The mark that each choice makes. */
  marks: Record<Choice, Mark>;
  /** It is for the reader to say, and `choice` is only what is offered first. */
  isConflict: boolean;
  choice: Choice;
}

export interface Proposal {
  match: MarkMatch;
  mine: Mark | undefined;
  theirs: Mark;
  merger: Merger;
  /** An addition replaces nobody's word but its own writer's. The others wait for the reader's. */
  kind: 'addition' | 'conflict' | 'doubtful';
  /** The answer that is offered first. For a doubtful pair, `mine` leaves their mark out. */
  choice: Choice;
}

/** Null where their mark says nothing that mine does not. */
export function mergerOf(mine: Mark, theirs: Mark): Merger | null {
  const [own, given] = [statementsOf(mine), statementsOf(theirs)];
  const { all, latestOf } = poolOf([...given, ...own]);
  const known = new Set(own.map(statementKey));
  const isNews = (statement: Statement): boolean => !known.has(statementKey(statement));
  const [newest] = all;
  if (!newest || !given[0] || !all.some(isNews)) return null;

  const held = latestOf(own[0] ?? given[0]);
  // Of two words on whether it is fixed, it is safer to believe a later "no".
  const isReopened = held.status === 'fixed' && newest.status !== 'fixed';
  const offered = isReopened ? newest : latestOf(given[0]);
  const agree = held.status === offered.status;
  const replaces = offered === newest && isNews(offered) && (agree || held.status === 'todo');
  // Agreeing that it is to do does not take back that a fix has failed.
  const keepsFlag = agree && held.stillReported;
  return {
    marks: { mine: markOf(held, all), theirs: markOf(offered, all) },
    isConflict: isReopened || (!agree && !replaces && isNews(offered)),
    choice: isReopened || (replaces && !keepsFlag) ? 'theirs' : 'mine',
  };
}

export function proposalOf(match: MarkMatch, theirs: Mark, marks: Marks): Proposal | null {
  const mine = marks.get(match.now.key);
  const merger = mergerOf(mine ?? unmarked, theirs);
  if (!merger) return null;
  const kind =
    match.certainty !== 'sure' ? 'doubtful' : merger.isConflict ? 'conflict' : 'addition';
  // A fix that failed has often changed the code, and flagging it closes nothing.
  const isFailedFix = match.certainty === 'likely' && !mine && theirs.stillReported;
  const choice = kind !== 'doubtful' ? merger.choice : isFailedFix ? 'theirs' : 'mine';
  return { match, mine, theirs, merger, kind, choice };
}

/** `choice` is the reader's answer to a conflict. */
export const merged =
  (theirs: Mark, choice: Choice | undefined, isFromFile: boolean): Edit =>
  (mine) => {
    const merger = mergerOf(mine, theirs);
    if (!merger) return mine;
    const mark = merger.marks[choice ?? merger.choice];
    return isFromFile && isSameMark(mark, theirs) ? { ...mark, inFile: true } : mark;
  };
