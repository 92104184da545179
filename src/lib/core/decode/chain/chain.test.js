import { expect, test } from 'vitest';
import { hasData, readData } from '../../../../../tests/support/outside-data.js';
import { searchToServer, staffTakeover } from '../../../../demo/samples/chains.ts';
import { findingsIn } from '../../model/chain.ts';
import { decodeChain, isChain } from './chain.ts';

const decode = (body, fields = {}) => decodeChain(body, undefined, { fields });
const arrows = ({ steps, links }) =>
  links.map(({ from, to }) => `${steps[from].id}>${steps[to].id}`);

test('reads ordered steps', () => {
  const chain = decode(searchToServer);
  expect(chain).toMatchObject({
    id: 'c1',
    impact: searchToServer.impact,
    severity: { rank: 'critical' },
  });
  expect(chain.steps.map(({ title }) => title)).toEqual(
    searchToServer.steps.map(({ title }) => title),
  );
  expect(chain.links.map(({ from, to }) => [from, to])).toEqual([
    [0, 1],
    [1, 2],
    [2, 3],
  ]);
  expect([findingsIn(chain), chain.other]).toEqual([['v1', 'v8', 'v6'], {}]);
});

test('orders steps by their own numbers, and takes sentences for steps', () => {
  const numbered = decode({
    steps: [
      { order: 10, title: 'B' },
      { order: 9, title: 'A' },
    ],
  });
  expect(numbered.steps.map(({ title }) => title)).toEqual(['A', 'B']);
  expect(decode(['Go in', 'Get out']).steps.map((step) => step.description)).toEqual([
    'Go in',
    'Get out',
  ]);
});

test('reads nodes and edges, also beside an empty list of steps', () => {
  const chain = decode({ code: 0, data: { ...staffTakeover, steps: [] } });
  expect(arrows(chain)).toEqual(staffTakeover.edges.map(({ from, to }) => `${from}>${to}`));
  expect(chain.links.every(({ from, to }) => from < to)).toBe(true);
});

test('invents no links between bare nodes, and no step for an edge that names none', () => {
  const nodes = [{ id: 'a' }, { id: 'b' }];
  expect(decode({ nodes }).links).toEqual([]);
  const { steps, looseLinks } = decode({ nodes, edges: [['a', 'z']] });
  expect(steps.map(({ id }) => id)).toEqual(['a', 'b']);
  expect(looseLinks).toEqual([{ from: 0, to: 'z', label: null }]);
});

test('reads links that the steps state themselves', () => {
  const steps = [{ id: 'c', dependsOn: ['a', 'b'], join: 'AND' }, { id: 'a' }, { id: 'b' }];
  const chain = decode({ steps });
  expect([arrows(chain), chain.steps[2].needs]).toEqual([['a>c', 'b>c'], 'all']);
});

const markdown = '# Chain\n\n1. One';
test.each([
  markdown,
  { content: markdown },
  { code: 0, data: markdown },
  { exploitChain: markdown },
])('reads a chain that is only markdown: %j', (body) =>
  expect(decode(body)).toMatchObject({ summary: markdown, steps: [] }),
);

test('follows `fields`, and takes an unknown shape for no chain', () => {
  const body = { plan: { moves: [{ title: 'A' }] } };
  expect(isChain(decode(body))).toBe(false);
  expect(decode(body, { 'chain.steps': 'plan.moves' }).steps).toHaveLength(1);
});

test.skipIf(!hasData).each([
  ['tesla-kubernetes', 11, 11, 0],
  ['target-breach', 24, 25, 1],
  ['cobalt-kitty', 34, 46, 0],
])('reads the graph %s', (name, nodes, edges, backward) => {
  const graph = readData(`chains/${name}.json`);
  const chain = decode(graph);
  expect([chain.title, chain.steps.length, chain.links.length]).toEqual([
    graph.title,
    nodes,
    edges,
  ]);
  expect(arrows(chain)).toEqual(graph.edges.map(({ from, to }) => `${from}>${to}`));
  expect(chain.links.filter(({ from, to }) => from >= to)).toHaveLength(backward);
});
