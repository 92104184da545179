import fc from 'fast-check';

/** @import { Step } from '../../src/lib/core/model/chain.ts' */
/** @import { Graph } from '../../src/lib/core/chain/order.ts' */

/** @type {(steps: Partial<Step>[], pairs: [number, number][]) => Graph} */
export const graphOf = (steps, pairs) => ({
  steps: steps.map((step, index) => ({
    id: `s${index}`,
    title: null,
    description: null,
    findingId: null,
    needs: null,
    number: String(index + 1),
    prerequisites: [],
    other: {},
    ...step,
  })),
  links: pairs.map(([from, to]) => ({ from, to, label: null })),
});

/** @param {number} count */
export const blankSteps = (count) => Array.from({ length: count }, () => ({}));

export const findingIds = ['a', 'b', 'c', 'd', 'e'];

const step = fc.record({
  findingId: fc.constantFrom(null, ...findingIds),
  needs: fc.constantFrom(null, 'any', 'all'),
});

/**
 * Half have no cycle; the rest may have cycles and self-loops. Any may have several roots.
 * @param {number} maxSteps
 */
export const graphs = (maxSteps) =>
  fc.array(step, { minLength: 1, maxLength: maxSteps, size: 'max' }).chain((steps) => {
    const end = fc.nat(steps.length - 1);
    const pairs = fc.array(fc.tuple(end, end), {
      minLength: 1,
      maxLength: steps.length * 2,
      size: 'max',
    });
    return fc.tuple(pairs, fc.boolean()).map(([all, acyclic]) => {
      const forward = structuredClone(all)
        .filter(([a, b]) => a !== b)
        .map((pair) => pair.sort((a, b) => a - b));
      return graphOf(steps, acyclic && forward.length > 0 ? forward : all);
    });
  });

/**
 * Whether each step leads to each other, by Warshall's method.
 * @param {Graph} graph
 */
export function closureOf({ steps, links }) {
  const all = [...steps.keys()];
  const pairs = new Set(links.map(({ from, to }) => `${from} ${to}`));
  for (const via of all)
    for (const from of all)
      for (const to of all)
        if (pairs.has(`${from} ${via}`) && pairs.has(`${via} ${to}`)) pairs.add(`${from} ${to}`);
  return all.map((from) => all.map((to) => from === to || pairs.has(`${from} ${to}`)));
}

/** What is left of a chain after fixes, from the definitions. It shares no code with the product. */
export function bruteForce(graph) {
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
