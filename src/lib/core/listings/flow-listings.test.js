import { expect, test } from 'vitest';
import { large } from '../../../demo/generator/shares.ts';
import { sampleShares } from '../../../demo/shares.ts';
import { decodeFinding } from '../decode/finding/finding.ts';
import { flowListings } from './flow-listings.ts';

const decoded = (record) =>
  decodeFinding({ vulId: 'v', category: 'XSS', ...record }, undefined, { fields: {} });
const listing = (file, from, ...lines) =>
  [
    `// ${file}#L${from}-L${from + lines.length - 1}`,
    ...lines.map((line, at) => `${from + at}: ${line}`),
  ].join('\n');
const step = (file, start_line, code_snippet) => ({ file, location: { start_line }, code_snippet });

function shapeOf(record) {
  const { blocks, others } = flowListings(decoded(record));
  const text = (each) => each?.lines.map(({ text }) => text.trim()).join('');
  return [
    ...blocks.map((block) => `${text(block.listing)} ${block.steps.map(({ number }) => number)}`),
    ...others.map(text),
  ];
}

const method = listing('A.java', 1, 'a', 'b', 'c');

test.each([
  ['one method, given three times', step('A.java', 3, method), [method], ['abc 1,2']],
  ['listings that overlap', step('A.java', 4, listing('A.java', 3, 'c', 'd')), [], ['abcd 1,2']],
  [
    'two files with the same lines',
    step('B.java', 3, listing('B.java', 1, 'a', 'b', 'c')),
    [],
    ['abc 1', 'abc 2'],
  ],
  [
    'listings that disagree',
    step('A.java', 3, listing('A.java', 2, 'x', 'y')),
    [],
    ['abc 1', 'xy 2'],
  ],
  [
    'a listing that no step is in',
    step('A.java', 3, method),
    [listing('C.java', 8, 'p', 'q')],
    ['abc 1,2', 'pq'],
  ],
])('%s', (_, sink, codeSnippet, shape) => {
  expect(shapeOf({ source: step('A.java', 1, method), sink, codeSnippet })).toEqual(shape);
});

test('no step and no line of any demo finding is lost', () => {
  for (const finding of [...sampleShares[0].findings, ...large.findings].map(decoded)) {
    const { blocks, others } = flowListings(finding);
    const numbers = blocks.flatMap(({ steps }) => steps.map(({ number }) => number));
    expect(numbers.sort((a, b) => a - b)).toEqual(finding.flow.map((_, at) => at + 1));
    const linesOf = (listings) =>
      listings.flatMap(({ lines }) =>
        lines.map(({ number, text }) => `${number} ${text.trimEnd()}`),
      );
    const shown = linesOf([...blocks.flatMap((block) => block.listing ?? []), ...others]);
    const given = linesOf([
      ...finding.snippets,
      ...finding.flow.flatMap(({ listings }) => listings),
    ]);
    expect(given.filter((line) => !shown.includes(line))).toEqual([]);
  }
});

test('a flow that comes back to a listing stays in order, and shows that listing once', () => {
  const [controller, helper] = [
    listing('C.java', 1, 'a', 'b', 'c', 'd'),
    listing('H.java', 1, 'x', 'y'),
  ];
  const places = [
    ['C.java', 1],
    ['C.java', 2],
    ['H.java', 1],
    ['H.java', 2],
    ['C.java', 3],
    ['H.java', 1],
    ['C.java', 4],
  ];
  const codeFlow = places.map(([file_uri, start_line]) => ({ file_uri, start_line }));
  const { blocks, others } = flowListings(decoded({ codeFlow, codeSnippet: [controller, helper] }));
  expect(blocks.flatMap(({ steps }) => steps.map(({ number }) => number))).toEqual([
    1, 2, 3, 4, 5, 6, 7,
  ]);
  expect(blocks.map(({ listing, steps }) => listing?.file ?? steps[0].code)).toEqual([
    'C.java',
    'H.java',
    'c',
    'x',
    'd',
  ]);
  expect(others).toEqual([]);
});
