import { rowsOf } from '$lib/core/decode/share/rows.ts';
import { terms as english } from '$lib/core/i18n/en/terms.ts';
import { terms as chinese } from '$lib/core/i18n/zh-CN/terms.ts';
import { expect, test } from 'vitest';
import { large } from '../../../demo/generator/shares.ts';
import { finish } from '../../../../tests/support/work.js';
import { arrange } from './arrange.ts';
import { readView } from './view.ts';

const searched = { detailOf: () => undefined, marks: new Map(), languages: [english, chinese] };

/** As a reader types it, a letter at a time. */
function found(query, records) {
  const rows = rowsOf(records, { fields: {} });
  let arranged;
  for (let length = 1; length <= query.length; length++) {
    const view = readView(new URLSearchParams({ q: query.slice(0, length) }));
    arranged = finish(arrange(rows, view, searched, undefined, arranged));
  }
  return arranged.rows.map(({ key }) => key).sort();
}

test.each([
  ['xss', ({ category }) => category === 'Cross Site Scripting'],
  ['CSRF', ({ category }) => category === 'Cross Site Request Forgery'],
  ['ssrf', ({ category }) => category === 'Server Side Request Forgery'],
  ['rce', ({ category }) => category === 'Command Injection'],
  ['low', ({ severity }) => /low/i.test(severity)],
  ['高危', ({ severity }) => /high/i.test(severity)],
  ['high sqli', ({ severity, cweId }) => /high/i.test(severity) && cweId === 'cwe-89'],
])('a search for %s finds what that names', (query, isMeant) => {
  const meant = large.findings.filter(isMeant).map(({ vulId }) => vulId);
  expect(meant.length).toBeGreaterThan(0);
  expect(found(query, large.findings)).toEqual(meant.sort());
});

const records = [
  { vulId: 'a', severity: 'low', category: 'Stored XSS' },
  { vulId: 'b', severity: 'high', category: 'Cross-site scripting', description: 'A lower limit' },
  {
    vulId: 'c',
    severity: 'high',
    category: 'Info leak',
    description: 'In the source of dosage.js',
  },
];

test.each([
  ['xss', ['a', 'b']],
  ['rce', []],
  ['dosage', ['c']],
  ['lower', ['b']],
  ['info leak', ['c']],
])('among findings with no CWE, %s finds %j', (query, keys) => {
  expect(found(query, records)).toEqual(keys);
});
