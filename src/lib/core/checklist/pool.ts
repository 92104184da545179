import { unknownWriter, type Statement } from '../marks/mark.ts';
import { lastChangeOf, timeOf } from './edits.ts';

export interface Pool {
  /** Each writer's latest. The newest status comes first. */
  all: Statement[];
  /** What the writer of one of the given statements said last. */
  latestOf: (statement: Statement) => Statement;
}

/** The same for a statement and for its copy that a later scan has reopened. */
const contentOf = ({ status, note, at, stillReported }: Statement): string =>
  JSON.stringify([stillReported ? 'fixed' : status, note, at]);

/** Of two copies of one statement, the one that says more comes first. A progress link's may lack the note. */
const fullness = ({ stillReported, note, writerId, by }: Statement): number =>
  (stillReported ? 8 : 0) + (note ? 4 : 0) + (writerId === unknownWriter ? 0 : 2) + (by ? 1 : 0);

/** Puts statements on one finding together. A writer's later one replaces their earlier ones. */
export function poolOf(statements: Statement[]): Pool {
  const known = statements.filter(({ writerId }) => writerId !== unknownWriter);
  const writers = new Map(known.map((each) => [contentOf(each), each.writerId ?? '']));
  // An unknown writer is whoever said the very same at the same time, or else someone of their own.
  const writerOf = (each: Statement): string =>
    each.writerId === unknownWriter
      ? (writers.get(contentOf(each)) ?? contentOf(each))
      : (each.writerId ?? '');
  const latest = new Map<string, Statement>();
  const newestFirst = [...statements].sort(
    (a, b) => lastChangeOf([b]) - lastChangeOf([a]) || fullness(b) - fullness(a),
  );
  for (const each of newestFirst) if (!latest.has(writerOf(each))) latest.set(writerOf(each), each);
  return {
    all: [...latest.values()].sort((a, b) => timeOf(b) - timeOf(a)),
    latestOf: (each) => latest.get(writerOf(each)) ?? each,
  };
}
