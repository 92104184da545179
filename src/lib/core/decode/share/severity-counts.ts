import { plainKey } from '../../json/keys.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { isObject, type Json } from '../../json/json.ts';
import { ranks, type Counts, type Rank } from '../../model/severity.ts';
import { rankOfWord } from '../common/severity.ts';

const countWords = /count|total|num(ber)?|vuls?(ns?|nerabilit(y|ies))?|findings?|issues?|数量?/g;
const countsKey = /stat|count|summary|severit|total|统计/;
/** These words can be severities, but a count of them is as likely to be of the scan's own errors or notes. */
const ambiguousWord = /^(error|warning|note|none|important)$/;
/** An object or list with more entries than this is not a table of counts. */
const maxEntries = 100;

/** `criticalCount: 9`, `critical: "9"` or `{ "severity": "critical", "count": 9 }`. */
function countIn(key: string, value: Json): [Rank, number][] {
  const values = isObject(value) && /^\d+$/.test(key) ? Object.values(value) : [key, value];
  const [word, figure] = typeof values[0] === 'number' ? [...values].reverse() : values;
  if (values.length !== 2 || typeof figure === 'object' || !/^\d+$/.test(`${figure}`)) return [];
  const name = plainKey(`${word}`).replace(countWords, '');
  const rank = ambiguousWord.test(name) ? undefined : rankOfWord(name);
  return rank ? [[rank, Number(figure)]] : [];
}

/** The service's own count of each severity, from these objects or a child such as `resultsStat`. It takes nothing. */
export function readCounts(scopes: TrackedJson[]): Partial<Counts> | null {
  const below = scopes.flatMap((scope) =>
    [...scope.keys.keys()]
      .filter((key) => countsKey.test(key))
      .flatMap((key) => scope.child(key) ?? []),
  );
  for (const { unpacked, taken } of [...scopes, ...below]) {
    if (taken || typeof unpacked !== 'object' || unpacked === null) continue;
    const entries = Object.entries(unpacked);
    if (entries.length > maxEntries) continue;
    const found = new Map(entries.flatMap(([key, value]) => countIn(key, value)));
    if (found.size > 0)
      return Object.fromEntries(
        ranks.filter((rank) => found.has(rank)).map((rank) => [rank, found.get(rank)]),
      );
  }
  return null;
}
