import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blankSteps, closureOf, graphOf, graphs } from '../../../../tests/support/graphs.js';
import { sortSteps } from './order.ts';

const named = ({ steps, links }) => links.map(({ from, to }) => [steps[from].id, steps[to].id]);
const idsOf = ({ steps }) => steps.map(({ id }) => id);
const ordered = ({ steps, links }) => sortSteps(steps, links);

it('keeps every step and link, and points a link back only to close a cycle', () => {
  fc.assert(
    fc.property(graphs(9), (graph) => {
      const result = ordered(graph);
      expect(idsOf(result).sort()).toEqual(idsOf(graph).sort());
      expect(named(result)).toEqual(named(graph));
      const leads = closureOf(result);
      expect(result.links.filter(({ from, to }) => to < from && !leads[to][from])).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('keeps the record’s order of steps that have no links, of roots and of branches', () => {
  for (const pairs of [
    [],
    [
      [0, 2],
      [1, 2],
      [2, 3],
    ],
    [
      [0, 1],
      [0, 2],
      [1, 3],
      [2, 3],
    ],
  ])
    expect(idsOf(ordered(graphOf(blankSteps(4), pairs)))).toEqual(['s0', 's1', 's2', 's3']);
});

it('orders a chain too long for the call stack', () => {
  const pairs = Array.from({ length: 49_999 }, (_, index) => [index + 1, index]);
  expect(ordered(graphOf(blankSteps(50_000), pairs)).steps[0].id).toBe('s49999');
});
