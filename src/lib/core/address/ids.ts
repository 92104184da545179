// The `ids` URL option: the short ids of a selection of findings, separated by commas.
import { percentDecoded } from '../text/paths.ts';
import { escapedForPasting } from './address.ts';

/** The most ids that a link may hold, since mail and chat programs cut longer links. */
export const maxIdsInLink = 1000;

export function idsIn(query: URLSearchParams): string[] {
  const given = query
    .getAll('ids')
    .join()
    .split(/[\s,]+/);
  return [...new Set(given.filter(Boolean).map(percentDecoded))];
}

/**
 * Writes the option. A space, comma or `%` inside an id is escaped twice, since `idsIn` splits the list after the
 * query has been decoded once.
 */
export function idsOption(ids: string[]): string {
  const written = ids.map((id) =>
    // This encodes the id as a query's value, and then drops the leading `=`.
    `${new URLSearchParams({ '': id.replace(/[\s,%]/g, encodeURIComponent) })}`.slice(1),
  );
  return `ids=${escapedForPasting(written.join())}`;
}
