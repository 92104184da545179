// A checklist in the `marks` option of an address, for a colleague on the same report. docs/checklist.md has the format.
import { fromBase58, toBase58 } from '@exodus/bytes/base58.js';
import * as v from 'valibot';
import type { LinkProblem } from '../problems/checklist-problem.ts';
import { markOf, statementsOf, statuses, type Mark, type Statement } from '../marks/mark.ts';
import { isOwn, timeOf } from './edits.ts';
import { withEach, type Writer } from './writers.ts';

const version = 1;
/** Of the whole link. Discord's limit on a message is the lowest among the common chat apps. */
export const longestLink = 2000;

export interface LinkedMarks {
  writer: Writer;
  hasNotes: boolean;
  /** By a name that tells the finding from the others of its report. Every statement names its writer. */
  marks: [name: string, mark: Mark][];
}

/** A failed fix is a status of its own here, after the others. */
const stillReported = statuses.length;

const whole = v.pipe(v.number(), v.safeInteger());
const index = v.pipe(whole, v.minValue(0));
const writerSchema = v.tuple([v.pipe(v.string(), v.nonEmpty()), v.nullable(v.string())]);
/** The writer's position, the status's, its time and its last change, and the note. */
const statementSchema = v.tuple([
  index,
  index,
  v.nullable(whole),
  v.nullable(whole),
  v.optional(v.string(), ''),
]);
const linkSchema = v.tuple([
  v.boolean(),
  v.tupleWithRest([writerSchema], writerSchema),
  v.array(v.tupleWithRest([v.string(), statementSchema], statementSchema)),
]);

async function piped(bytes: BlobPart, through: GenericTransformStream): Promise<Response> {
  return new Response(new Blob([bytes]).stream().pipeThrough(through));
}

/** Letters and digits only, which no chat app takes for markup or for the end of a sentence. */
export async function marksOption({ writer, hasNotes, marks }: LinkedMarks): Promise<string> {
  const writers = [JSON.stringify([writer.id, writer.name])];
  let lastTime = 0;
  /** Each time is given as the distance from the one before it, which takes fewer digits. */
  function step(time: string | undefined): number | null {
    const [from, to] = [lastTime, Date.parse(time ?? '')];
    if (Number.isNaN(to)) return null;
    lastTime = to;
    return to - from;
  }
  function packed(statement: Statement): unknown[] {
    const { status, at, editedAt, note, writerId, by } = statement;
    const who = JSON.stringify([writerId, by ?? null]);
    if (!writers.includes(who)) writers.push(who);
    const standing = statement.stillReported ? stillReported : statuses.indexOf(status);
    const said = [writers.indexOf(who), standing, step(at), step(editedAt)];
    return hasNotes && note ? [...said, note] : said;
  }
  const rows = [...marks]
    .sort(([, a], [, b]) => timeOf(a) - timeOf(b))
    .map(([name, mark]) => [name, ...statementsOf(mark).map(packed)]);
  const text = `[${hasNotes},[${writers.join()}],${JSON.stringify(rows)}]`;
  const bytes = await (await piped(text, new CompressionStream('deflate'))).arrayBuffer();
  // Base 58 takes quadratic time, and what is this long fits no link.
  return version + toBase58(new Uint8Array(bytes).subarray(0, longestLink));
}

/** Throws where the value is not as `marksOption` writes it. */
function unpacked(value: unknown): LinkedMarks {
  const [hasNotes, writers, rows] = v.parse(linkSchema, value);
  let lastTime = 0;
  const timeAt = (step: number | null): string | undefined =>
    step === null ? undefined : new Date((lastTime += step)).toISOString();
  const marks = rows.map(([name, ...given]): [string, Mark] => {
    const all = given.map(([who, standing, at, editedAt, note]): Statement => {
      const [writerId, by] = v.parse(writerSchema, writers[who]);
      const isFailed = standing === stillReported;
      return {
        status: isFailed ? 'todo' : v.parse(v.picklist(statuses), statuses[standing]),
        ...{ note, at: timeAt(at), editedAt: timeAt(editedAt), writerId, by: by || undefined },
        stillReported: isFailed || undefined,
      };
    });
    return [name, markOf(all[0], all)];
  });
  const [id, name] = writers[0];
  return { writer: { id, name }, hasNotes, marks };
}

/** Never rejects. The stream's checksum tells a link that was cut or changed. */
export async function readMarksOption(given: string): Promise<LinkedMarks | LinkProblem> {
  if (given.length > longestLink) return { kind: 'too-long', most: longestLink };
  const [, stated = '', digits = ''] = /^(\d)([a-z\d]*)/i.exec(given) ?? [];
  if (Number(stated) > version) return { kind: 'newer-version' };
  try {
    const bytes = new Uint8Array(fromBase58(digits));
    return unpacked(await (await piped(bytes, new DecompressionStream('deflate'))).json());
  } catch {
    return { kind: 'cut' };
  }
}

/**
 * A link without notes says nothing of them, so it must not take away one that the reader holds. The
 * reader's own note follows their status, and another writer's stays for as long as theirs does.
 */
export const withHeldNotes = (theirs: Mark, mine: Mark): Mark =>
  withEach(theirs, (given) => {
    const held = statementsOf(mine).find(({ writerId }) => writerId === given.writerId);
    if (!held) return given;
    const isSameStatus = held.status === given.status && timeOf(held) === timeOf(given);
    if (isSameStatus && held.stillReported === given.stillReported) return held;
    return isOwn(held) || isSameStatus ? { ...given, note: held.note } : given;
  });
