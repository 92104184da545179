import { rowsOf } from '$lib/core/decode/share/rows.ts';
import { expect, test } from 'vitest';
import { rowsNamed } from './named-rows.ts';

const [first, second, third] = ['0123456789abcdef0', '01234567ffffffff0', 'fedcba9876543210f'];
const rows = rowsOf(
  [first, second, third, 'v1', 'V1'].map((vulId) => ({ vulId })),
  { fields: {} },
);

test.each([
  ['a short id', 'fedcba98', third],
  ['a short id in capitals', 'FEDCBA98', third],
  ['a whole id', first, first],
  ['a short id that has since shrunk', 'fedcba9876', third],
  ['an id that differs from another in case alone', 'V1', 'V1'],
  ['a start that two ids have', '01234567', undefined],
  ['a start that is too short', 'fedc', undefined],
])('%s names its row, or none', (_, id, key) => {
  expect(rowsNamed([id], rows).map((row) => row?.key)).toEqual([key]);
});
