// A progress link: a checklist in the `marks` option of an address, for a colleague on the same report. The option is
// one digit for the version, and then zlib-compressed JSON in base 58. `linkSchema` describes the JSON.
import { fromBase58, toBase58 } from '@exodus/bytes/base58.js';
import * as v from 'valibot';
import type { LinkProblem } from '../problems/checklist-problem.ts';
import { markOf, statementsOf, statuses, type Mark, type Statement } from '../marks/mark.ts';
import { isOwn, timeOf } from './edits.ts';
import { mapStatements, type Writer } from './writers.ts';

const version = 1;
/** The longest that a whole link may be. Discord's limit on a message is the lowest among the common chat apps. */
export const longestLink = 2000;

export interface LinkedMarks {
  writer: Writer;
  hasNotes: boolean;
  /** `name` is the finding's short id, or its digest if it has no id. Every statement names its writer. */
  marks: [name: string, mark: Mark][];
}

/** A status is written as its index in `statuses`. "Marked fixed, but still reported" takes the next number. */
const stillReportedCode = statuses.length;

const integer = v.pipe(v.number(), v.safeInteger());
const index = v.pipe(integer, v.minValue(0));
/** `[id, name]` */
const writerSchema = v.tuple([v.pipe(v.string(), v.nonEmpty()), v.nullable(v.string())]);
/**
 * `[writer's index, status, at, editedAt, note]`. Each time is null, or the milliseconds since the link's previous
 * time. The first time counts from 1970.
 */
const statementSchema = v.tuple([
  index,
  index,
  v.nullable(integer),
  v.nullable(integer),
  v.optional(v.string(), ''),
]);
/**
 * `[hasNotes, writers, marks]`. The first writer made the link. A mark is its finding's name and then its statements,
 * starting with the statement that stands.
 */
const linkSchema = v.tuple([
  v.boolean(),
  v.tupleWithRest([writerSchema], writerSchema),
  v.array(v.tupleWithRest([v.string(), statementSchema], statementSchema)),
]);

async function piped(bytes: BlobPart, through: GenericTransformStream): Promise<Response> {
  return new Response(new Blob([bytes]).stream().pipeThrough(through));
}

/** Writes the option. It has only letters and digits, which no chat app takes for markup or the end of a sentence. */
export async function marksOption({ writer, hasNotes, marks }: LinkedMarks): Promise<string> {
  const writers = [JSON.stringify([writer.id, writer.name])];
  let lastTime = 0;
  /** A time is written as its distance from the previous time, which takes fewer digits. */
  function deltaOf(time: string | undefined): number | null {
    const [from, to] = [lastTime, Date.parse(time ?? '')];
    if (Number.isNaN(to)) return null;
    lastTime = to;
    return to - from;
  }
  function packed(statement: Statement): unknown[] {
    const { status, at, editedAt, note, writerId, by } = statement;
    const who = JSON.stringify([writerId, by ?? null]);
    if (!writers.includes(who)) writers.push(who);
    const statusCode = statement.stillReported ? stillReportedCode : statuses.indexOf(status);
    const fields = [writers.indexOf(who), statusCode, deltaOf(at), deltaOf(editedAt)];
    return hasNotes && note ? [...fields, note] : fields;
  }
  const rows = [...marks]
    .sort(([, a], [, b]) => timeOf(a) - timeOf(b))
    .map(([name, mark]) => [name, ...statementsOf(mark).map(packed)]);
  const text = `[${hasNotes},[${writers.join()}],${JSON.stringify(rows)}]`;
  const bytes = await (await piped(text, new CompressionStream('deflate'))).arrayBuffer();
  // Base 58 takes quadratic time, so the bytes are cut. An option that long fits no link anyway.
  return version + toBase58(new Uint8Array(bytes).subarray(0, longestLink));
}

/** Throws where the value is not as `marksOption` writes it. */
function unpacked(value: unknown): LinkedMarks {
  const [hasNotes, writers, rows] = v.parse(linkSchema, value);
  let lastTime = 0;
  function timeAt(delta: number | null): string | undefined {
    if (delta === null) return undefined;
    lastTime += delta;
    return new Date(lastTime).toISOString();
  }
  const marks = rows.map(([name, ...given]): [string, Mark] => {
    const all = given.map(([who, statusCode, at, editedAt, note]): Statement => {
      const [writerId, by] = v.parse(writerSchema, writers[who]);
      const isStillReported = statusCode === stillReportedCode;
      return {
        status: isStillReported ? 'todo' : v.parse(v.picklist(statuses), statuses[statusCode]),
        note,
        at: timeAt(at),
        editedAt: timeAt(editedAt),
        writerId,
        by: by || undefined,
        stillReported: isStillReported || undefined,
      };
    });
    return [name, markOf(all[0], all)];
  });
  const [id, name] = writers[0];
  return { writer: { id, name }, hasNotes, marks };
}

/** Never rejects. zlib's checksum detects a link that was cut or changed. */
export async function readMarksOption(given: string): Promise<LinkedMarks | LinkProblem> {
  if (given.length > longestLink) return { kind: 'too-long', most: longestLink };
  const [, givenVersion = '', digits = ''] = /^(\d)([a-z\d]*)/i.exec(given) ?? [];
  if (Number(givenVersion) > version) return { kind: 'newer-version' };
  try {
    const bytes = new Uint8Array(fromBase58(digits));
    return unpacked(await (await piped(bytes, new DecompressionStream('deflate'))).json());
  } catch {
    return { kind: 'cut' };
  }
}

/**
 * Fills in the notes of a mark from a link that has none, so that merging it erases no note that is already here. The
 * reader's own note follows their status. Another writer's note stays only if their status and its time are unchanged.
 */
export const withExistingNotes = (theirs: Mark, mine: Mark): Mark =>
  mapStatements(theirs, (given) => {
    const existing = statementsOf(mine).find(({ writerId }) => writerId === given.writerId);
    if (!existing) return given;
    const isSameStatus = existing.status === given.status && timeOf(existing) === timeOf(given);
    if (isSameStatus && existing.stillReported === given.stillReported) return existing;
    return isOwn(existing) || isSameStatus ? { ...given, note: existing.note } : given;
  });
