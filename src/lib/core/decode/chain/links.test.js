import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { breakersOf, whyNoRoutes } from '../../chain/breakers.ts';
import { decodeChain } from './chain.ts';

const decode = (body, listed) => decodeChain(body, listed, { fields: {} });
const arrows = ({ steps, links }) =>
  links.map(({ from, to }) => `${steps[from].findingId}>${steps[to].findingId}`).join(' ');
/** Steps for the findings a, b and c, each with the fields given. */
const abc = (...fields) => [...'abc'].map((vulId, at) => ({ vulId, ...fields[at] }));

test.each([
  { prerequisites: ['A user account'] },
  { preconditions: 'A user account' },
  { requires: ['A user account'] },
])('%j is text, and no step', (fields) => {
  const chain = decode({ steps: abc({ title: 'Leak', ...fields }) });
  expect(chain.steps.map(({ prerequisites }) => prerequisites)).toEqual([
    ['A user account'],
    [],
    [],
  ]);
  expect([arrows(chain), breakersOf(chain)]).toEqual(['a>b b>c', ['a', 'b', 'c']]);
});

describe('links from a to both b and c', () => {
  const fork = (from, b, c) => [
    { from, to: b },
    { from, to: c },
  ];
  const numbered = abc({ stepNumber: 1 }, { stepNumber: 2 }, { stepNumber: 3 });

  test.each([
    { steps: abc({ step: 1 }, { step: 2, dependsOn: [1] }, { step: 3, dependsOn: 'Step 1' }) },
    { steps: abc({ index: 0, next: [1, 2] }, { index: 1 }, { index: 2 }) },
    { steps: abc({ id: 2, step: 1 }, { id: 3, step: 2, after: 1 }, { id: 4, step: 3, after: 1 }) },
    { steps: abc({}, { dependsOn: ['a'] }, { prerequisites: ['a', 'A login'] }) },
    { steps: abc({ title: 'Leak' }, { requires: 'leak' }, { previous: [{ vulId: 'a' }] }) },
    { steps: abc(), edges: fork(0, 1, 2) },
    { steps: abc(), edges: fork(1, 2, 3) },
    { steps: numbered, edges: fork(1, 2, 3) },
    { steps: numbered, edges: ['1 -> 2', [1, 3]] },
    { steps: numbered, links: [{ source: { step: 1 }, target: [2, 3] }] },
  ])('are read from %j', (body) => {
    const chain = decode(body);
    expect([chain.steps.length, arrows(chain), breakersOf(chain)]).toEqual([3, 'a>b a>c', ['a']]);
  });
});

test('steps keep their own numbers, in their order', () => {
  const { steps } = decode({ steps: abc({ step: 30 }, { step: '10' }, { step: 20 }) });
  expect(steps.map(({ number, findingId }) => number + findingId)).toEqual(['10b', '20c', '30a']);
});

test.each([
  ['unresolved', { steps: abc({ step: 1 }, { step: 2, dependsOn: [1] }, { step: 3, after: 7 }) }],
  ['unresolved', { steps: abc({}, { prerequisites: ['s9'] }) }],
  ['unresolved', { steps: abc({ id: 'x' }, { id: 'x' }, { dependsOn: 'x' }) }],
  // Counted from 0 or from 1, this is another link.
  ['unresolved', { steps: abc(), edges: [{ from: 1, to: 2 }] }],
  ['stray', { steps: abc({ step: 1 }, { step: 2 }, { step: 3, dependsOn: [1] }) }],
  ['unread', { steps: abc({ id: 's1' }, { id: 's2' }, { id: 's3', unlockedBy: ['s1'] }) }],
  ['unread', { steps: abc({}, { optional: true }) }],
  ['unread', { steps: abc(), edges: { a: ['b', 'c'] } }],
  ['unread', { steps: abc(), wires: [{ tail: 'a', head: 'c' }] }],
  ['unlinked', { steps: abc({ step: 1 }, { step: '2a' }, { step: '2b' }) }],
  ['unread', { steps: abc({}, { required: false }) }],
  ['unread', { steps: abc({}, { description: 'Alternatively, guess the password.' }) }],
  ['unread', { steps: abc({}, {}, { requires: { anyOf: ['a', 'b'] } }) }],
  ['unread', { steps: abc({}, {}, { precondition: 'Either step 1 or step 2 worked' }) }],
  ['unlinked', { steps: abc({ stage: 1 }, { stage: 1 }, { stage: 2 }) }],
  ['unlinked', { nodes: abc() }],
])('gives no verdict, as %s, on %j', (why, body) => {
  const chain = decode(body);
  expect([chain.steps.length, whyNoRoutes(chain), breakersOf(chain)]).toEqual([3, why, []]);
});

test('scores, tags and further reading cast no doubt', () => {
  const steps = abc({ step: 1, risk: 3 }, { step: 2, tags: ['web'] }, { step: 3, line: 1 });
  expect(whyNoRoutes(decode({ steps, links: ['https://a.example/1'] }))).toBeNull();
});

test('no link ever adds a step or loses one', () => {
  const name = fc.constantFrom(0, 1, 2, 3, 'a', 'b', 's1', 'Step 2', 'A user account');
  const step = fc.record(
    { id: name, step: name, vulId: name, dependsOn: fc.array(name), prerequisites: fc.array(name) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(step), fc.array(fc.record({ from: name, to: name })), (steps, edges) => {
      const chain = decode({ steps, edges });
      expect(chain.steps).toHaveLength(steps.length);
      if (chain.looseLinks.length > 0) expect(breakersOf(chain)).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(['c1', { vulId: 'c1' }])('a chain listed as %j keeps its reply’s other id', (listed) => {
  const { id, other } = decode({ vulId: 'other', title: 'T' }, listed);
  expect([id, other]).toEqual(['c1', { vulId: 'other' }]);
});
