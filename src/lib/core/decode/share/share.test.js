import { describe, expect, test } from 'vitest';
import { parseJson } from '../../json/parse.ts';
import { countByRank, worstFirst } from '../../model/severity.ts';
import { isAllClear, isPartial } from '../../model/share.ts';
import { rowWithDetail } from './rows.ts';
import { decodeShare } from './share.ts';

const decode = (body, fields = {}) => decodeShare(body, { fields });
const ids = (share) => share.rows.map((row) => row.id);
const one = { vulId: 'v1', category: 'SQL Injection', severity: 'high' };
const two = { vulId: 'v2', category: 'Path Traversal', severity: 'low' };

describe('the all-clear', () => {
  test.each([
    { title: 'T', vuls: [] },
    { data: [], total: 0 },
    { title: 'T', vuls: null, total: 0 },
    { title: 'T', vuls: [], resultsStat: { total: 0, criticalCount: 0, lowCount: 0 } },
    { title: 'T', vuls: [], workflow: 3, highlight: 1, viewCount: 12, tags: ['web'] },
  ])('is given for %j', (body) => {
    expect(isAllClear(decode(body))).toBe(true);
  });

  test.each([
    { surprise: [1] },
    { title: 'T' },
    { title: 'T', vuls: null },
    { title: 'T', total: 0 },
    { vuls: [], total: 3 },
    { vuls: [], hasMore: true },
    { vuls: [], resultsStat: { total: 2 } },
    { vuls: [], total: 0, resultsStat: { total: 2 } },
    { vuls: [], total: 0, resultsStat: { total: 0, highCount: 2 } },
    { vuls: [], resultsStat: '{"low_count":"1"}' },
    { vuls: [], task: { counts: { 高危: 1 } } },
    { vuls: [], total: 0, vulNum: 4 },
    { vuls: [], findingStats: { open: 4 } },
    { vuls: [], overview: { total: 4 } },
    { vuls: [], weaknesses: [{ grade: 'A' }] },
    { vuls: [], findings: '[{"vulId":"cut' },
    { vuls: [], exploitChains: ['c1'] },
    { items: [], vuls: [one] },
  ])('is not given for %j', (body) => {
    expect(isAllClear(decode(body))).toBe(false);
  });
});

