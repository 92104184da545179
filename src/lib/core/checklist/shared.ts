// A checklist that has several copies: in a frame, its tabs, a portal and a team's browsers. Copies merge
// with no question to the reader, so each writer's word on each finding has a revision, and the higher
// one wins. A revision outlives its word, which keeps an old copy from bringing back what was cleared or undone.
import { markOf, statementsOf, unknownWriter } from '../marks/mark.ts';
import type { Mark, Marks, Statement } from '../marks/mark.ts';
import { isObject, jsonOf } from '../json/json.ts';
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

/** An entry never changes, so what is worked out from it is kept: a keystroke then costs one entry, not all. */
function remembered<T>(work: (entry: Entry) => T): (entry: Entry) => T {
  const known = new WeakMap<Entry, T>();
  return (entry) => {
    const value = known.get(entry) ?? work(entry);
    known.set(entry, value);
    return value;
  };
}

const saidBy = ({ statements }: Entry, writer: string): Statement[] =>
  statements.filter(({ writerId }) => writerId === writer);
const keyOf = (statements: Statement[]): string => statements.map(statementKey).sort().join();
const keysOf = (...maps: ReadonlyMap<string, unknown>[]): string[] =>
  [...new Set(maps.flatMap((map) => [...map.keys()]))].sort();

/** A word's revision is the time of its last change, unless a higher one is noted. */
const revisionByTime = (said: Statement[]): number =>
  said.length > 0 ? Math.max(1, lastChangeOf(said)) : 0;

/** Orders statements the same way in every copy, even those of one moment. */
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

const signed = (mark: Mark | undefined, ownId: string): Statement[] =>
  (mark ? statementsOf(mark) : []).map((each) => ({ ...each, writerId: each.writerId || ownId }));

/** `ownId` is the writer of the statements that name none. */
export function sharedOf(
  { marks, revisions = [] }: Omit<StoredChecklist, 'writes'>,
  ownId: string,
): Shared {
  const noted = new Map<string, Map<string, number>>();
  for (const [id, writer, revision] of revisions)
    noted.set(id, (noted.get(id) ?? new Map()).set(writer || ownId, revision));
  const entryFor = (id: string): Entry =>
    entryOf(signed(marks.get(id), ownId), noted.get(id) ?? blank.revisions);
  return new Map(keysOf(marks, noted).map((id) => [id, entryFor(id)]));
}

/** The revisions that the statements' own times don't give. */
const notedIn = remembered((entry) =>
  [...entry.revisions]
    .filter(([writer, revision]) => revision > revisionByTime(saidBy(entry, writer)))
    .sort(([a], [b]) => (a < b ? -1 : 1)),
);

/** By the reader's id: the mark as that reader holds it. */
const heldMarks = remembered(() => new Map<string | undefined, Mark>());

function markFor(entry: Entry, ownId: string | undefined): Mark {
  const known = heldMarks(entry).get(ownId);
  if (known) return known;
  const all = entry.statements.map((each) =>
    each.writerId === ownId ? { ...each, writerId: undefined, by: undefined } : each,
  );
  const mark = markOf(all[0], all);
  heldMarks(entry).set(ownId, mark);
  return mark;
}

/** The reverse of `sharedOf`. With no `ownId`, every statement names its writer. */
export function storedOf(shared: Shared, ownId?: string): { marks: Marks; revisions: Revision[] } {
  const marks = new Map<string, Mark>();
  const revisions: Revision[] = [];
  for (const [id, entry] of shared) {
    if (entry.statements.length > 0) marks.set(id, markFor(entry, ownId));
    for (const [writer, revision] of notedIn(entry))
      revisions.push([id, writer === ownId ? '' : writer, revision]);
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
  const entryFor = (id: string): Entry => {
    const [entry, mark] = [before.get(id) ?? blank, marks.get(id)];
    if (mark === markFor(entry, ownId)) return entry;
    return revisedEntry(entry, entryOf(signed(mark, ownId), blank.revisions));
  };
  return new Map(keysOf(before, marks).map((id) => [id, entryFor(id)]));
}

const wholeKeyOf = remembered((entry) => JSON.stringify([entry.statements, notedIn(entry)]));

function joinedEntry(one: Entry, other: Entry): Entry {
  if (one === blank) return other;
  if (other === blank || one === other || wholeKeyOf(one) === wholeKeyOf(other)) return one;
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

export interface Received {
  share: string | undefined;
  shared: Shared;
}

/** The text that was last written. It mostly comes straight back, from storage or as an answer. */
let last: { text: string; copy: Received } | undefined;

/** As it is sent, and stored by a portal. Equal copies give equal text. */
export function sharedText(share: string, shared: Shared): string {
  if (last?.copy.shared === shared && last.copy.share === share) return last.text;
  const { marks, revisions } = storedOf(shared);
  const text = JSON.stringify({ version, share, marks: listOf(marks), revisions });
  last = { text, copy: { share, shared } };
  return text;
}

/** Reads what `sharedText` wrote, or what any version of the viewer has stored. Null if it is neither. */
export function sharedInText(text: string | null): Received | null {
  if (text === last?.text) return last.copy;
  const given = jsonOf(text);
  const stored = checklistIn(given);
  if (!stored || !isObject(given)) return null;
  const shared = sharedOf(stored, textOf(given.writerId) || unknownWriter);
  return { share: textOf(given.share), shared };
}
