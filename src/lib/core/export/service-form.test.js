import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compared } from '../../../../tests/support/retests.js';
import {
  snapshotFrom,
  snapshotOf,
  snapshotWith,
  textOf,
} from '../../../../tests/support/snapshots.ts';
import { flawsOf } from '../../../demo/generator/flaws.ts';
import { findingOf, scanOf } from '../../../demo/generator/scan.ts';
import { fixedFlaws, large, newFlaws, retest } from '../../../demo/generator/shares.ts';
import { shareIn } from '../snapshot/snapshot.ts';
import { openSnapshot } from '../snapshot/open.ts';
import { formats } from './write-file.ts';

const runOf = async (snapshot) => JSON.parse(await textOf('sarif', snapshot)).runs[0];
const resultOf = async (fields) => (await runOf(snapshotWith(fields))).results[0];
const rowsOf = async (snapshot) =>
  parse(await textOf('csv', snapshot), { bom: true, columns: true });
const reports = formats.filter((format) => format !== 'json' && format !== 'tracker');

describe('a sink in a listing', () => {
  const listing = (line) =>
    `// A.java#L${line - 1}-L${line}\n${line - 1}: f(s) {\n${line}: exec(s);`;
  const sink = (start_line) => ({ file: 'A.java', location: { start_line } });

  test.each([
    ['of its own', (line) => ({ sink: { ...sink(line), code_snippet: listing(line) } })],
    ['of the finding’s', (line) => ({ sink: sink(line), codeSnippet: [listing(line)] })],
  ])('%s is one line in SARIF, and keeps its fingerprint when it moves', async (_, at) => {
    const [before, after] = [await resultOf(at(18)), await resultOf(at(19))];
    expect(before.locations[0].physicalLocation.region).toEqual({
      startLine: 18,
      endLine: 18,
      snippet: { text: 'exec(s);' },
    });
    expect(after.partialFingerprints).toEqual(before.partialFingerprints);
    for (const format of reports)
      expect(await textOf(format, snapshotWith(at(18))), format).toContain('f(s) {');
  });
});

test('a finding on another test host is the same finding', async () => {
  const on = (host, vulId) =>
    snapshotFrom({ findings: [{ vulId, category: 'C', apiPath: `https://${host}/admin/save` }] });
  const [before, now] = [on('a.example', 'x'), on('b.example', 'y')];
  expect(compared(before, now).findings).toMatchObject({
    added: [],
    gone: [],
    present: [{ certainty: 'sure', changes: [] }],
  });
  const [one, other] = [await runOf(before), await runOf(now)].map(({ results }) => results[0]);
  expect(one.partialFingerprints).toEqual(other.partialFingerprints);
  expect((await rowsOf(now))[0].Endpoint).toBe('https://b.example/admin/save');
});

test('the demo’s retest differs from its first scan by what the generator changed', async () => {
  const scans = [large, retest].map(({ findings }) =>
    snapshotFrom({ findings: findings.filter(({ apiPath }) => apiPath) }),
  );
  const { added, gone } = compared(...scans).findings;
  expect([added.length, gone.length]).toEqual([newFlaws.length, fixedFlaws.length]);
});

test('a later scan keeps the fingerprint of a finding whose file, route and line of code are as they were', async () => {
  const [earlier, later] = [0, 1].map((round) =>
    flawsOf(120).map((flaw) => findingOf(flaw, scanOf(round))),
  );
  const spotOf = ({ apiPath, sink }) =>
    sink && [apiPath, sink.location.file_uri, /Object result =.*/.exec(sink.code_snippet)].join();
  const isUnedited = (_, at) => earlier[at].sink && spotOf(earlier[at]) === spotOf(later[at]);
  const [before, now] = await Promise.all(
    [earlier, later].map(async (findings) => {
      const { results } = await runOf(snapshotFrom({ findings: findings.filter(isUnedited) }));
      return results.map((result) => result.partialFingerprints.primaryLocationLineHash);
    }),
  );
  expect(before.length).toBeGreaterThan(40);
  expect(now).toEqual(before);
});

test('a finding is part of a chain that names it, in every format', async () => {
  const snapshot = snapshotFrom({
    findings: [...'abz'].map((vulId) => ({ vulId, category: `Kind ${vulId}` })),
    chains: [{ vulId: 'c1', title: 'The chain', steps: [{ vulId: 'a' }], vulIds: ['b'] }],
  });
  const rows = await rowsOf(snapshot);
  expect(rows.map((row) => row['Exploit chains'])).toEqual(['The chain', 'The chain', '']);
  const { results } = await runOf(snapshot);
  expect(results.map(({ properties }) => properties.chains.map(({ id }) => id))).toEqual([
    ['c1'],
    ['c1'],
    [],
  ]);
  for (const format of ['markdown', 'html'])
    expect((await textOf(format, snapshot)).match(/Part of these exploit chains/g)).toHaveLength(2);
});

