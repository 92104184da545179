// In the browser the reader's own statements name no writer. In a file, every statement does.
import { markOf, statementsOf, type Mark, type Statement } from '../marks/mark.ts';
import { isOwn } from './edits.ts';

export interface Writer {
  id: string;
  name: string | null;
}

export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export function withEach(mark: Mark, change: (statement: Statement) => Statement): Mark {
  const all = statementsOf(mark).map(change);
  return markOf(all[0], all);
}

/** A mark as it goes into the reader's file. */
export const signed = (mark: Mark, { id, name }: Writer): Mark =>
  withEach(mark, (each) => (isOwn(each) ? { ...each, writerId: id, by: name ?? undefined } : each));

/** A file's mark as the reader holds it. `alias` is a writer that the reader says was also they. */
export const received = (mark: Mark, ownId: string, alias?: Writer): Mark =>
  withEach(mark, (each) => {
    const isAlias = each.writerId === alias?.id && (each.by ?? null) === alias?.name;
    return each.writerId === ownId || isAlias
      ? { ...each, writerId: undefined, by: undefined }
      : each;
  });
