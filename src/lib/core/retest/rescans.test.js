// Random rescans, in which the truth is known: each flaw has a serial that no scan shows.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compared } from '../../../../tests/support/retests.js';
import { snapshotFrom } from '../../../../tests/support/snapshots.ts';
import { flawsOf } from '../../../demo/generator/flaws.ts';
import { findingOf, idOf, scanOf } from '../../../demo/generator/scan.ts';

/** Counts the sure pairs, and fails on one that joins two flaws. Each scan is a list of `[serial, record]`. */
function surePairs(earlier, later) {
  const serials = [earlier, later].map(
    (scan) => new Map(scan.map(([serial, { vulId }]) => [vulId, serial])),
  );
  const [before, now] = [earlier, later].map((scan) =>
    snapshotFrom({ findings: scan.map(([, record]) => record) }),
  );
  const sure = compared(before, now).findings.present.filter(({ isSure }) => isSure);
  for (const pair of sure)
    expect(serials[1].get(pair.now.key)).toBe(serials[0].get(pair.before.key));
  return sure.length;
}

const fate = fc.constantFrom('stays', 'stays', 'stays', 'fixed', 'new');
const isIn = (round, fate) => fate !== (round === 0 ? 'new' : 'fixed');

test('no sure pair is wrong among findings in the service’s form, and nearly all pairs are sure', () => {
  let [sure, possible] = [0, 0];
  const each = fc.record({ fate, withheldIn: fc.integer({ min: 0, max: 9 }), order: fc.nat() });
  const property = fc.property(
    fc.array(each, { minLength: 40, maxLength: 40 }),
    fc.nat(200),
    (plan, first) => {
      const flaws = flawsOf(plan.length, first).map((flaw, at) => ({ ...flaw, ...plan[at] }));
      const [earlier, later] = [0, 1].map((round) =>
        flaws
          .filter(({ fate }) => isIn(round, fate))
          .sort((a, b) => round * (a.order - b.order))
          .map((flaw) => [
            flaw.serial,
            findingOf({ ...flaw, isWithheld: flaw.withheldIn === round }, scanOf(round)),
          ]),
      );
      sure += surePairs(earlier, later);
      possible += flaws.filter(({ fate, withheldIn }) => fate === 'stays' && withheldIn > 1).length;
    },
  );
  fc.assert(property, { seed: 14, numRuns: 25 });
  expect(sure / possible).toBeGreaterThan(0.95);
});

test('no sure pair is wrong among crowded findings, whatever becomes of ids and lines', () => {
  const flaw = fc.record({
    fate,
    category: fc.constantFrom('SQL Injection', 'Hardcoded Secret'),
    file: fc.constantFrom('A.java', 'B.java'),
    apiPath: fc.constantFrom(undefined, '/a', '/b'),
    /** How far it stands below the flaw before it, and how many lines are added between the two. */
    gap: fc.integer({ min: 1, max: 30 }),
    inserted: fc.constantFrom(0, 0, 0, 1, 6, 120),
  });
  const ids = fc.constantFrom('kept', 'renewed', 'by position');
  let sure = 0;
  const property = fc.property(
    fc.array(flaw, { maxLength: 14 }),
    ids,
    fc.boolean(),
    (flaws, ids, hasCode) => {
      const [earlier, later] = [0, 1].map((round) => {
        const lines = { 'A.java': 0, 'B.java': 0 };
        let position = 0;
        return flaws.flatMap(({ fate, category, file, apiPath, gap, inserted }, serial) => {
          const line = (lines[file] += gap + round * inserted);
          if (!isIn(round, fate)) return [];
          const vulId =
            ids === 'by position'
              ? `v${++position}`
              : idOf(serial, { round: ids === 'kept' ? 0 : round });
          const trace = hasCode && {
            dataFlow: [{ file, line, code: `use(value${serial});`, method: 'run' }],
          };
          const record = {
            vulId,
            category,
            severity: 'high',
            apiPath,
            description: category,
            file,
            line,
            ...trace,
          };
          return [[serial, record]];
        });
      });
      // With neither code nor lasting ids, two flaws at the very same place can't be told apart by anyone.
      const placeOf = ({ category, file, line, apiPath }) => [category, file, line, apiPath].join();
      const isTwin = ([serial, record]) =>
        earlier.some(([other, was]) => other !== serial && placeOf(was) === placeOf(record));
      fc.pre(hasCode || ids === 'kept' || !later.some(isTwin));
      sure += surePairs(earlier, later);
    },
  );
  fc.assert(property, { seed: 14, numRuns: 600 });
  expect(sure).toBeGreaterThan(1000);
});
