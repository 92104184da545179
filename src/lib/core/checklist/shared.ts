// A checklist that has several copies: in a frame, its tabs, a portal and a team's browsers. The copies merge without
// asking the reader, so each writer's statement on each finding has a revision, and the higher revision wins. When a
// statement is cleared or undone its revision stays, as a tombstone, so that an old copy can't bring the statement
// back.
import { markOf, statementsOf, unknownWriter } from '../marks/mark.ts';
import type { Mark, Marks, Statement } from '../marks/mark.ts';
import { isObject, parseJsonOrNull } from '../json/json.ts';
import { asOwn, lastChangeOf, statementKey, timeOf } from './edits.ts';
import { checklistIn, listOf, textOf, version } from './stored-form.ts';
import type { Revision, StoredChecklist } from './stored-form.ts';

/** What one copy holds on one finding. */
interface Entry {
  /** The statement that stands comes first. Each statement names its writer. */
  statements: Statement[];
  /** By the writer's id, including writers whose statement has been removed. */
  revisions: ReadonlyMap<string, number>;
}

/** One copy of the checklist, by the id that each finding's mark is stored under. */
export type SharedChecklist = ReadonlyMap<string, Entry>;

const blank: Entry = { statements: [], revisions: new Map() };

/** Entries are immutable, so what is computed from one can be cached. A keystroke then recomputes only one entry. */
function memoised<T>(compute: (entry: Entry) => T): (entry: Entry) => T {
  const cache = new WeakMap<Entry, T>();
  return (entry) => {
    const value = cache.get(entry) ?? compute(entry);
    cache.set(entry, value);
    return value;
  };
}

const statementsBy = ({ statements }: Entry, writer: string): Statement[] =>
  statements.filter(({ writerId }) => writerId === writer);
const keyOf = (statements: Statement[]): string => statements.map(statementKey).sort().join();
const sortedKeys = (...maps: ReadonlyMap<string, unknown>[]): string[] =>
  [...new Set(maps.flatMap((map) => [...map.keys()]))].sort();

/** The revision that a writer's statements have by default: the time of their last change, or 0 if there are none. */
const revisionByTime = (statements: Statement[]): number =>
  statements.length > 0 ? Math.max(1, lastChangeOf(statements)) : 0;

/** Orders statements the same way in every copy, even if their times are equal. */
const newestFirst = (a: Statement, b: Statement): number =>
  timeOf(b) - timeOf(a) ||
  lastChangeOf([b]) - lastChangeOf([a]) ||
  (statementKey(a) < statementKey(b) ? 1 : -1);

function entryOf(
  [standing, ...others]: Statement[],
  storedRevisions: ReadonlyMap<string, number>,
): Entry {
  const statements = standing ? [standing, ...others.sort(newestFirst)] : [];
  const revisions = new Map(storedRevisions);
  for (const each of statements) {
    const writer = each.writerId ?? '';
    revisions.set(writer, Math.max(revisions.get(writer) ?? 0, revisionByTime([each])));
  }
  return { statements, revisions };
}

/** A mark's statements, with `ownId` as the writer of any that names none. */
const statementsWithWriter = (mark: Mark | undefined, ownId: string): Statement[] =>
  (mark ? statementsOf(mark) : []).map((each) => ({ ...each, writerId: each.writerId || ownId }));

/** Reads a stored checklist as a copy. `ownId` is the writer of the statements that name none. */
export function sharedOf(
  { marks, revisions = [] }: Omit<StoredChecklist, 'writes'>,
  ownId: string,
): SharedChecklist {
  const storedRevisions = new Map<string, Map<string, number>>();
  for (const [id, writer, revision] of revisions)
    storedRevisions.set(id, (storedRevisions.get(id) ?? new Map()).set(writer || ownId, revision));
  const entryFor = (id: string): Entry =>
    entryOf(statementsWithWriter(marks.get(id), ownId), storedRevisions.get(id) ?? blank.revisions);
  return new Map(sortedKeys(marks, storedRevisions).map((id) => [id, entryFor(id)]));
}

/** The revisions that must be stored, because they are higher than the statements' own times. */
const revisionsToStore = memoised((entry) =>
  [...entry.revisions]
    .filter(([writer, revision]) => revision > revisionByTime(statementsBy(entry, writer)))
    .sort(([a], [b]) => (a < b ? -1 : 1)),
);

/** Caches an entry's mark for each reader's id. */
const markCache = memoised(() => new Map<string | undefined, Mark>());

/** The entry as a mark in which the statement by `ownId` is the reader's own. Repeated calls give the same object. */
function markFor(entry: Entry, ownId: string | undefined): Mark {
  const cached = markCache(entry).get(ownId);
  if (cached) return cached;
  const all = entry.statements.map((each) => (each.writerId === ownId ? asOwn(each) : each));
  const mark = markOf(all[0], all);
  markCache(entry).set(ownId, mark);
  return mark;
}

