import { maxLinked } from '$lib/core/address/ids.ts';
import type { Row } from '$lib/core/model/share.ts';

/**
 * Each id's row: by short id or by whole id, in any case. A short id shrinks when a finding that began
 * alike has gone, so the start of an id will do, if it fits one row only.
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
    if (named || id.length < 8 || ids.length > maxLinked) return named;
    const [row, other] = rows.filter(({ key }) => key.length > 12 && key.startsWith(id));
    return other ? undefined : row;
  });
}