test('the CSV’s released columns keep their places, and later ones follow them', async () => {
  const names = Object.keys((await rowsOf(snapshotWith({})))[0]);
  expect([names[0], ...names.slice(36)]).toEqual([
    'ID',
    'About this share',
    'Short ID',
    'Screenshots',
    'Service status',
  ]);
});

describe.each(reports)('%s', (format) => {
  test('keeps an overruled severity word, and a chain’s second id', async () => {
    const findings = { a: { severity: 'P4-wontfix', cvssScore: 9.8 } };
    const chains = { listedId: { vulId: 'secondId', title: 'T' } };
    const snapshot = snapshotOf({ vulIds: ['a'], chainIds: ['listedId'] }, { findings, chains });
    const text = await textOf(format, snapshot);
    for (const kept of ['P4-wontfix', 'listedId', 'secondId']) expect(text).toContain(kept);
  });

  test('names a finding by its short id in the whole share, whatever the filter', async () => {
    const ids = ['abcdef0123456789', 'abcdef0129999999'];
    const snapshot = snapshotFrom({ findings: ids.map((vulId) => ({ vulId, category: 'C' })) });
    const filter = { keys: [ids[1]], description: 'One' };
    expect(await textOf(format, snapshot, { filter })).toMatch(/\babcdef0129\b/);
  });

  test('gives no verdict on a chain with a loose link, and names the link', async () => {
    const steps = [
      { step: 1, vulId: 'a' },
      { step: 5, dependsOn: [1, 'ghost'] },
    ];
    const snapshot = snapshotFrom({ findings: [{ vulId: 'a' }], chains: [{ vulId: 'c', steps }] });
    const text = await textOf(format, snapshot);
    expect(text).toMatch(format === 'sarif' ? /"from":"ghost"/ : /“ghost” → Step 5/);
    expect(text).not.toContain('every route');
  });

  test('holds a chain’s finding that the service gave without listing it', async () => {
    const findings = { a: { category: 'Unlisted kind', description: 'Its evidence' } };
    const chains = { c: { steps: [{ vulId: 'a' }] } };
    const snapshot = snapshotOf({ data: [], exploitChains: ['c'] }, { findings, chains });
    expect(await textOf(format, snapshot)).toContain('Its evidence');
  });
});

describe('what only the headers and the bytes said', () => {
  const snapshot = snapshotOf({ data: [{ severity: 'low' }], resultsStat: { criticalCount: 9 } });
  Object.assign(snapshot.share, { paging: { total: 275, more: true }, notUtf8: true });

  test.each([...reports, 'json'])('is in the %s file', async (format) => {
    const text = await textOf(format, snapshot);
    for (const messages of ['listed 1 of 275', 'own counts: Critical 9', 'is not UTF-8'])
      expect(text).toContain(messages);
  });

  test('is under a snapshot’s digest', async () => {
    const text = await textOf('json', snapshot);
    expect((await openSnapshot(new Blob([text]))).snapshot.share).toEqual(snapshot.share);
    for (const edit of [text.replace('"total":275', '"total":1'), text.replace(/"notUtf8".*/, '')])
      expect((await openSnapshot(new Blob([edit]))).mismatches).toEqual([
        { kind: 'file', id: null },
      ]);
  });

  test('opens from the stored sample of version 3', async () => {
    const { snapshot, mismatches } = await openSnapshot(
      new Blob([readFileSync('tests/samples/snapshot-v3.json')]),
    );
    expect([mismatches, ...snapshot.missing.map(({ reason }) => reason)]).toEqual([
      [],
      'expired',
      'not-asked:expired',
    ]);
    expect(await textOf('markdown', snapshot)).toContain(
      'not asked for, because the report had expired',
    );
  });

  test('opens from the stored sample of version 2', async () => {
    const opened = await openSnapshot(new Blob([readFileSync('tests/samples/snapshot-v2.json')]));
    expect(opened.mismatches).toEqual([]);
    expect(shareIn(opened.snapshot)).toMatchObject({ total: 275, rows: [{ id: 'v1' }] });
    expect(opened.snapshot.findings.get('v1').notUtf8).toBe(true);
  });
});