describe('the list', () => {
  test.each([
    { code: 0, data: { title: 'T', vuls: [one, two] } },
    { success: true, result: { title: 'T', vuls: [one, two] } },
    { data: JSON.stringify({ title: 'T', vuls: [one, two] }) },
    { title: 'T', vuls: { data: [one, two], total: 2 } },
    { Share_Title: 'T', VUL_LIST: [one, two] },
    { share: { title: 'T' }, data: [one, two] },
    { title: 'T', somethingElse: [one, two] },
    { title: 'T', vuls: { v1: one, v2: two } },
    { title: 'T', vuls: { high: [{ vulId: 'v1' }], low: ['v2'] } },
  ])('is found in %j', (body) => {
    const share = decode(body);
    expect([share.title, ids(share)]).toEqual(['T', ['v1', 'v2']]);
  });

  test('keeps all 19 digits of an unquoted id', () => {
    const { value } = parseJson('{"vuls":[{"vulId": 1234567890123456789,"note":"x 1e99"}]}');
    expect(decode(value).rows[0].record).toEqual({ vulId: '1234567890123456789', note: 'x 1e99' });
  });

  test('ranks words in both languages and keeps the word that it cannot rank', () => {
    const words = ['low', 'MEDIUM', 'Critical', 'info', 'HIGH', '高危', 'moderate', null, 'P9'];
    const { rows } = decode({ vuls: words.map((severity, vulId) => ({ vulId, severity })) });
    expect(worstFirst(rows).map((row) => row.severity.word)).toEqual([
      'Critical',
      'HIGH',
      '高危',
      'MEDIUM',
      'moderate',
      'low',
      'info',
      null,
      'P9',
    ]);
    expect(Object.values(countByRank(rows))).toEqual([1, 2, 2, 1, 1, 2]);
  });

  test('takes a rank from a CVSS score, never from a bare number', () => {
    const { rows } = decode({ vuls: [{ severity: 9 }, { score: 9.8 }, { cvssScore: '9.8' }] });
    expect(rows.map((row) => row.severity.rank)).toEqual(['unknown', 'unknown', 'critical']);
  });

  test('of ids has rows that wait for their details', () => {
    const share = decode({ vulIds: ['a', 'b'] });
    expect(share.rows.map((row) => [row.key, row.detailLevel])).toEqual([
      ['a', 'id'],
      ['b', 'id'],
    ]);
    const filled = rowWithDetail(share.rows[0], { data: { ...one, vulId: 'a' } }, { fields: {} });
    expect([filled.heading.title, filled.severity.rank]).toEqual(['SQL Injection', 'high']);
  });

  test.each([one, { title: 'T', vul: one }, { title: 'T', vulId: 'v1' }, { ...one, count: 4 }])(
    'is one finding in %j',
    (body) => {
      const share = decode(body);
      expect([share.single, ids(share), isPartial(share)]).toEqual([true, ['v1'], false]);
    },
  );

  test('is partial when the total is larger', () => {
    const vuls = Array.from({ length: 50 }, (_, vulId) => ({ ...one, vulId }));
    const share = decode({ total: 120, vuls });
    expect([share.rows.length, share.total, isPartial(share)]).toEqual([50, 120, true]);
  });

  test('takes the largest total and leaves the others in their place', () => {
    const share = decode({ total: 1, vuls: [one], resultsStat: { total: 7 } });
    expect([share.total, share.other]).toEqual([7, { total: 1 }]);
  });

  test('gives every row a key of its own', () => {
    const { rows } = decode({ vuls: [one, one, { severity: 'low' }, { vulId: 'v1~2' }, null] });
    expect(new Set(rows.map((row) => row.key)).size).toBe(5);
    expect(rows.map((row) => row.detailLevel)).toEqual(['summary', 'all', 'all', 'id', 'all']);
  });

  test('holds a whole finding only with its description, evidence and fix', () => {
    const whole = { ...one, description: 'D', pocScript: 'P', fixSuggestion: 'F' };
    const flags = { ...two, description: 'D', workflow: 'new', poc: true, fixStatus: 'open' };
    expect(decode({ vuls: [whole, flags] }).rows.map((row) => row.detailLevel)).toEqual([
      'all',
      'summary',
    ]);
  });
});

describe('dates', () => {
  const instant = Date.UTC(2027, 2, 1, 2, 30);
  const expiry = (expiresAt) => decode({ expiresAt, vuls: [] }).expiresAt;

  test.each([
    '2027-03-01T02:30:00Z',
    '2027-03-01 10:30:00+08',
    instant / 1000,
    instant,
    `${instant}`,
  ])('%s is an instant', (given) => expect(expiry(given).at).toBe(instant));

  test.each(['2027-03-01 02:30:00', '2027-03-01', '202703010230'])('%s names no instant', (given) =>
    expect(expiry(given)).toEqual({ given, at: null }),
  );

  test.each([0, null, '0001-01-01T00:00:00Z'])('%s is no date', (given) =>
    expect(expiry(given)).toBeNull(),
  );
});

test('chains are listed by id, by summary or whole', () => {
  const whole = { title: 'No id', steps: ['a'] };
  const { chains } = decode({
    vuls: [one],
    exploitChains: ['c1', { vulId: 'c2', title: 'B' }, whole],
  });
  expect(chains.map(({ id, title, inline }) => [id, title, inline])).toEqual([
    ['c1', null, false],
    ['c2', 'B', false],
    ['~3', 'No id', true],
  ]);
});

test('`fields` wins over the built-in names, and falls back on them', () => {
  const row = { ...one, title: 'No', ref: 'r1', meta: { caption: 'Yes', grade: 'Low' } };
  const share = decode(
    { title: 'No', vuls: [two], total: 99, payload: { label: 'Yes', size: 2, hits: [row, two] } },
    {
      'share.title': 'payload.label',
      'share.total': 'payload.size',
      'share.findings': 'payload.hits',
      'finding.id': 'ref',
      'finding.title': 'meta.caption',
      'finding.severity': 'meta.grade',
    },
  );
  expect([share.title, share.total]).toEqual(['Yes', 2]);
  expect(share.rows.map(({ id, heading, severity }) => [id, heading.title, severity.rank])).toEqual(
    [
      ['r1', 'Yes', 'low'],
      ['v2', 'Path Traversal', 'low'],
    ],
  );
});
