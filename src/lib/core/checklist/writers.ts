// Converts marks between two forms. In the browser, the reader's own statements name no writer. In a file or a link,
// every statement does.
import { markOf, statementsOf, type Mark, type Statement } from '../marks/mark.ts';
import { asOwn, isOwn } from './edits.ts';

export interface Writer {
  id: string;
  name: string | null;
}

export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export function mapStatements(mark: Mark, change: (statement: Statement) => Statement): Mark {
  const all = statementsOf(mark).map(change);
  return markOf(all[0], all);
}

/** Names the reader as the writer of their own statement, for a file or a link. */
export const signed = (mark: Mark, { id, name }: Writer): Mark =>
  mapStatements(mark, (each) =>
    isOwn(each) ? { ...each, writerId: id, by: name ?? undefined } : each,
  );

/**
 * The reverse of `signed`. `alias` is another writer who the reader says is also them, as when they open their own file
 * in a new browser.
 */
export const received = (mark: Mark, ownId: string, alias?: Writer): Mark =>
  mapStatements(mark, (each) => {
    const isAlias = each.writerId === alias?.id && (each.by ?? null) === alias?.name;
    return each.writerId === ownId || isAlias ? asOwn(each) : each;
  });
