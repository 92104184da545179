import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  blankSteps,
  bruteForce,
  findingIds,
  graphOf,
  graphs,
} from '../../../../tests/support/graphs.js';
import { breakersOf, usesAnyOf, hasRoutes, isStraight, maxLinks, maxSteps } from './breakers.ts';
import { Routes } from './routes.ts';

describe('against brute force on random graphs', () => {
  it('finds the entries, the impacts and what is left after any fixes', () => {
    fc.assert(
      fc.property(graphs(8), fc.subarray(findingIds), (graph, fixes) => {
        const [routes, truth] = [new Routes(graph), bruteForce(graph)];
        expect(routes.entries).toEqual(truth.entries);
        expect(routes.impacts).toEqual(truth.impacts);
        expect([...routes.live(usesAnyOf(fixes))].sort()).toEqual(truth.live(fixes));
        expect(routes.survives(usesAnyOf(fixes))).toBe(!truth.isBroken(fixes));
        expect(routes.survives(usesAnyOf([]))).toBe(true);
      }),
      { seed: 2, numRuns: 1000 },
    );
  });

  it('finds the findings that break a chain', () => {
    fc.assert(
      fc.property(graphs(8), (graph) => {
        const truth = bruteForce(graph);
        expect(breakersOf(graph).sort()).toEqual(findingIds.filter((id) => truth.isBroken([id])));
      }),
      { seed: 3, numRuns: 1000 },
    );
  });

  it('calls a chain straight only if any one of its findings breaks it', () => {
    fc.assert(
      fc.property(graphs(4), (graph) => {
        fc.pre(isStraight(graph));
        const truth = bruteForce(graph);
        for (const { findingId } of graph.steps) expect(truth.isBroken([findingId])).toBe(true);
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

const join = (needs, [a, b] = ['a', 'b']) =>
  graphOf(
    [{ findingId: a }, { findingId: b }, { needs }],
    [
      [0, 2],
      [1, 2],
    ],
  );

it('takes a join to need any one input, unless the record says all', () => {
  expect(breakersOf(join(null))).toEqual([]);
  expect(breakersOf(join('all'))).toEqual(['a', 'b']);
});

it('calls neither a join nor a loop straight', () => {
  const loop = graphOf(blankSteps(2), [
    [0, 1],
    [1, 0],
  ]);
  expect([join('all'), loop, graphOf(blankSteps(2), [[1, 0]])].map(isStraight)).toEqual([
    false,
    false,
    true,
  ]);
});

it('says nothing of a chain with no links, or past the bounds', () => {
  const links = (length) => Array.from({ length }, () => [0, 1]);
  expect(hasRoutes(graphOf(blankSteps(2), []))).toBe(false);
  expect(hasRoutes(graphOf(blankSteps(maxSteps), links(maxLinks)))).toBe(true);
  expect(hasRoutes(graphOf(blankSteps(maxSteps + 1), links(1)))).toBe(false);
  expect(hasRoutes(graphOf(blankSteps(2), links(maxLinks + 1)))).toBe(false);
});
