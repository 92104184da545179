// A checklist as a file that goes to a colleague, or on to the project's next share. docs/checklist.md has the format.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import type { ChecklistProblem } from '../model/checklist-problem.ts';
import { statuses, type Mark, type Marks } from '../model/checklist.ts';
import { ranks } from '../model/severity.ts';
import { categoryKey } from '../plan/fix-key.ts';
import { groupsBy } from '../plan/fixes.ts';
import type { Compared } from '../retest/comparison.ts';
import { likeness } from '../retest/evidence.ts';
import type { Traits } from '../retest/traits.ts';
import { formatName as snapshotName } from '../snapshot/file-format.ts';
import { jsonText } from '../text/json-text.ts';
import type { Work } from '../time-slicing/slicer.ts';

const formatName = 'vulshare-viewer-checklist';
const version = 1;
export const maxBytes = 100_000_000;

/** A mark, and what its finding can be recognised by. */
export interface PortableMark {
  shortId: string;
  mark: Mark;
  traits: Traits;
}

export interface ChecklistFile {
  shareId: string;
  project: string | null;
  writer: string | null;
  savedAt: string;
  marks: PortableMark[];
}

const text = v.nullish(v.string(), null);
const time = v.pipe(
  v.string(),
  v.check((given) => !Number.isNaN(Date.parse(given))),
);
/** As someone may type it who edits the file by hand. */
const word = v.pipe(v.string(), v.normalize('NFKC'), v.trim(), v.toLowerCase());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const markSchema = v.pipe(
  v.object({
    shortId: v.string(),
    status: v.pipe(word, v.picklist(statuses)),
    note: v.nullish(v.string(), ''),
    at: v.nullish(time),
    by: v.nullish(v.string()),
    ...{ id: text, category: text, title: text, file: text, endpoint: text },
    ...{ code: text, method: text, input: text, description: text },
    severity: v.nullish(v.pipe(word, v.picklist(ranks)), 'unknown'),
    line: v.nullish(count, null),
    summaryOnly: v.nullish(v.boolean(), false),
    lookalikes: v.optional(count),
  }),
  v.transform(({ shortId, status, note, at, by, ...traits }): PortableMark => ({
    shortId,
    mark: { status, note, ...(at && { at }), ...(by && { by }) },
    traits,
  })),
);
const fileSchema = v.object({
  version: v.literal(version),
  shareId: v.string(),
  project: text,
  writer: text,
  savedAt: time,
  marks: v.array(markSchema),
});
const anyFile = v.looseObject({ format: v.string() });

/** The marks of a scan's findings. One on a finding that is no longer listed goes by its id alone. */
export function* portableMarks(findings: Compared[], marks: Marks): Work<PortableMark[]> {
  const left = new Map(marks);
  const portable: PortableMark[] = [];
  // A finding whose details were never read may look like any other of its category.
  const unread = new Map<string, number>();
  const kindOf = ({ category }: Traits): string => categoryKey(category);
  for (const { state, traits } of findings)
    if (state === 'missing') unread.set(kindOf(traits), (unread.get(kindOf(traits)) ?? 0) + 1);
  for (const alike of yield* groupsBy(findings, ({ traits }) => JSON.stringify(likeness(traits))))
    for (const { key, shortId, state, traits } of alike) {
      const mark = marks.get(key);
      const lookalikes =
        alike.length + (state === 'missing' ? 0 : (unread.get(kindOf(traits)) ?? 0));
      const more = lookalikes > 1 && { lookalikes };
      left.delete(key);
      yield void (mark && portable.push({ shortId, mark, traits: { ...traits, ...more } }));
    }
  for (const [id, mark] of left)
    portable.push(v.parse(markSchema, { id, shortId: id, ...mark, summaryOnly: true }));
  return portable;
}

/** `about` says, in the file itself, what it reveals. */
export function checklistText({ marks, ...head }: ChecklistFile, about: string): string {
  const lines = marks.map(({ shortId, mark, traits }) => {
    const given = Object.entries(traits).filter(([, value]) => value !== null && value !== false);
    return `\n    ${jsonText({ shortId, ...mark, at: mark.at ?? null, ...Object.fromEntries(given) })}`;
  });
  const opening = jsonText({ format: formatName, version, about, ...head }, 2).slice(0, -2);
  // Escaped, so that a bare one can only come from saving the file in another encoding.
  return `${opening},\n  "marks": [${lines.join()}\n  ]\n}\n`.replaceAll('\ufffd', '\\ufffd');
}

function readText(text: string): ChecklistFile | ChecklistProblem {
  const isOurs = text.includes(`"${formatName}"`);
  if (text.trim() === '') return { kind: 'empty' };
  if (isOurs && text.includes('\ufffd')) return { kind: 'encoding' };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return isOurs ? { kind: 'damaged', part: null } : { kind: 'foreign' };
  }
  if (!v.is(anyFile, value)) return { kind: 'foreign' };
  if (value.format !== formatName)
    return { kind: value.format === snapshotName ? 'snapshot' : 'foreign' };
  if (typeof value.version === 'number' && value.version > version)
    return { kind: 'newer-version', version: value.version };
  const read = v.safeParse(fileSchema, value, { abortEarly: true });
  if (!read.success) return { kind: 'damaged', part: v.getDotPath(read.issues[0]) };
  const { shareId, project, writer, savedAt, marks } = read.output;
  return { shareId, project, writer, savedAt, marks };
}

/** Never rejects: a file that can't be opened gives a problem. */
export async function openChecklist(file: Blob): Promise<ChecklistFile | ChecklistProblem> {
  if (file.size > maxBytes) return { kind: 'too-large', maxBytes };
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? readText(legacyHookDecode(new Uint8Array(bytes))) : { kind: 'unreadable' };
}
