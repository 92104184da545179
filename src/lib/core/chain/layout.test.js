import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blankSteps, graphOf, graphs } from '../../../../tests/support/graphs.js';
import { hasData, readData } from '../../../../tests/support/outside-data.js';
import { decodeChain } from '../decode/chain/chain.ts';
import { draw } from './layout.ts';
import { wrapLines } from './lines.ts';
import { stepToward } from './moves.ts';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const within = ([x, y], box, slack) =>
  x >= box.x - slack &&
  x <= box.x + box.width + slack &&
  y >= box.y - slack &&
  y <= box.y + box.height + slack;

function faultsIn(graph) {
  const { boxes, arrows, ...size } = draw(graph);
  const picture = { x: 0, y: 0, ...size };
  const faults = boxes.length === graph.steps.length ? [] : ['a box is missing'];
  for (const [index, box] of boxes.entries()) {
    const corners = [
      [box.x, box.y],
      [box.x + box.width, box.y + box.height],
    ];
    if (boxes.slice(0, index).some((other) => overlap(box, other)))
      faults.push(`box ${index} overlaps`);
    if (!corners.every((corner) => within(corner, picture, 0)))
      faults.push(`box ${index} is cut off`);
  }
  if (arrows.length !== new Set(graph.links.map(({ from, to }) => `${from} ${to}`)).size)
    faults.push('an arrow is missing');
  const middleOf = ({ y, height }) => Math.round(y + height / 2);
  for (const [index, box] of boxes.entries())
    if (boxes.slice(0, index).some((other) => middleOf(other) === middleOf(box) && other.x > box.x))
      faults.push(`box ${index} is left of an earlier step of its row`);
  for (const { from, to, path } of arrows) {
    const points = [...path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => [
      Number(x),
      Number(y),
    ]);
    const touches = (point, box) => within(point, box, 0.1) && !within(point, box, -0.1);
    const joins =
      points.length > 1 && touches(points[0], boxes[from]) && touches(points.at(-1), boxes[to]);
    if (!joins || !points.every((point) => within(point, picture, 0)))
      faults.push(`${from} to ${to}: ${path}`);
  }
  return faults;
}

it.skipIf(!hasData).each([
  ['tesla-kubernetes', 11, 11],
  ['target-breach', 24, 25],
  ['cobalt-kitty', 34, 46],
])('draws %s with no overlap', (name, steps, links) => {
  const chain = decodeChain(readData(`chains/${name}.json`), undefined, { fields: {} });
  expect([chain.steps.length, chain.links.length]).toEqual([steps, links]);
  expect(faultsIn(chain)).toEqual([]);
});

it('draws random graphs, cycles and self-loops included, with each arrow from box to box', () => {
  fc.assert(
    fc.property(graphs(14), (graph) => void expect(faultsIn(graph)).toEqual([])),
    { seed: 5, numRuns: 150 },
  );
});

it('puts parallel steps left to right', () => {
  const branches = [1, 2, 3, 4, 5, 6];
  const pairs = branches.flatMap((at) => [
    [0, at],
    [at, 7],
  ]);
  for (const links of [pairs, pairs.toReversed()])
    expect(faultsIn(graphOf(blankSteps(8), links))).toEqual([]);
});

it('lets the arrow keys reach every step from any other, whatever cycles there are', () => {
  fc.assert(
    fc.property(graphs(12), fc.nat(), (graph, start) => {
      const drawing = draw(graph);
      const reached = new Set([start % graph.steps.length]);
      for (const index of reached)
        for (const direction of ['up', 'down', 'left', 'right'])
          reached.add(stepToward(drawing, index, direction) ?? index);
      expect(reached.size).toBe(graph.steps.length);
    }),
    { seed: 7, numRuns: 150 },
  );
});

it('draws a dense graph of 300 steps', () => {
  const end = fc.nat(299);
  const pairs = fc.sample(fc.tuple(end, end), { seed: 6, numRuns: 10_000, unbiased: true });
  expect(faultsIn(graphOf(blankSteps(300), pairs))).toEqual([]);
});

it('draws a chain with no steps as an empty picture', () => {
  expect(draw(graphOf([], []))).toEqual({ width: 16, height: 16, boxes: [], arrows: [] });
});

it.each([
  ['', ['']],
  ['Read the\nconfig', ['Read the config']],
  [
    'Steal the session cookie of an administrator and use it',
    ['Steal the session', 'cookie of an…'],
  ],
  ['通过 SQL 注入读取管理员的密码哈希', ['通过 SQL 注入读取管理', '员的密码哈希']],
  [`a${'🔥'.repeat(12)}`, [`a${'🔥'.repeat(10)}`, '🔥🔥']],
])('breaks the title %j into lines', (title, lines) => {
  expect(wrapLines(title)).toEqual(lines);
});
