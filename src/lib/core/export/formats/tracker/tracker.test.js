import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import {
  chinese,
  english,
  snapshotFrom,
  snapshotWith,
  textOf,
} from '../../../../../../tests/support/snapshots.ts';
import { flawsOf } from '../../../../../demo/generator/flaws.ts';
import { large } from '../../../../../demo/generator/shares.ts';
import { writeFile } from '../../write-file.ts';

const linkTo = (key) => `https://viewer.example/#/share/s1/vuls/${key}`;
const rowsOf = async (snapshot, options) =>
  parse(await textOf('tracker', snapshot, { linkTo, ...options }), { columns: true });
const share = snapshotFrom(large);

test.each([english, chinese])(
  'has a row for each fix, with a Summary of its own, in $language',
  async (options) => {
    const rows = await rowsOf(share, options);
    const flaws = flawsOf(120);
    const sinks = flaws.map(({ sharedSink }) => sharedSink).filter((sink) => sink !== null);
    expect(rows).toHaveLength(flaws.length - sinks.length + new Set(sinks).size);
    expect(Object.keys(rows[0])).toEqual(['Summary', 'Description', 'Priority', 'Labels', 'Link']);
    expect(new Set(rows.map(({ Summary }) => Summary)).size).toBe(rows.length);
    for (const { Priority, Labels, Link } of rows) {
      expect(Priority).toMatch(/^(Highest|High|Medium|Low|Lowest)$/);
      expect(Labels).toMatch(/^security( \S+)+$/);
      expect(Link).toMatch(/vuls\/[\da-f]{64}$/);
    }
  },
);

test('a ticket has a title that stands alone, the place, the fix, every endpoint and one proof', async () => {
  const row = (await rowsOf(share)).find(({ Summary }) => Summary.includes('SortClause'));
  expect(row.Summary).toMatch(
    /^Critical: SQL Injection at SortClause\.java:\d+ in heron-freight \(\w{8} and \d+ more\)$/,
  );
  for (const { path } of flawsOf(120).filter(({ sharedSink }) => sharedSink === 0))
    expect(row.Description).toContain(path);
  expect(row.Description).toContain('persistence/query/SortClause.java');
  expect(row.Description.match(/^h3\. (Fix|Proof of concept)$/gm)).toHaveLength(2);
  expect(row.Description).toContain(row.Link);
});

test('only open work gets a ticket, unless it was selected by hand', async () => {
  const findings = [
    ...[...'ab'].map((vulId) => ({ vulId, category: 'XSS', location: 'A.java:1' })),
    ...[...'cde'].map((vulId) => ({ vulId, category: `Kind ${vulId}` })),
    { vulId: 'f', category: 'Kind f', status: 'fixed' },
  ];
  const snapshot = snapshotFrom({ findings });
  const statuses = Object.entries({ a: 'fixed', c: 'fixed', d: 'accepted', e: 'disputed' });
  const marks = new Map(statuses.map(([key, status]) => [key, { status, note: '' }]));
  const idsFor = async (filter) =>
    (await rowsOf(snapshot, { marks, filter })).map(({ Link }) => Link.at(-1)).sort();
  const filter = { keys: [...'cef'], description: 'Some' };
  expect(await idsFor(null)).toEqual(['b', 'e']);
  expect(await idsFor(filter)).toEqual(['e']);
  expect(await idsFor({ ...filter, isSelection: true })).toEqual(['c', 'e', 'f']);
  const { remarks } = await writeFile('tracker', snapshot, { ...english, marks });
  expect(remarks.join(' ')).toMatch(/^2 tickets.*Left out: 4 findings/);
});

test('each ticket of a partial list says so', async () => {
  const findings = [...'abcd'].map((vulId) => ({ vulId, category: `Kind ${vulId}` }));
  const rows = await rowsOf(snapshotFrom({ record: { total: 40 }, findings }));
  expect(rows.map(({ Description }) => /listed 4 of 40 findings/.test(Description))).toEqual(
    Array(4).fill(true),
  );
});

test('a session is masked in the title, in another finding’s endpoint and in the fix', async () => {
  const [one, other] = ['A1B2C3D4E5F6G7H8', 'H8G7F6E5D4C3B2A1'];
  const findings = [
    { vulId: 'a', category: 'CSRF', apiPath: `/a;jsessionid=${one}`, fixSuggestion: `End ${one}.` },
    { vulId: 'b', category: 'XSS', location: 'B.java:1', apiPath: '/b' },
    { vulId: 'c', category: 'XSS', location: 'B.java:1', apiPath: `/c?token=${other}` },
  ];
  const text = JSON.stringify(await rowsOf(snapshotFrom({ findings })));
  expect(text).not.toMatch(new RegExp(`${one}|${other}`, 'i'));
  for (const part of ['End MASKED_1.', '/c?token=MASKED_2']) expect(text).toContain(part);
});

test('a finding’s text is neither a formula nor Jira’s markup', async () => {
  const hostile = '=1+1 !https://t.example/p.png! {noformat}{html}<b>{html} [~admin]\nh1. Mine';
  const [row] = await rowsOf(
    snapshotWith({
      severity: hostile,
      category: hostile,
      description: hostile,
      pocScript: hostile,
      [hostile]: hostile,
    }),
  );
  expect(row.Summary).toMatch(/^Unknown: =1\+1[^\n]{1,240}$/);
  expect(row.Description).toContain('!https://t.example/p.png!');
  const outside = row.Description.replace(/\{noformat\}.*?\{noformat\}/gs, '');
  expect(outside).not.toMatch(/[!{[]|Mine/);
});

test('a long proof is cut to what a cell holds, says so, and costs the fix nothing', async () => {
  const [{ Description }] = await rowsOf(
    snapshotWith({ pocScript: 'x = 1\n'.repeat(20_000), fixSuggestion: 'Bind it.' }),
  );
  expect(Description.length).toBeLessThan(32_767);
  for (const part of ['Cut short', 'Bind it.']) expect(Description).toContain(part);
});

test('a finding whose detail is missing says so', async () => {
  const snapshot = {
    ...snapshotWith({}),
    findings: new Map(),
    missing: [{ kind: 'finding', id: 'v1', reason: 'timeout' }],
  };
  expect((await rowsOf(snapshot))[0].Description).toMatch(/not retrieved/i);
});
