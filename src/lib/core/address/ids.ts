// The `ids` option: a selection's short ids, with commas.
import { unescaped } from '../text/paths.ts';
import { forPasting } from './address.ts';

/** Mail and chat programs cut longer links. */
export const maxLinked = 1000;

export function idsIn(query: URLSearchParams): string[] {
  const given = query
    .getAll('ids')
    .join()
    .split(/[\s,]+/);
  return [...new Set(given.filter(Boolean).map(unescaped))];
}

/** What would end an id is escaped twice. What a chat app would take for the end of the link is escaped once. */
export function idsOption(ids: string[]): string {
  const written = ids.map((id) =>
    `${new URLSearchParams({ '': id.replace(/[\s,%]/g, encodeURIComponent) })}`.slice(1),
  );
  return `ids=${forPasting(written.join())}`;
}