/** The reverse of `sharedOf`. With no `ownId`, every statement names its writer. */
export function storedOf(
  shared: SharedChecklist,
  ownId?: string,
): { marks: Marks; revisions: Revision[] } {
  const marks = new Map<string, Mark>();
  const revisions: Revision[] = [];
  for (const [id, entry] of shared) {
    if (entry.statements.length > 0) marks.set(id, markFor(entry, ownId));
    for (const [writer, revision] of revisionsToStore(entry))
      revisions.push([id, writer === ownId ? '' : writer, revision]);
  }
  return { marks, revisions };
}

/** Raises the revision of each writer whose statement has changed, or has become the statement that stands. */
function revisedEntry(before: Entry, after: Entry): Entry {
  const standing = after.statements[0]?.writerId;
  const revisions = new Map(before.revisions);
  for (const writer of sortedKeys(before.revisions, after.revisions)) {
    const statements = statementsBy(after, writer);
    const nowStands = writer === standing && writer !== before.statements[0]?.writerId;
    if (nowStands || keyOf(statements) !== keyOf(statementsBy(before, writer)))
      revisions.set(writer, Math.max((revisions.get(writer) ?? 0) + 1, revisionByTime(statements)));
  }
  return { statements: after.statements, revisions };
}

/** The copy after the reader has changed its marks to `marks`. */
export function reviseShared(
  before: SharedChecklist,
  marks: Marks,
  ownId: string,
): SharedChecklist {
  const entryFor = (id: string): Entry => {
    const [entry, mark] = [before.get(id) ?? blank, marks.get(id)];
    if (mark === markFor(entry, ownId)) return entry;
    return revisedEntry(entry, entryOf(statementsWithWriter(mark, ownId), blank.revisions));
  };
  return new Map(sortedKeys(before, marks).map((id) => [id, entryFor(id)]));
}

const entryKey = memoised((entry) => JSON.stringify([entry.statements, revisionsToStore(entry)]));

function mergeEntries(one: Entry, other: Entry): Entry {
  if (one === blank) return other;
  if (other === blank || one === other || entryKey(one) === entryKey(other)) return one;
  const revisions = new Map<string, number>();
  const all: Statement[] = [];
  const ahead = new Set<Entry>();
  for (const writer of sortedKeys(one.revisions, other.revisions)) {
    const lead = (one.revisions.get(writer) ?? 0) - (other.revisions.get(writer) ?? 0);
    // Equal revisions are settled by content, so that every copy picks the same winner.
    const oneWins =
      lead === 0 ? keyOf(statementsBy(one, writer)) > keyOf(statementsBy(other, writer)) : lead > 0;
    const winner = oneWins ? one : other;
    if (lead !== 0) ahead.add(winner);
    revisions.set(writer, winner.revisions.get(writer) ?? 0);
    all.push(...statementsBy(winner, writer));
  }
  // If only one copy is ahead, it has seen all of the other, and decides whose statement stands. Otherwise the newer of
  // the two standing statements does.
  const deciders = ahead.size === 1 ? [...ahead] : [one, other];
  const standing = deciders.flatMap(({ statements }) => statements.slice(0, 1));
  const isSameWriter = (stood: Statement, each: Statement): boolean =>
    each.writerId === stood.writerId &&
    (each.writerId !== unknownWriter || statementKey(each) === statementKey(stood));
  all.sort(newestFirst);
  const first = all.find((each) => standing.some((stood) => isSameWriter(stood, each)));
  return entryOf(first ? [first, ...all.filter((each) => each !== first)] : all, revisions);
}

/** Merges two copies. The order of the arguments makes no difference. */
export function mergeShared(one: SharedChecklist, other: SharedChecklist): SharedChecklist {
  return new Map(
    sortedKeys(one, other).map((id) => [
      id,
      mergeEntries(one.get(id) ?? blank, other.get(id) ?? blank),
    ]),
  );
}

export interface ParsedShared {
  share: string | undefined;
  shared: SharedChecklist;
}

/** Caches the last text written, which usually comes straight back from storage or in a reply, to save parsing it. */
let lastWritten: { text: string; copy: ParsedShared } | undefined;

/** The copy as JSON, as it is sent and as a portal stores it. Equal copies give equal text. */
export function sharedText(share: string, shared: SharedChecklist): string {
  if (lastWritten?.copy.shared === shared && lastWritten.copy.share === share)
    return lastWritten.text;
  const { marks, revisions } = storedOf(shared);
  const text = JSON.stringify({ version, share, marks: listOf(marks), revisions });
  lastWritten = { text, copy: { share, shared } };
  return text;
}

/** Parses what `sharedText` wrote, or what any version of the viewer has stored. Null if the text is neither. */
export function parseSharedText(text: string | null): ParsedShared | null {
  if (text === lastWritten?.text) return lastWritten.copy;
  const given = parseJsonOrNull(text);
  const stored = checklistIn(given);
  if (!stored || !isObject(given)) return null;
  const shared = sharedOf(stored, textOf(given.writerId) || unknownWriter);
  return { share: textOf(given.share), shared };
}
