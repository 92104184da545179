import { maxIdsInLink } from '$lib/core/address/ids.ts';
import { longestWholeId, shortestPrefix } from '$lib/core/decode/share/short-ids.ts';
import type { Row } from '$lib/core/model/share.ts';

/**
 * Finds each id's row by its short id or its whole id, in any letter case. A short id gets shorter when a finding
 * with a similar id is removed, so the start of an id also matches, if it fits only one row.
 */
export function rowsNamed(ids: string[], rows: Row[]): (Row | undefined)[] {
  const byName = new Map<string, Row>();
  for (const row of rows)
    for (const name of [row.shortId, row.key]) {
      if (!byName.has(name.toLowerCase())) byName.set(name.toLowerCase(), row);
      byName.set(name, row);
    }
  return ids.map((id) => {
    const named = byName.get(id) ?? byName.get(id.toLowerCase());
    if (named || id.length < shortestPrefix || ids.length > maxIdsInLink) return named;
    const [row, other] = rows.filter(
      ({ key }) => key.length > longestWholeId && key.startsWith(id),
    );
    return other ? undefined : row;
  });
}
