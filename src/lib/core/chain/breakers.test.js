import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  blankSteps,
  closureOf,
  findingIds,
  graphOf,
  graphs,
} from '../../../../tests/support/graphs.js';
import { breakersOf, fixing, hasRoutes, maxLinks, maxSteps, planFixes } from './breakers.ts';
import { Routes } from './routes.ts';

const subsetsOf = (items) =>
  items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

/** Worked out from the definitions, sharing no code with the product. */
function bruteForce(graph) {
  const all = [...graph.steps.keys()];
  const leads = closureOf(graph);
  const entries = all.filter((step) =>
    all.every((other) => !leads[other][step] || leads[step][other]),
  );
  const impacts = all.filter((step) =>
    all.every((other) => !leads[step][other] || leads[other][step]),
  );
  const inputsOf = (step) => graph.links.filter(({ to }) => to === step).map(({ from }) => from);
  const reached = (fixes, strict) => {
    let taken = [];
    const canTake = (step) => {
      const { findingId, needs } = graph.steps[step];
      const test = strict && needs === 'all' ? 'every' : 'some';
      const ready =
        entries.includes(step) || inputsOf(step)[test]((input) => taken.includes(input));
      return ready && !fixes.includes(findingId);
    };
    for (let round = 0; round < all.length; round++) taken = all.filter(canTake);
    return taken;
  };
  const strict = reached([], true).length === all.length;
  const live = (fixes) => {
    const taken = reached(fixes, strict);
    const links = graph.links.filter(({ from, to }) => taken.includes(from) && taken.includes(to));
    const still = closureOf({ steps: graph.steps, links });
    return taken.filter((step) => impacts.some((impact) => still[step][impact]));
  };
  return { entries, impacts, live, isBroken: (fixes) => live(fixes).length === 0 };
}

describe('against brute force on random graphs', () => {
  it('finds the entries, the impacts and what is left after any fixes', () => {
    fc.assert(
      fc.property(graphs(8), fc.subarray(findingIds), (graph, fixes) => {
        const [routes, truth] = [new Routes(graph), bruteForce(graph)];
        expect(routes.entries).toEqual(truth.entries);
        expect(routes.impacts).toEqual(truth.impacts);
        expect([...routes.live(fixing(fixes))].sort()).toEqual(truth.live(fixes));
        expect(routes.survives(fixing(fixes))).toBe(!truth.isBroken(fixes));
        expect(routes.survives(fixing([]))).toBe(true);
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

  it('plans the fewest fixes that break the most chains', () => {
    fc.assert(
      fc.property(fc.array(graphs(6), { maxLength: 5 }), (chains) => {
        const truths = chains.map(bruteForce);
        const brokenBy = (fixes) => truths.filter((truth) => truth.isBroken(fixes)).length;
        const [best] = subsetsOf(findingIds)
          .filter((fixes) => fixes.length <= 3)
          .map((fixes) => ({ size: fixes.length, broken: brokenBy(fixes) }))
          .sort((a, b) => b.broken - a.broken || a.size - b.size);
        const { fixes, broken } = planFixes(chains);
        expect({ size: fixes.length, broken }).toEqual(best);
        expect(brokenBy(fixes.map(({ findingId }) => findingId))).toBe(broken);
        for (const fix of fixes) expect(fix.breaksAlone).toBe(brokenBy([fix.findingId]));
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

it('settles a tie by the preferred order', () => {
  expect(planFixes([join('all')], ['b', 'a']).fixes).toEqual([{ findingId: 'b', breaksAlone: 1 }]);
});

it('finds a pair among too many findings to try every three', () => {
  const chains = Array.from({ length: 100 }, (_, index) => join(null, [`a${index}`, `b${index}`]));
  expect(planFixes(chains)).toMatchObject({ broken: 1, fixes: { length: 2 } });
});

it('plans one fix at a time for thousands of chains', () => {
  const chains = Array.from({ length: 3000 }, (_, index) =>
    join('all', [`a${index}`, `b${index % 4}`]),
  );
  expect(planFixes(chains).broken).toBe(2250);
});

it('says nothing of a chain with no links, or past the bounds', () => {
  const links = (length) => Array.from({ length }, () => [0, 1]);
  expect(hasRoutes(graphOf(blankSteps(2), []))).toBe(false);
  expect(hasRoutes(graphOf(blankSteps(maxSteps), links(maxLinks)))).toBe(true);
  expect(hasRoutes(graphOf(blankSteps(maxSteps + 1), links(1)))).toBe(false);
  expect(hasRoutes(graphOf(blankSteps(2), links(maxLinks + 1)))).toBe(false);
});
