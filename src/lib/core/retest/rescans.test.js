// Random rescans, in which the truth is known: each flaw has a serial that no scan shows.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compared } from '../../../../tests/support/retests.js';
import { snapshotFrom } from '../../../../tests/support/snapshots.ts';
import { flawsOf } from '../../../demo/generator/flaws.ts';
import { findingOf, idOf, scanOf } from '../../../demo/generator/scan.ts';

const snapshotOf = (scan) => snapshotFrom({ findings: scan.map(([, record]) => record) });

/** Counts the sure pairs, and fails on one that joins two flaws. Each scan is a list of `[serial, record]`. */
function surePairs(earlier, later) {
  const serials = [earlier, later].map(
    (scan) => new Map(scan.map(([serial, { vulId }]) => [vulId, serial])),
  );
  const [before, now] = [earlier, later].map(snapshotOf);
  const sure = compared(before, now).findings.present.filter(
    ({ certainty }) => certainty === 'sure',
  );
  for (const pair of sure)
    expect(serials[1].get(pair.now.key)).toBe(serials[0].get(pair.before.key));
  return sure.length;
}

const fate = fc.constantFrom('stays', 'stays', 'stays', 'fixed', 'new');
const isIn = (round, fate) => fate !== (round === 0 ? 'new' : 'fixed');

test('after a quarter of edits or two, survivors are paired, and none is called gone', () => {
  const count = { surviving: 0, right: 0, wrong: 0, sure: 0 };
  const each = fc.record({ fate, withheldIn: fc.integer({ min: 0, max: 9 }), order: fc.nat() });
  const property = fc.property(
    fc.array(each, { minLength: 40, maxLength: 40 }),
    fc.nat(200),
    fc.constantFrom(1, 2),
    (plan, first, quarters) => {
      const flaws = flawsOf(plan.length, first).map((flaw, at) => ({ ...flaw, ...plan[at] }));
      const [earlier, later] = [0, 1].map((side) =>
        flaws
          .filter(({ fate }) => isIn(side, fate))
          .sort((a, b) => side * (a.order - b.order))
          .map((flaw) => [
            flaw.serial,
            findingOf({ ...flaw, isWithheld: flaw.withheldIn === side }, scanOf(side * quarters)),
          ]),
      );
      const { present, gone } = compared(...[earlier, later].map(snapshotOf)).findings;
      const flawOf = ({ raw }) => flaws[((raw[0].ovId - 48_200) % 3000) - first];
      expect(gone.map(flawOf).filter(({ fate }) => fate === 'stays')).toEqual([]);
      for (const { before, now, certainty } of present) {
        count[flawOf(before) === flawOf(now) ? 'right' : 'wrong']++;
        count.sure += Number(certainty === 'sure');
        if (certainty === 'sure') expect(flawOf(now)).toBe(flawOf(before));
      }
      count.surviving += flaws.filter(
        ({ fate, withheldIn }) => fate === 'stays' && withheldIn > 1,
      ).length;
    },
  );
  fc.assert(property, { seed: 14, numRuns: 15 });
  expect(count.right / count.surviving).toBeGreaterThan(0.97);
  expect(count.wrong / count.right).toBeLessThan(0.05);
  // Or the edits would be too kind to try the score.
  expect(count.sure / count.right).toBeLessThan(0.6);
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
