import { rowsOf } from '$lib/core/decode/share/rows.ts';
import { terms as english } from '$lib/core/i18n/en/terms.ts';
import { terms as chinese } from '$lib/core/i18n/zh-CN/terms.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../../tests/support/work.js';
import { arrange } from './arrange.ts';
import { groupRows } from './groups.ts';
import { splitAtMatches, termsOf } from './search.ts';
import { traitsOf } from './traits.ts';
import { readView } from './view.ts';
import { Walk } from './walk.svelte.ts';

const rows = rowsOf(
  [
    {
      vulId: 'a',
      category: 'XSS',
      severity: 'low',
      location: 'A.java:10',
      cweId: 79,
      cvssScore: 3.1,
      httpMethod: 'get',
      apiPath: '/api/products/search',
      verificationStatus: 'VERIFIED',
    },
    {
      vulId: 'b',
      category: 'SQL Injection',
      severity: 'critical',
      location: 'A.java:9',
      verificationStatus: 'UNVERIFIED',
      description: 'İstanbul café',
    },
    {
      vulId: 'c',
      category: 'XSS',
      severity: 'high',
      fixSuggestion: '{"principle":"\\u8f6c\\u4e49 output"}',
    },
  ],
  { fields: {} },
);

const marks = new Map([['b', { status: 'fixed', note: 'Ask the platform team' }]]);
const detailOf = ({ key }) => (key === 'a' ? { description: 'Only in the detail' } : undefined);

function arranged(query, previous, all = rows) {
  const view = readView(new URLSearchParams(query));
  const group = view.group && ((chosen) => groupRows(chosen, view.group, view.sort));
  return finish(
    arrange(all, view, { marks, detailOf, languages: [english, chinese] }, group, previous),
  );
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
  ['q="GET /api/products/search"', 'a'],
  ['q=“get /api/products/search”', 'a'],
  ['q=İstanbul', 'b'],
  ['q=istanbul CAFE', 'b'],
  ['q=verified', 'a'],
  ['q=unverified', 'b'],
  ['q=not verified', 'b'],
  ['q=proven', 'a'],
  ['q=严重', 'b'],
  ['q=critical', 'b'],
  ['q=platform team', 'b'],
  ['q=fixed', 'b'],
  ['proof=verified', 'a'],
  ['proof=unverified,verified', 'ba'],
  ['proof=withheld', ''],
  ['category=xss', 'ca'],
  ['category=XSS&severity=low', 'a'],
])('%j gives %j', (query, keys) => {
  expect(
    arranged(query)
      .rows.map(({ key }) => key)
      .join(''),
  ).toBe(keys);
});

const placed = rowsOf(
  [
    ['a', 'SQL Injection', 'low', 'src/db/Sort.java:142', 89],
    ['b', 'Path Injection', 'high', 'src/web/Files.java:7', 22],
    ['c', 'sql injection', 'high', './src/db/Sort.java:142', 89],
    ['d', 'XSS', 'medium', 'src/db/Sort.java:142', 79],
    ['e', 'Odd', 'info', undefined, 99999],
  ].map(([vulId, category, severity, location, cweId]) => ({
    vulId,
    category,
    severity,
    location,
    cweId,
  })),
  { fields: {} },
);

test.each([
  ['fix', ['ca', 'b', 'd', 'e']],
  ['category', ['b', 'ca', 'd', 'e']],
  ['file', ['b', 'cda', 'e']],
  ['directory', ['b', 'cda', 'e']],
  ['owasp', ['b', 'cda', 'e']],
])('grouping by %s gives %j', (group, expected) => {
  const { groups } = arranged({ group }, undefined, placed);
  expect(groups.map(({ rows }) => rows.map(({ key }) => key).join(''))).toEqual(expected);
});

test.each([
  ['', 'c', 'b', 'a', 2],
  ['status=todo', 'b', undefined, 'c', 0],
  ['severity=critical,low', 'c', 'b', 'a', 0],
])('under %j, %s lies between %s and %s', (query, key, before, after, position) => {
  const walk = new Walk({ shareId: 's' });
  const list = arranged(query);
  walk.follow(key, list);
  const found = walk.around(key, list);
  expect([found.previous?.key, found.next?.key, found.position]).toEqual([before, after, position]);
});

test('a search that builds on the last one finds what a fresh one does', () => {
  const typed = fc
    .array(
      fc.constantFrom(
        'x',
        's',
        'c',
        'w',
        'e',
        'cwe',
        '-7',
        '高',
        '危',
        ' ',
        '"',
        'un',
        'not',
        'verified',
      ),
    )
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
      expect(splitAtMatches(shown, termsOf(query)).join('')).toBe(shown);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const rowsWith = (records) =>
  rowsOf(
    records.map((record, at) => ({ vulId: `v${at}`, category: 'XSS', severity: 'low', ...record })),
    { fields: {} },
  );

test('one endpoint is one group, whatever its host, query or capitals', () => {
  const all = rowsWith([
    { httpMethod: 'get', url: 'http://a.test:81/api/u?id=1' },
    { httpMethod: 'GET', url: 'http://b.test/api/u?id=2' },
  ]);
  const { groups } = arranged('group=endpoint', undefined, all);
  expect(groups.map(({ key, rows }) => [key, rows.length])).toEqual([['GET /api/u', 2]]);
});

test('either kind of slash finds a path, and both share a folder', () => {
  const all = rowsWith(
    ['p\\q\\dao\\A.java', 'p/q/dao/B.java', 'p\\q\\web\\C.java'].map((file) => ({ file })),
  );
  for (const query of ['q=q/dao', 'q=q%5Cdao'])
    expect(arranged(query, undefined, all).rows).toEqual(all.slice(0, 2));
  expect(finish(traitsOf(all)).folder).toBe('p/q/');
});

test('what is closed follows all that is open, unless the reader has asked for another order', () => {
  const all = rowsOf(
    [
      { vulId: 'a', severity: 'critical', category: 'XSS', location: 'A.java:1' },
      { vulId: 'b', severity: 'critical', category: 'XSS', location: 'B.java:1', status: 'fixed' },
      { vulId: 'c', severity: 'high', category: 'XSS', location: 'C.java:1' },
      { vulId: 'd', severity: 'low', category: 'XSS', location: 'A.java:1' },
      { vulId: 'e', severity: 'medium', category: 'XSS', location: 'E.java:1' },
    ],
    { fields: {} },
  );
  const placing = { first: new Set(), last: new Set(['a', 'c']) };
  function order(query) {
    const view = readView(new URLSearchParams(query));
    const group = view.group && ((chosen) => groupRows(chosen, view.group, view.sort, placing));
    const searched = { marks: new Map(), detailOf, languages: [english] };
    const { rows } = finish(arrange(all, view, searched, group, undefined, placing));
    return rows.map(({ key }) => key).join('');
  }
  expect(['', 'group=fix', 'sort=listed'].map(order)).toEqual(['edabc', 'edabc', 'abcde']);
});
