import { plainKey } from '../../json/keys.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { isObject, type Json } from '../../json/json.ts';
import { ranks, type Counts, type Rank } from '../../model/severity.ts';
import { rankOfWord } from '../common/severity.ts';

const countWords = /count|total|num(ber)?|vuls?(ns?|nerabilit(y|ies))?|findings?|issues?|数量?/g;
const tallyKey = /stat|count|summary|severit|total|统计/;
/** These rank a finding, but a count of them is as likely to be the scan's own errors or notes. */
const everyday = /^(error|warning|note|none|important)$/;

/** `criticalCount: 9`, `critical: "9"` or `{ "severity": "critical", "count": 9 }`. */
function countIn(key: string, value: Json): [Rank, number][] {
  const values = isObject(value) && /^\d+$/.test(key) ? Object.values(value) : [key, value];
  const [word, figure] = typeof values[0] === 'number' ? [...values].reverse() : values;
  if (values.length !== 2 || typeof figure === 'object' || !/^\d+$/.test(`${figure}`)) return [];
  const name = plainKey(`${word}`).replace(countWords, '');
  const rank = everyday.test(name) ? undefined : rankOfWord(name);
  return rank ? [[rank, Number(figure)]] : [];
}

/** The service's own count of each severity, in or just below the objects given. It takes nothing. */
export function readCounts(scopes: TrackedJson[]): Partial<Counts> | null {
  const below = scopes.flatMap((scope) =>
    [...scope.keys.keys()].flatMap((key) => (tallyKey.test(key) && scope.child(key)) || []),
  );
  for (const { opened, taken } of [...scopes, ...below]) {
    if (taken || typeof opened !== 'object' || opened === null) continue;
    const entries = Object.entries(opened);
    const found = new Map(entries.length > 100 ? [] : entries.flatMap((each) => countIn(...each)));
    if (found.size > 0)
      return Object.fromEntries(
        ranks.filter((rank) => found.has(rank)).map((rank) => [rank, found.get(rank)]),
      );
  }
  return null;
}
