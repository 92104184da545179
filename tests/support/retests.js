import { scanOf } from '../../src/lib/core/retest/compare.ts';
import { compareAll } from '../../src/lib/core/retest/history.ts';
import { retest } from '../../src/lib/core/i18n/en/retest.ts';
import { retestContentsOf } from '../../src/lib/core/retest/contents.ts';
import { resultOf } from '../../src/lib/core/retest/result.ts';
import { english, snapshotFrom } from './snapshots.ts';
import { finish } from './work.js';

export const scanned = (snapshot) => finish(scanOf(snapshot));
export const compared = (...snapshots) => finish(compareAll(snapshots.map(scanned)));

/** A SQL injection, unless told otherwise. */
export const finding = (vulId, location, more) => ({
  vulId,
  category: 'SQL Injection',
  severity: 'high',
  location,
  ...more,
});
export const scan = (...findings) => snapshotFrom({ findings });

/** All that a retest's exports are written from. `marks` are on the older share, by key. */
export function retestOf(older, newer, marks = {}, options = {}) {
  const comparison = compared(older, { ...newer, shareId: 's2' });
  const messages = { ...english.messages, retest };
  const given = (scan) => new Map(scan === comparison.older ? Object.entries(marks) : []);
  const result = resultOf(comparison, given, false, messages);
  return finish(retestContentsOf({ comparison, result, messages, language: 'en', ...options }));
}

/** A pair reads `a>b`, with `?` if it is a guess, and then the fields that changed. */
export function brief(before, now) {
  const { present, unclear, gone, added } = compared(before, now).findings;
  const keys = (list) => list.flatMap((each) => each?.key ?? []);
  const name = ({ before, now }) => keys([before, now]).join('>');
  const pairs = present.map((pair) =>
    [
      name(pair) + (pair.certainty === 'sure' ? '' : '?'),
      ...pair.changes.map(({ field }) => field),
    ].join(' '),
  );
  return { present: pairs, unclear: unclear.map(name), gone: keys(gone), added: keys(added) };
}
export const only = (given) => ({ present: [], unclear: [], gone: [], added: [], ...given });
