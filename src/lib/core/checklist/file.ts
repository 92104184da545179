// Reads and writes a checklist file, which goes to a colleague or on to the project's next share.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { Nesting } from '../json/nesting.ts';
import type { ChecklistProblem } from '../problems/checklist-problem.ts';
import {
  markOf,
  statuses,
  unknownWriter,
  type Mark,
  type Marks,
  type Statement,
} from '../marks/mark.ts';
import { ranks } from '../model/severity.ts';
import { categoryKey } from '../plan/fix-key.ts';
import { groupsBy } from '../time-slicing/groups.ts';
import type { ScanFinding } from '../retest/comparison.ts';
import { lookalikeKey, type Traits } from '../retest/traits.ts';
import { formatName as snapshotName } from '../snapshot/file-format.ts';
import { jsonText } from '../text/json-text.ts';
import type { Work } from '../time-slicing/slicer.ts';

const formatName = 'vulshare-viewer-checklist';
/** Version 1 has no `writerId`, `editedAt`, `stillReported`, `others` or `scan`. */
const version = 2;
export const maxBytes = 100_000_000;
/** A real file of `maxBytes` has fewer objects than this. Parsing more could exhaust the tab's memory. */
const maxObjects = 2_000_000;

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
  writerId: string;
  savedAt: string;
  marks: PortableMark[];
}

const text = v.nullish(v.string(), null);
const time = v.pipe(
  v.string(),
  v.check((given) => !Number.isNaN(Date.parse(given))),
);
/** A keyword in any case or width, as someone may type it when editing the file by hand. */
const word = v.pipe(v.string(), v.normalize('NFKC'), v.trim(), v.toLowerCase());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const writerId = v.nullish(v.pipe(v.string(), v.nonEmpty()), unknownWriter);
const statementSchema = v.object({
  status: v.pipe(word, v.picklist(statuses)),
  note: v.nullish(v.string(), ''),
  at: v.nullish(time),
  editedAt: v.optional(time),
  by: v.nullish(v.string()),
  writerId,
  stillReported: v.nullish(v.boolean()),
});
const traitsSchema = v.object({
  id: text,
  category: text,
  title: text,
  file: text,
  endpoint: text,
  code: text,
  method: text,
  input: text,
  description: text,
  scan: text,
  severity: v.nullish(v.pipe(word, v.picklist(ranks)), 'unknown'),
  line: v.nullish(count, null),
  summaryOnly: v.nullish(v.boolean(), false),
  lookalikes: v.optional(count),
});

function statementOf(read: v.InferOutput<typeof statementSchema>): Statement {
  const { status, note, at, editedAt, by, writerId, stillReported } = read;
  const isStillReported = stillReported && status === 'todo';
  return {
    status,
    note,
    writerId,
    at: at ?? undefined,
    editedAt,
    by: by || undefined,
    stillReported: isStillReported || undefined,
  };
}

const markSchema = v.pipe(
  v.object({
    shortId: v.string(),
    ...statementSchema.entries,
    others: v.nullish(v.array(statementSchema), []),
    ...traitsSchema.entries,
  }),
  v.transform((read): PortableMark => ({
    shortId: read.shortId,
    mark: markOf(statementOf(read), read.others.map(statementOf)),
    traits: v.parse(traitsSchema, read),
  })),
);
const fileSchema = v.object({
  version: v.picklist([1, version]),
  shareId: v.string(),
  project: text,
  writer: text,
  writerId,
  savedAt: time,
  marks: v.array(markSchema),
});
const anyFile = v.looseObject({ format: v.string() });

/** A mark on a finding of which only the id is known. */
export function markById(id: string, mark: Mark): PortableMark {
  return { shortId: id, mark, traits: v.parse(traitsSchema, { id, summaryOnly: true }) };
}

/** Gives each mark its finding's traits. A mark whose finding is no longer listed has only the id. */
export function* portableMarks(findings: ScanFinding[], marks: Marks): Work<PortableMark[]> {
  const unlisted = new Map(marks);
  const portable: PortableMark[] = [];
  // A finding whose details are missing may be a lookalike of any other finding in its category.
  const missingCounts = new Map<string, number>();
  const missingLike = ({ category }: Traits): number =>
    missingCounts.get(categoryKey(category)) ?? 0;
  for (const { state, traits } of findings)
    if (state === 'missing')
      missingCounts.set(categoryKey(traits.category), missingLike(traits) + 1);
  for (const alike of yield* groupsBy(findings, lookalikeKey))
    for (const { key, shortId, state, traits } of alike) {
      const mark = marks.get(key);
      const lookalikes = alike.length + (state === 'missing' ? 0 : missingLike(traits));
      if (mark)
        portable.push({
          shortId,
          mark,
          traits: lookalikes > 1 ? { ...traits, lookalikes } : traits,
        });
      unlisted.delete(key);
      yield;
    }
  for (const [id, mark] of unlisted) portable.push(markById(id, mark));
  return portable;
}

/**
 * The file's JSON, with one mark to a line. `about` is a sentence that tells whoever finds the file what it reveals.
 */
export function checklistText({ marks, ...head }: ChecklistFile, about: string): string {
  const lines = marks.map(({ shortId, mark, traits }) => {
    const given = Object.entries(traits).filter(([, value]) => value !== null && value !== false);
    return `\n    ${jsonText({ shortId, ...mark, at: mark.at ?? null, ...Object.fromEntries(given) })}`;
  });
  const opening = jsonText({ format: formatName, version, about, ...head }, 2).slice(
    0,
    -'\n}'.length,
  );
  // U+FFFD is escaped, so that an unescaped U+FFFD shows that the file was saved again in the wrong encoding.
  return `${opening},\n  "marks": [${lines.join()}\n  ]\n}\n`.replaceAll('\ufffd', '\\ufffd');
}

function readText(text: string): ChecklistFile | ChecklistProblem {
  const isOurs = text.includes(`"${formatName}"`);
  if (text.trim() === '') return { kind: 'empty' };
  if (isOurs && text.includes('\ufffd')) return { kind: 'encoding' };
  if (!isOurs) return { kind: text.includes(`"${snapshotName}"`) ? 'snapshot' : 'foreign' };
  const nesting = new Nesting();
  if (!nesting.admits(text) || nesting.opened > maxObjects)
    return { kind: 'damaged', part: 'marks' };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { kind: 'damaged', part: null };
  }
  if (!v.is(anyFile, value)) return { kind: 'foreign' };
  if (value.format !== formatName)
    return { kind: value.format === snapshotName ? 'snapshot' : 'foreign' };
  if (typeof value.version === 'number' && value.version > version)
    return { kind: 'newer-version', version: value.version };
  const read = v.safeParse(fileSchema, value, { abortEarly: true });
  if (!read.success) return { kind: 'damaged', part: v.getDotPath(read.issues[0]) };
  const { shareId, project, writer, writerId, savedAt, marks } = read.output;
  return { shareId, project, writer, writerId, savedAt, marks };
}

/**
 * Never rejects: a file that can't be opened gives a problem. An editor may have added a BOM, or saved it as UTF-16.
 */
export async function openChecklist(file: Blob): Promise<ChecklistFile | ChecklistProblem> {
  if (file.size > maxBytes) return { kind: 'too-large', maxBytes };
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? readText(legacyHookDecode(new Uint8Array(bytes))) : { kind: 'unreadable' };
}
