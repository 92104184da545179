import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bruteForce, findingIds, graphs } from '../../../../tests/support/graphs.js';
import { chinese, snapshotFrom, textOf } from '../../../../tests/support/snapshots.ts';
import { decodeChain } from '../decode/chain/chain.ts';
import { verdictOf } from './verdict.ts';

const marksOf = (statuses) =>
  new Map(Object.entries(statuses).map(([key, status]) => [key, { status, note: '' }]));
const steps = [...'abc'].map((vulId) => ({ vulId }));
const listed = { vulId: 'x', steps };
const linked = { ...listed, edges: ['a -> b', 'b -> c'] };
const forked = { ...listed, edges: ['a -> c', 'b -> c'] };

function verdictFor(record, statuses = {}, states = {}) {
  const find = (id) => ({ status: { word: '', state: states[id] ?? null } });
  return verdictOf(decodeChain(record, undefined, { fields: {} }), find, marksOf(statuses));
}

test('whatever is marked fixed, the verdict is that of the routes which are left', () => {
  fc.assert(
    fc.property(graphs(8), fc.subarray(findingIds), (graph, fixed) => {
      const marks = marksOf(Object.fromEntries(fixed.map((id) => [id, 'fixed'])));
      const verdict = verdictOf(graph, () => ({ status: null }), marks);
      fc.pre(verdict !== null);
      const { isBroken } = bruteForce(graph);
      expect(verdict.kind === 'broken').toBe(isBroken(fixed));
      expect(verdict.breakers.toSorted()).toEqual(
        findingIds.filter((id) => !isBroken(fixed) && isBroken([...fixed, id])),
      );
      expect(verdict.avoidable.filter((id) => fixed.includes(id))).toEqual([]);
    }),
    { seed: 8, numRuns: 500 },
  );
});

test.each([
  [{ a: 'fixed' }, {}, ['b', 'c']],
  [{}, { a: 'fixed' }, ['b', 'c']],
  [{}, { a: 'false-positive' }, ['b', 'c']],
  [{ a: 'accepted' }, {}, ['c']],
  [{ a: 'disputed' }, {}, ['c']],
  [{}, { a: 'accepted' }, ['c']],
  [{}, { a: 'closed' }, ['c']],
])('with marks %j and service states %j, the fixes are %j', (statuses, states, breakers) =>
  expect(verdictFor(forked, statuses, states).breakers).toEqual(breakers),
);

test.each([
  [listed, true],
  [{ steps: steps.map((step, at) => ({ ...step, step: at + 1 })), edges: [] }, true],
  [linked, false],
  [{ steps: [{ vulId: 'a' }, { vulId: 'b', dependsOn: 'a' }] }, false],
  [{ steps: [{ vulId: 'a' }] }, false],
])('the verdict on %j is assumed: %s', (record, isAssumed) =>
  expect(verdictFor(record)).toMatchObject({ kind: 'straight', isAssumed }),
);

describe.each(['html', 'markdown'])('a report in %s', (format) => {
  const reportOn = (chain, options) =>
    textOf(format, snapshotFrom({ findings: steps, chains: [chain] }), options);

  test('says "if every step is needed" only of steps with no links', async () => {
    const text = await reportOn(listed);
    expect(text).toContain('If every step is needed, fixing any one');
    expect(text).not.toMatch(/every route|one route/);
    expect(await reportOn(listed, chinese)).toContain('如果每一步都必不可少');
    expect(await reportOn(linked)).not.toContain('If every step is needed');
  });

  test('counts the reader’s marks in a chain', async () => {
    const marks = marksOf({ a: 'fixed' });
    expect(await reportOn(forked, { marks })).toMatch(
      /2 findings lie on every route that is left[^]*out of an attacker’s reach[^]* · Fixed/,
    );
    expect(await reportOn(linked, { marks })).toContain('no route reaches the impact');
    expect(await reportOn(listed, { marks })).toMatch(/If every step is needed, .* already breaks/);
  });
});
