import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  chinese,
  english,
  replyOf,
  snapshotFrom,
  snapshotOf,
  snapshotWith,
  textOf,
} from '../../../../tests/support/snapshots.ts';
import { sampleShares } from '../../../demo/shares.ts';
import { writeFile } from '../export/write-file.ts';
import { contentsOf } from '../document/contents.ts';
import { createYieldToMain } from '../time-slicing/slicer.ts';
import { openSnapshot } from './open.ts';
import { savedSource } from './saved-source.ts';

const open = (...parts) => openSnapshot(new Blob(parts));
const small = snapshotWith({ description: '越权访问 é "a"\r\n\\u0041 😀' });
const smallText = await textOf('json', small);
const { digest } = JSON.parse(smallText);

function edited(edit) {
  const file = JSON.parse(smallText);
  edit(file);
  return JSON.stringify(file);
}

test('the stored sample of version 1 opens whole', async () => {
  const opened = await open(readFileSync('tests/samples/snapshot-v1.json'));
  expect(opened).toMatchObject({
    digest: 'da457a675a51fe15953104abb1a05dcfb4f61d911c6528d0286fd7b6be04dcef',
    mismatches: [],
  });
  const { findings, chains } = await contentsOf(opened.snapshot, english, createYieldToMain());
  expect(
    [...findings.values()].map(({ key, state, finding }) => [key, state, finding.title]),
  ).toEqual([
    ['1234567890123456789', 'whole', '越权访问'],
    ['v2', 'missing', null],
  ]);
  expect(chains.get('c1').chain.steps).toHaveLength(2);
  expect(opened.snapshot.share.removed).toEqual(['extractionCode']);
});

test('any share, saved and opened again, gives the same model', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('text', '__proto__', '"text":"', '\\', '\ud800'),
  );
  const finding = fc.record({
    vulId: text,
    severity: text,
    description: text,
    text: fc.jsonValue(),
  });
  const written = (values) =>
    fc
      .tuple(fc.constantFrom('', '\ufeff', ' \r\n'), values, fc.nat(2))
      .map(([lead, value, indent]) => replyOf(lead + JSON.stringify(value, null, indent)));
  const replies = (reply) =>
    fc.array(fc.tuple(text, reply), { maxLength: 4 }).map((pairs) => new Map(pairs));
  const snapshots = fc.record({
    shareId: text,
    fields: fc.constantFrom({}, { 'finding.title': 'text', 'chain.id': 'x' }),
    share: fc
      .tuple(
        written(fc.record({ title: text, vuls: fc.array(fc.oneof(finding, text)) })),
        fc.array(text),
      )
      .map(([reply, removed]) => ({ ...reply, removed })),
    findings: replies(written(fc.oneof(finding, fc.jsonValue()))),
    chains: replies(
      fc.oneof(written(fc.jsonValue()), fc.constant(replyOf('# A chain\nin markdown'))),
    ),
    missing: fc.array(
      fc.record({
        kind: fc.constantFrom('finding', 'chain'),
        id: text,
        reason: fc.constant('timeout'),
      }),
    ),
  });
  const property = fc.asyncProperty(snapshots, async (parts) => {
    const snapshot = { ...small, ...parts };
    const file = await writeFile('json', snapshot, english);
    const opened = await openSnapshot(file.blob);
    expect(opened).toEqual({ snapshot, digest: file.digest, mismatches: [] });
    const modelOf = async (given) => ({
      ...(await contentsOf(given, english, createYieldToMain())),
      placeOf: expect.any(Function),
    });
    expect(await contentsOf(opened.snapshot, english, createYieldToMain())).toEqual(
      await modelOf(snapshot),
    );
  });
  await fc.assert(property, { seed: 6, numRuns: 80 });
});

test('a long reply keeps its text and its plain SHA-256 across every boundary', async () => {
  const snapshot = snapshotWith({ description: 'a😀\\"\u202e\ufeff越'.repeat(200_000) });
  const text = await textOf('json', snapshot);
  const { text: reply } = snapshot.findings.get('v1');
  expect(JSON.parse(text).replies[1].sha256).toBe(createHash('sha256').update(reply).digest('hex'));
  const opened = await open(text);
  expect(opened.mismatches).toEqual([]);
  expect(opened.snapshot.findings.get('v1').text === reply).toBe(true);
});

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte-order mark', `\ufeff${smallText}`],
  ['CRLF', smallText.replaceAll('\n', '\r\n')],
  ['tabs and other key order', JSON.stringify(JSON.parse(smallText), reversed, '\t')],
  ['UTF-16 LE', Buffer.from(`\ufeff${smallText}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${smallText}`, 'utf16le').swap16()],
])('saved again with %s, it opens as before', async (_, file) => {
  expect(await open(file)).toEqual({ snapshot: small, digest, mismatches: [] });
});

