import { rowsOf } from '$lib/core/decode/share/rows.ts';
import { terms } from '$lib/core/i18n/zh-CN/terms.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from './arrange.ts';
import { markedParts, termsOf } from './search.ts';
import { readView } from './view.ts';

const rows = rowsOf(
  [
    {
      vulId: 'a',
      category: 'XSS',
      severity: 'low',
      location: 'A.java:10',
      cweId: 79,
      cvssScore: 3.1,
    },
    { vulId: 'b', category: 'SQL Injection', severity: 'critical', location: 'A.java:9' },
    {
      vulId: 'c',
      category: 'XSS',
      severity: 'high',
      fixSuggestion: '{"principle":"\\u8f6c\\u4e49 output"}',
    },
  ],
  { fields: {} },
);

function arranged(query, previous) {
  const marks = new Map([['b', { status: 'fixed', note: '' }]]);
  const detailOf = ({ key }) => (key === 'a' ? { description: 'Only in the detail' } : undefined);
  const work = arrange(
    rows,
    readView(new URLSearchParams(query)),
    {
      marks,
      detailOf,
      rankNames: terms.ranks,
    },
    previous,
  );
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

test.each([
  ['', 'bca'],
  ['severity=HIGH,low', 'ca'],
  ['severity=hihg&sort=nonsense', 'bca'],
  ['status=todo', 'ca'],
  ['sort=listed', 'abc'],
  ['sort=score', 'abc'],
  ['sort=location', 'bac'],
  ['group=file', 'bac'],
  ['q=ＸＳＳ java', 'a'],
  ['q="in the detail"', 'a'],
  ['q=转义', 'c'],
  ['q=高危', 'c'],
  ['q=CWE-79', 'a'],
  ['q=principle', ''],
])('%j gives %j', (query, keys) => {
  expect(
    arranged(query)
      .rows.map(({ key }) => key)
      .join(''),
  ).toBe(keys);
});

test('the counts follow every filter but the severity’s own', () => {
  expect(arranged('q=xss&severity=low').counts).toMatchObject({ critical: 0, high: 1, low: 1 });
});

test('a search that builds on the last one finds what a fresh one does', () => {
  const typed = fc
    .array(fc.constantFrom('x', 's', 'c', 'w', 'e', 'cwe', '-7', '高', '危', ' ', '"'))
    .map((keys) => keys.join(''));
  fc.assert(
    fc.property(typed, typed, (first, more) => {
      const query = { q: first + more };
      expect(arranged(query, arranged({ q: first })).rows).toEqual(arranged(query).rows);
    }),
    { seed: 1, numRuns: 2000, examples: [['cw', 'e-7']] },
  );
});

test('marking a match never changes the text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aİıſ(.\\Ａ漏😀 "Σ') });
  fc.assert(
    fc.property(text, text, (shown, query) => {
      expect(markedParts(shown, termsOf(query)).join('')).toBe(shown);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
