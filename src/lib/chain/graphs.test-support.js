import fc from 'fast-check';

export const graphOf = (steps, pairs) => ({
  steps: steps.map((step, index) => ({
    id: `s${index}`,
    title: null,
    description: null,
    findingId: null,
    needs: null,
    missing: false,
    other: {},
    ...step,
  })),
  links: pairs.map(([from, to]) => ({ from, to, label: null })),
});

export const blankSteps = (count) => Array.from({ length: count }, () => ({}));

export const findingIds = ['a', 'b', 'c', 'd', 'e'];

const step = fc.record({
  findingId: fc.constantFrom(null, ...findingIds),
  needs: fc.constantFrom(null, 'any', 'all'),
});

/** Half have no cycle; the rest have cycles and self-loops. Any may have several roots and repeated links. */
export const graphs = (mostSteps) =>
  fc.array(step, { minLength: 1, maxLength: mostSteps, size: 'max' }).chain((steps) => {
    const end = fc.nat(steps.length - 1);
    const pairs = fc.array(fc.tuple(end, end), {
      minLength: 1,
      maxLength: steps.length * 2,
      size: 'max',
    });
    return fc.tuple(pairs, fc.boolean()).map(([all, acyclic]) => {
      const forward = all.filter(([a, b]) => a !== b).map((pair) => pair.toSorted((a, b) => a - b));
      return graphOf(steps, acyclic && forward.length > 0 ? forward : all);
    });
  });

/** Whether each step leads to each other, by Warshall's method. */
export function closureOf({ steps, links }) {
  const leads = steps.map((_, from) => steps.map((_, to) => from === to));
  for (const { from, to } of links) leads[from][to] = true;
  for (const via of steps.keys())
    for (const from of steps.keys())
      for (const to of steps.keys()) leads[from][to] ||= leads[from][via] && leads[via][to];
  return leads;
}