test.each([
  [
    'a reply',
    (file) => (file.replies[1].text = '{"severity":"low"}'),
    { kind: 'finding', id: 'v1' },
  ],
  ['the share', (file) => (file.replies[0].text += ' '), { kind: 'share', id: null }],
  ['the time', (file) => (file.savedAt = '2020-01-01T00:00:00Z'), { kind: 'file', id: null }],
  ['the service', (file) => (file.service = 'https://other.example'), { kind: 'file', id: null }],
  ['the fields', (file) => (file.fields['finding.severity'] = 'x'), { kind: 'file', id: null }],
  ['what was removed', (file) => file.replies[0].removed.push('x'), { kind: 'file', id: null }],
  ['the list of replies', (file) => file.replies.pop(), { kind: 'file', id: null }],
])('a change to %s is shown, and changes the digest', async (_, edit, mismatch) => {
  const opened = await open(edited(edit));
  expect(opened.mismatches).toEqual([mismatch]);
  expect(opened.digest).not.toBe(digest);
});

test('a file cut off anywhere is called that', async () => {
  for (let at = 1; at < smallText.trimEnd().length; at++)
    expect(await open(smallText.slice(0, at))).toEqual({ problem: { kind: 'cut-off' } });
});

test.each([
  [{ kind: 'empty' }, new Blob([])],
  [{ kind: 'empty' }, new Blob(['\ufeff \n'])],
  [{ kind: 'foreign' }, new Blob(['%PDF-1.7'])],
  [{ kind: 'foreign' }, new Blob(['{"version":"2.1.0","runs":[]}'])],
  [{ kind: 'foreign' }, new Blob(['{"runs":['])],
  [
    { kind: 'newer-version', version: 4 },
    new Blob(['{"format":"vulshare-viewer-snapshot","version":4}']),
  ],
  [{ kind: 'damaged', part: null }, new Blob([smallText.replace('"missing"', 'missing')])],
  [{ kind: 'damaged', part: null }, new Blob([smallText.replace('"text": "', '"text": "\\x')])],
  [{ kind: 'damaged', part: null }, new Blob([smallText, smallText])],
  [{ kind: 'damaged', part: 'savedAt' }, new Blob([edited((file) => (file.savedAt = 'soon'))])],
  [{ kind: 'damaged', part: 'replies' }, new Blob([edited((file) => file.replies.shift())])],
  [
    { kind: 'damaged', part: 'replies' },
    new Blob([edited((file) => file.replies.push(file.replies[1]))]),
  ],
  [{ kind: 'too-large', maxBytes: 2e9 }, { size: 2e9 + 1 }],
  [
    { kind: 'unreadable' },
    { size: 1, slice: () => ({ arrayBuffer: () => Promise.reject(new Error('Gone')) }) },
  ],
])('names the problem %j, in both languages', async (problem, file) => {
  expect(await openSnapshot(file)).toEqual({ problem });
  expect(english.messages.report.problem(problem)).toMatch(/file|saved copy/);
  expect(chinese.messages.report.problem(problem)).toMatch(/文件|副本/);
});

test('says that an echo was removed', async () => {
  const snapshot = { ...small, share: { ...small.share, removed: ['extractionCode'] } };
  expect(JSON.parse(await textOf('json', snapshot)).completeness).toContain('removed from 1 reply');
});

test('a saved copy answers from the file, and fails where the file lacks a reply', async () => {
  const snapshot = snapshotFrom(sampleShares[0]);
  const source = savedSource(snapshot);
  expect((await source.share()).value.share.rows).toHaveLength(15);
  expect((await source.chain('c1')).value).toBe(snapshot.chains.get('c1'));
  expect(await source.finding('c1')).toEqual({ ok: false, failure: { kind: 'not-saved' } });
});

test('a saved stub of a locked share is no all-clear', async () => {
  const source = savedSource(snapshotOf({ title: 'T', vuls: [], needExtractionCode: true }));
  expect((await source.share()).value.share.listed).toBe(false);
});
