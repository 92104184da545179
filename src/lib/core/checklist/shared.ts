// A checklist that has several copies: in a frame, its tabs, a portal and a team's browsers. Copies merge
// with no question to the reader, so each writer's word on each finding has a revision, and the higher
// one wins. A revision outlives its word, which keeps an old copy from bringing back what was cleared or undone.
import { markOf, statementsOf, unknownWriter } from '../model/checklist.ts';
import type { Mark, Marks, Statement } from '../model/checklist.ts';
import { isObject, type Json } from '../model/json.ts';
import { lastChangeOf, statementKey, timeOf } from './edits.ts';
import { checklistIn, listOf, textOf, version } from './stored-form.ts';
import type { Revision, StoredChecklist } from './stored-form.ts';

interface Entry {
  /** The one that stands comes first. Each names its writer. */
  statements: Statement[];
  /** By writer, also for one whose word is gone. */
  revisions: ReadonlyMap<string, number>;
}

/** By the id that a finding's mark is stored under. */
export type Shared = ReadonlyMap<string, Entry>;

const blank: Entry = { statements: [], revisions: new Map() };

const saidBy = ({ statements }: Entry, writer: string): Statement[] =>
  statements.filter(({ writerId }) => writerId === writer);
const keyOf = (statements: Statement[]): string => statements.map(statementKey).sort().join();
const keysOf = (...maps: ReadonlyMap<string, unknown>[]): string[] =>
  [...new Set(maps.flatMap((map) => [...map.keys()]))].sort();

/** A word's revision is the time of its last change, unless a higher one is noted. */
const revisionByTime = (said: Statement[]): number =>
  said.length > 0 ? Math.max(1, lastChangeOf(said)) : 0;

/** The same order in every copy. */
const newestFirst = (a: Statement, b: Statement): number =>
  timeOf(b) - timeOf(a) ||
  lastChangeOf([b]) - lastChangeOf([a]) ||
  (statementKey(a) < statementKey(b) ? 1 : -1);

function entryOf([standing, ...others]: Statement[], noted: ReadonlyMap<string, number>): Entry {
  const statements = standing ? [standing, ...others.sort(newestFirst)] : [];
  const revisions = new Map(noted);
  for (const each of statements) {
    const writer = each.writerId ?? '';
    revisions.set(writer, Math.max(revisions.get(writer) ?? 0, revisionByTime([each])));
  }
  return { statements, revisions };
}

/** `ownId` is the writer of the statements that name none. */
export function sharedOf(
  { marks, revisions = [] }: Omit<StoredChecklist, 'writes'>,
  ownId: string,
): Shared {
  const noted = new Map<string, Map<string, number>>();
  for (const [id, writer, revision] of revisions)
    noted.set(id, (noted.get(id) ?? new Map()).set(writer || ownId, revision));
  const entryFor = (id: string): Entry => {
    const mark = marks.get(id);
    const statements = mark ? statementsOf(mark) : [];
    const signed = statements.map((each) => ({ ...each, writerId: each.writerId || ownId }));
    return entryOf(signed, noted.get(id) ?? blank.revisions);
  };
  return new Map(keysOf(marks, noted).map((id) => [id, entryFor(id)]));
}

/** The reverse of `sharedOf`. With no `ownId`, every statement names its writer. */
export function storedOf(shared: Shared, ownId?: string): { marks: Marks; revisions: Revision[] } {
  const marks = new Map<string, Mark>();
  const revisions: Revision[] = [];
  for (const [id, entry] of shared) {
    const all = entry.statements.map((each) =>
      each.writerId === ownId ? { ...each, writerId: undefined, by: undefined } : each,
    );
    if (all.length > 0) marks.set(id, markOf(all[0], all));
    for (const writer of keysOf(entry.revisions)) {
      const revision = entry.revisions.get(writer) ?? 0;
      if (revision > revisionByTime(saidBy(entry, writer)))
        revisions.push([id, writer === ownId ? '' : writer, revision]);
    }
  }
  return { marks, revisions };
}

function revisedEntry(before: Entry, after: Entry): Entry {
  const standing = after.statements[0]?.writerId;
  const revisions = new Map(before.revisions);
  for (const writer of keysOf(before.revisions, after.revisions)) {
    const said = saidBy(after, writer);
    const nowStands = writer === standing && writer !== before.statements[0]?.writerId;
    if (nowStands || keyOf(said) !== keyOf(saidBy(before, writer)))
      revisions.set(writer, Math.max((revisions.get(writer) ?? 0) + 1, revisionByTime(said)));
  }
  return { statements: after.statements, revisions };
}

/** The copy once its reader has changed its marks to these. */
export function revised(before: Shared, marks: Marks, ownId: string): Shared {
  const after = sharedOf({ marks }, ownId);
  return new Map(
    keysOf(before, after).map((id) => [
      id,
      revisedEntry(before.get(id) ?? blank, after.get(id) ?? blank),
    ]),
  );
}

function joinedEntry(one: Entry, other: Entry): Entry {
  const revisions = new Map<string, number>();
  const all: Statement[] = [];
  const ahead = new Set<Entry>();
  for (const writer of keysOf(one.revisions, other.revisions)) {
    const lead = (one.revisions.get(writer) ?? 0) - (other.revisions.get(writer) ?? 0);
    const isOne = lead ? lead > 0 : keyOf(saidBy(one, writer)) > keyOf(saidBy(other, writer));
    const winner = isOne ? one : other;
    if (lead) ahead.add(winner);
    revisions.set(writer, winner.revisions.get(writer) ?? 0);
    all.push(...saidBy(winner, writer));
  }
  // A copy that has seen all of the other says whose word stands. Between two that have not, the newer status does.
  const standing = (ahead.size === 1 ? [...ahead] : [one, other]).flatMap(({ statements }) =>
    statements.slice(0, 1),
  );
  const isWordOf = (stood: Statement, each: Statement): boolean =>
    each.writerId === stood.writerId &&
    (each.writerId !== unknownWriter || statementKey(each) === statementKey(stood));
  all.sort(newestFirst);
  const first = all.find((each) => standing.some((stood) => isWordOf(stood, each)));
  return entryOf(first ? [first, ...all.filter((each) => each !== first)] : all, revisions);
}

/** All that two copies hold. Their order makes no difference. */
export function joined(one: Shared, other: Shared): Shared {
  return new Map(
    keysOf(one, other).map((id) => [id, joinedEntry(one.get(id) ?? blank, other.get(id) ?? blank)]),
  );
}

/** As it is sent, and stored by a portal. Equal copies give equal text. */
export function sharedText(share: string, shared: Shared): string {
  const { marks, revisions } = storedOf(shared);
  return JSON.stringify({ version, share, marks: listOf(marks), revisions });
}

export interface Received {
  share: string | undefined;
  shared: Shared;
}

/** Reads `sharedText`'s JSON, or what any version of the viewer has stored. Null if it is neither. */
export function sharedIn(given: Json): Received | null {
  const stored = checklistIn(given);
  if (!stored || !isObject(given)) return null;
  const shared = sharedOf(stored, textOf(given.writerId) || unknownWriter);
  return { share: textOf(given.share), shared };
}
