import { unknownWriter, type Statement } from '../marks/mark.ts';
import { lastChangeOf, timeOf } from './edits.ts';

export interface Pool {
  /** Each writer's latest statement. The newest status comes first. */
  all: Statement[];
  /** The latest statement by the writer of the given statement. */
  latestOf: (statement: Statement) => Statement;
}

/** A key for what a statement says and when. It stays the same when a later scan reopens a "fixed". */
const contentKey = ({ status, note, at, stillReported }: Statement): string =>
  JSON.stringify([stillReported ? 'fixed' : status, note, at]);

/**
 * Ranks two copies of one statement by how much they say: a copy from a progress link, for example, may lack the note.
 * Each term outweighs all those after it.
 */
function completenessOf({ stillReported, note, writerId, by }: Statement): number {
  const hasWriterId = writerId !== unknownWriter;
  return (stillReported ? 8 : 0) + (note ? 4 : 0) + (hasWriterId ? 2 : 0) + (by ? 1 : 0);
}

/** Pools the statements on one finding, keeping only the latest of each writer. */
export function poolOf(statements: Statement[]): Pool {
  const known = statements.filter(({ writerId }) => writerId !== unknownWriter);
  const writers = new Map(known.map((each) => [contentKey(each), each.writerId ?? '']));
  // A statement with no writer's id belongs to whoever said exactly the same at the same time. Failing that, it counts
  // as a writer of its own.
  const writerOf = (each: Statement): string =>
    each.writerId === unknownWriter
      ? (writers.get(contentKey(each)) ?? contentKey(each))
      : (each.writerId ?? '');
  const latest = new Map<string, Statement>();
  const newestFirst = [...statements].sort(
    (a, b) => lastChangeOf([b]) - lastChangeOf([a]) || completenessOf(b) - completenessOf(a),
  );
  for (const each of newestFirst) if (!latest.has(writerOf(each))) latest.set(writerOf(each), each);
  return {
    all: [...latest.values()].sort((a, b) => timeOf(b) - timeOf(a)),
    latestOf: (each) => latest.get(writerOf(each)) ?? each,
  };
}
