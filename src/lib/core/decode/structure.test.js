import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileText } from '../model/finding.ts';
import { isPartial } from '../model/share.ts';
import { decodeFinding } from './finding/finding.ts';
import { decodeShare } from './share/share.ts';

const decode = (body, paging) => decodeShare(body, { fields: {} }, { paging });
const finding = (record) => decodeFinding(record, undefined, { fields: {} });
const read = (body) =>
  decode(body).rows.map(({ id, heading, severity }) => `${id} ${heading.title} ${severity.rank}`);
const a = { id: 'a', title: 'T', severity: 'high' };
const b = { id: 'b', title: 'U', severity: 'low' };

describe('findings', () => {
  test.each([
    { data: [{ resource: a }, { resource: b }] },
    { data: { repo: { alerts: { edges: [a, b].map((node) => ({ cursor: 'x', node })) } } } },
    { took: 3, hits: { hits: [a, b].map((_source) => ({ _index: 'i', _source })) } },
    { runs: [{ tool: { rules: [{ ...a, id: 'rule' }] }, results: [a, b] }] },
    {
      results: [
        { name: 'x', issues: [] },
        { name: 'y', issues: [a] },
        { name: 'z', odd: [b] },
      ],
    },
    { out: { passed_checks: [{ ...a, id: 'p' }], failed_checks: [a, b] } },
    { out: { code: [a], secrets: [b], errors: [{ message: 'No disk', severity: 'error' }] } },
    { bySeverity: [{ severity: 'high', count: 1 }], box: JSON.stringify({ all: [a, b] }) },
  ])('are found in %j', (body) => expect(read(body)).toEqual(['a T high', 'b U low']));

  test('are found inside any wrappers, as a list and each on its own', () => {
    const key = fc.constantFrom('data', 'x', 'outcome', 'page', 'resource', 'node', 'item', '内容');
    const wrapped = (keys, inner) => keys.reduce((value, name) => ({ [name]: value }), inner);
    fc.assert(
      fc.property(fc.array(key, { maxLength: 6 }), fc.array(key, { maxLength: 3 }), (out, each) => {
        const items = [a, b].map((item) => wrapped(each, item));
        expect(read(wrapped(out, items))).toEqual(['a T high', 'b U low']);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('do not take the severity of something that they only mention', () => {
    const record = { id: 'a', title: 'T', asset: { name: 'db', criticality: 'high' } };
    expect(read({ vuls: [record] })).toEqual(['a T unknown']);
  });

  test('are not mistaken for groups because they hold lists of their own', () => {
    const hits = [{ file: 'a.js', line: 3, message: 'Here' }];
    for (const more of [{ hits }, { issues: ['SEC-1'] }])
      expect(read({ vuls: [{ id: 'a', title: 'T', ...more }] })).toEqual(['a T unknown']);
  });

  test('get their place from the group that they are listed under', () => {
    const places = (body) => decode(body).rows.map(({ heading }) => fileText(heading));
    const item = { ...a, line: 3 };
    expect(places([{ filePath: 'src/a.js', messages: [item] }])).toEqual(['src/a.js:3']);
    expect(places({ byFile: { 'src/a.js': [item] } })).toEqual(['src/a.js:3']);
    expect(places({ deps: [{ name: 'flask', version: '0.5', vulns: [a] }] })).toEqual(['flask']);
  });

  test('that share an id, or have none, still get short ids of their own', () => {
    const long = { ...a, id: 'f'.repeat(64) };
    expect(decode({ vuls: [long, long, { title: 'T' }] }).rows.map((row) => row.shortId)).toEqual([
      'ffffffff',
      'ffffffff~2',
      '~3',
    ]);
  });
});

test.each([
  [
    { severity: 'LOW', rule_id: 'G104', details: 'An error goes unhandled.' },
    'An error goes unhandled.',
  ],
  [{ vulnerability: { vulnId: 'CVE-2023-0001', severity: 'MEDIUM' } }, 'CVE-2023-0001'],
  [{ rule_id: 'G104', details: 'word '.repeat(50) }, 'G104'],
  [{ description: '\n## First line\nSecond line' }, 'First line'],
  [{ description: 'x'.repeat(200) }, `${'x'.repeat(120)}…`],
  [{ DetectorType: 2, DetectorName: 'AWS', Raw: 'made-up' }, 'AWS'],
  [{ cwe: 79 }, 'CWE-79'],
  [{ severity: 'low' }, null],
])('%j borrows the title %j', (record, title) =>
  expect(finding(record)).toMatchObject({ title, titleIsBorrowed: true }),
);

test.each([
  [{ component: { name: 'urllib3' }, vulnerability: { vulnId: 'CVE-2023-0001' } }, 'urllib3'],
  [{ dependency: { package: { name: 'lodash' } } }, 'lodash'],
  [{ origin: { scanned_file: 'src/a.py', range: { start: { line: 7 } } } }, 'src/a.py:7'],
  [{ meta: { git: { file: 'app.env', line: 2 } } }, 'app.env:2'],
  [{ file: 'a.go', position: { startLine: 9 } }, 'a.go:9'],
  [{ Resources: [{ Id: 'bucket-1' }] }, 'bucket-1'],
  [{ template_path: 'checks/a.yaml', attachments: [{ filename: 'shot.png' }] }, null],
])('%j is at %j', (record, place) => expect(fileText(finding({ ...a, ...record }))).toBe(place));

test.each([
  { riskLevel: 3, riskLevelName: '高危' },
  { criticality: { code: 'C2', displayName: 'High' } },
])('the severity’s word is found beside its code in %j', (record) =>
  expect(finding({ id: 'a', ...record }).severity.rank).toBe('high'),
);

describe('a share of one chain', () => {
  const chain = { vulId: 'c1', title: 'T', severity: 'High' };

  test.each([
    { data: [], total: 0, exploitChains: [chain] },
    { code: 0, data: { vuls: [], exploitChain: chain } },
    { ...chain, steps: [{ vulId: 'a', severity: 'low' }, { vulId: 'b' }] },
  ])('has no finding: %j', (body) => {
    const share = decode(body);
    expect([share.rows, share.chains.map(({ id }) => id), isPartial(share)]).toEqual([
      [],
      ['c1'],
      false,
    ]);
  });

  test.each([{ nodes: [{ ...a, vulId: 'a' }] }, { vuls: [a], steps: [{ vulId: 'a' }] }])(
    'is not a list of findings: %j',
    (body) => expect(read(body)).toEqual(['a T high']),
  );

  test('is not a finding that lists its steps to reproduce', () =>
    expect(decode({ ...chain, steps: [{ title: 'Sign in' }] })).toMatchObject({
      single: true,
      chains: [],
    }));
});

describe('a list', () => {
  const data = [a, b];

  test.each([
    [{ data, total: 57, resultsStat: { criticalCount: 9 } }, 57, { critical: 9 }],
    [{ data, total: 2, stats: { 严重: '9', 低危: 1 } }, 10, { critical: 9, low: 1 }],
    [{ data, counts: [{ severity: 'HIGH', count: 5 }] }, 5, { high: 5 }],
    [{ data, resultsStat: { criticalCount: 1 } }, null, { critical: 1 }],
    [{ took: 1, x: { y: { hits: data, total: { value: 40 } } } }, 40, null],
    [{ x: { nodes: data, pageInfo: { hasNextPage: true } }, z: 1 }, null, null],
  ])('is partial, with the service’s own counts, in %j', (body, total, counts) => {
    const share = decode(body);
    expect([share.rows.length, isPartial(share)]).toEqual([2, true]);
    expect(share).toMatchObject({ total, counts });
  });

  test('is partial when the headers say so', () => {
    expect(decode(data, { total: 275, more: false }).total).toBe(275);
    expect(isPartial(decode(data, { total: null, more: true }))).toBe(true);
    expect(isPartial(decode(data, { total: 2, more: false }))).toBe(false);
  });

  test.each([
    { data, resultsStat: { highCount: 1, lowCount: 1, criticalCount: 0 } },
    { data, stats: { errors: 7, error: 7, warning: 9 } },
  ])('is whole in %j', (body) => expect(isPartial(decode(body))).toBe(false));
});

test.each([
  '1970-01-01T00:00:00Z',
  '1970-01-01T08:00:00+08:00',
  '1970-01-01 08:00:00',
  'Thu, 01 Jan 1970 00:00:00 GMT',
  '1969-12-31T16:00:00-08:00',
  '0000-00-00 00:00:00',
  '1/1/0001',
  '1900-01-01',
  '9999-12-31T23:59:59Z',
  253402300799000,
  -62135596800,
])('the placeholder %s is no date, and is kept', (expiresAt) =>
  expect(decode({ expiresAt, vuls: [] })).toMatchObject({ expiresAt: null, other: { expiresAt } }),
);
