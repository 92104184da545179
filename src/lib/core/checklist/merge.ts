// What another checklist would change in this one. Nothing here changes anything.
import { unmarked, type Mark, type Marks } from '../model/checklist.ts';
import type { Compared, Comparison } from '../retest/comparison.ts';
import { mayShareId } from '../retest/evidence.ts';
import { matchesOf, type Match } from '../retest/matching.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { PortableMark } from './file.ts';

export type MarkMatch = Match<PortableMark, Compared>;

/** `both` takes their status, and keeps both notes. */
export type Choice = 'mine' | 'theirs' | 'both';

export interface Proposal {
  finding: Compared;
  theirs: PortableMark;
  mine: Mark | undefined;
  /** An addition replaces nothing. The others wait for the reader's word. */
  kind: 'addition' | 'conflict' | 'doubtful';
  /** Taking it would replace a status or a note. */
  replaces: boolean;
}

/** Pairs marks with a share's findings. Within one share an id is enough, unless the finding says otherwise. */
export function* matchMarks(
  marks: PortableMark[],
  findings: Compared[],
  isSameShare: boolean,
): Work<MarkMatch[]> {
  const left = new Map(findings.map((finding) => [finding.key, finding]));
  const uses = new Map<string | null, number>();
  for (const { traits } of [...marks, ...findings])
    uses.set(traits.id, (uses.get(traits.id) ?? 0) + 1);
  const matches: MarkMatch[] = [];
  const others: PortableMark[] = [];
  for (const before of marks) {
    const { id, category, code, lookalikes } = before.traits;
    const now = isSameShare && id !== null && uses.get(id) === 2 ? left.get(id) : undefined;
    const isOtherCode = code !== null && code !== (now?.traits.code ?? code);
    if (now && mayShareId(before.traits, now.traits) && !isOtherCode) {
      matches.push({ before, now, isSure: true });
      left.delete(now.key);
    } else if (category !== null || lookalikes || !before.traits.summaryOnly) others.push(before);
    yield;
  }
  return [...matches, ...(yield* matchesOf(others, [...left.values()]))];
}

/** A retest has already paired the findings that an earlier scan's marks are on. */
export function carriedBy(
  { older, newer, findings }: Comparison,
  earlier: Marks,
): { marks: PortableMark[]; matches: MarkMatch[] } {
  const isOneShare = older.snapshot.shareId === newer.snapshot.shareId;
  const portable = ({ key, shortId, traits }: Compared): PortableMark[] => {
    const mark = earlier.get(key);
    return mark ? [{ shortId, mark, traits }] : [];
  };
  const matches = findings.present.flatMap(({ before, now, isSure }) =>
    isOneShare && before.key === now.key
      ? []
      : portable(before).map((mark) => ({ before: mark, now, isSure })),
  );
  const marks = [...matches.map(({ before }) => before), ...findings.gone.flatMap(portable)];
  return { marks, matches };
}

const linesOf = (note: string): string => `\n${note.trim().replace(/\s*\n\s*/g, '\n')}\n`;
/** By whole lines: "not exploitable" does not hold "exploitable". */
const holds = (note: string, other: string): boolean =>
  other.trim() === '' || linesOf(note).includes(linesOf(other));

/** Null where their mark says nothing that mine does not. */
export function proposalOf({ before, now, isSure }: MarkMatch, marks: Marks): Proposal | null {
  const mine = marks.get(now.key);
  const [own, other] = [mine ?? unmarked, before.mark];
  const addsStatus = other.status !== 'todo' && other.status !== own.status;
  if (!addsStatus && holds(own.note, other.note)) return null;
  const notesClash = !holds(own.note, other.note) && !holds(other.note, own.note);
  const replaces = (addsStatus && own.status !== 'todo') || notesClash;
  const kind = !isSure ? 'doubtful' : replaces ? 'conflict' : 'addition';
  return { finding: now, theirs: before, mine, kind, replaces };
}

/** A status or a note that they lack never erases mine. */
export function merged({ mine = unmarked, theirs: { mark } }: Proposal, choice: Choice): Mark {
  if (choice === 'mine') return mine;
  const keepsBoth = choice === 'both' && !holds(mark.note, mine.note);
  const theirNote = keepsBoth ? `${mine.note}\n${mark.note}` : mark.note;
  return {
    status: mark.status === 'todo' ? mine.status : mark.status,
    note: holds(mine.note, mark.note) ? mine.note : theirNote,
    at: mark.at,
    by: mark.by,
  };
}
