import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finding, scan, scanned } from '../../../../tests/support/retests.js';
import { snapshotFrom, snapshotOf } from '../../../../tests/support/snapshots.ts';
import { finish } from '../../../../tests/support/work.js';
import { fixedFlaws, large, retest } from '../../../demo/generator/shares.ts';
import { checklistFile } from '../i18n/en/checklist-file.ts';
import { matchMarks, reopenedByScan } from './carry.ts';
import { checklistText, maxBytes, openChecklist, portableMarks } from './file.ts';

const sampleOf = (version) =>
  readFileSync(
    new URL(`../../../../tests/samples/checklist-file-v${version}.json`, import.meta.url),
    'utf8',
  );
const sample = sampleOf(1);
const opened = (...parts) => openChecklist(new Blob(parts));
const mark = (status, note = '') => ({ status, note });
const portable = (snapshot, marks) =>
  finish(portableMarks(scanned(snapshot).findings, new Map(marks)));
const head = { shareId: 's1', project: null, writer: null, savedAt: '2027-03-01T02:31:00.000Z' };

/** Through a file, and into a share. */
async function carried(from, marks, to, isSameShare = false) {
  const file = await opened(checklistText({ ...head, marks: portable(from, marks) }, ''));
  return finish(matchMarks(file.marks, scanned(to).findings, isSameShare));
}

describe('the sample of version 1', () => {
  test('opens whole, and its marks find their findings in the next scan', async () => {
    const { marks, ...rest } = await opened(sample);
    expect(rest).toMatchObject({ shareId: 'large', project: 'heron-freight', writer: '支付组' });
    expect(marks.map(({ mark }) => mark)).toMatchObject([
      { status: 'fixed', note: 'Shipped in 4.2.1\n已复测', by: '支付组', at: expect.any(String) },
      { status: 'disputed' },
      { status: 'accepted' },
    ]);
    const matches = finish(matchMarks(marks, scanned(snapshotFrom(retest)).findings, false));
    const serialOf = (id) => large.findings.find(({ vulId }) => vulId === id).ovId + 3000;
    expect(matches).toHaveLength(3);
    for (const { before, now } of matches) expect(now.raw[0].ovId).toBe(serialOf(before.traits.id));
  });

  const windows = sample.replaceAll('\n', '\r\n');
  const wide = (text) => Buffer.from(text, 'utf16le');
  test.each([
    ['a byte-order mark', `\ufeff${sample}`],
    ['CRLF', windows],
    ['UTF-16, little-endian', wide(`\ufeff${windows}`)],
    ['UTF-16, big-endian', wide(`\ufeff${sample}`).swap16()],
    ['a status retyped', sample.replace('"disputed"', '" Disputed"')],
    ['other indentation', JSON.stringify(JSON.parse(sample), null, '\t')],
  ])('opens the same after an editor saved it with %s', async (_, bytes) => {
    expect(await opened(bytes)).toEqual(await opened(sample));
  });
});

test('the sample of version 2 opens whole, and is written back the same', async () => {
  const file = await opened(sampleOf(2));
  expect(
    file.marks.map(({ mark }) => [mark.status, mark.stillReported, mark.others?.length]),
  ).toEqual([
    ['confirmed', undefined, 1],
    ['todo', undefined, 1],
    ['todo', true, undefined],
  ]);
  const given = JSON.parse(sampleOf(2));
  expect(JSON.parse(checklistText(file, given.about))).toEqual(given);
});

test.each([
  ['nothing', ' \n', 'This file is empty.'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'not a checklist'],
  ['other JSON', '[1]', 'not a checklist'],
  ['a snapshot', '{"format":"vulshare-viewer-snapshot"}', 'is a saved copy'],
  ['40 MB of brackets', '['.repeat(4e7), 'not a checklist'],
  [
    '40 MB of brackets for marks',
    sample.replace('"marks": ', `"marks": ${'['.repeat(4e7)}`),
    '“marks”',
  ],
  [
    'millions of empty marks',
    sample.replace('"marks": [', `"marks": [${'{},'.repeat(3e6)}`),
    '“marks”',
  ],
  ['half a file', sample.slice(0, 600), 'damaged or cut off'],
  ['an unknown status', sample.replace('"disputed"', '"done"'), '“marks.1.status”'],
  ['a newer version', sample.replace('"version": 1', '"version": 3'), 'version 3'],
  ['another encoding', Buffer.from(sample.replace('支付组', 'Zoé'), 'latin1'), 'as UTF-8'],
])('%s is refused with its cause', async (_, bytes, said) => {
  expect(checklistFile.problem(await opened(bytes))).toContain(said);
});

test('a file past the limit is refused unread', async () => {
  expect(await openChecklist({ size: maxBytes + 1 })).toEqual({ kind: 'too-large', maxBytes });
});

test('the file names a finding’s category and place, and holds neither its code nor its text', () => {
  const one = large.findings.find(({ category }) => category === 'SQL Injection');
  const text = checklistText(
    { ...head, marks: portable(snapshotFrom(large), [[one.vulId, mark('fixed')]]) },
    '',
  );
  const [written] = JSON.parse(text).marks;
  expect(written).toMatchObject({
    category: one.category,
    endpoint: expect.stringContaining(one.apiPath),
  });
  for (const name of ['code', 'method', 'input', 'description'])
    expect(written[name]).toMatch(/^\w{1,32}$/);
  expect(text.length).toBeLessThan(1000);
});

test('every mark on the demo share is carried to its retest, but for those on what was fixed', async () => {
  const marks = large.findings.map(({ vulId, ovId }) => [
    vulId,
    mark('accepted', String(ovId % 100)),
  ]);
  const matches = await carried(snapshotFrom(large), marks, snapshotFrom(retest));
  expect(matches).toHaveLength(marks.length - fixedFlaws.length);
  for (const { before, now, certainty } of matches) {
    if (now.state === 'withheld') expect(certainty).toBe('possible');
    else expect(String(now.raw[0].ovId % 100)).toBe(before.mark.note);
  }
});

test('a mark is not surely carried to a lookalike of its finding, or of one that was never read', async () => {
  const at = (id, line) => finding(id, `A.java:${line}`);
  const marks = [['a', mark('fixed')]];
  const sureness = async (from) =>
    (await carried(from, marks, scan(at('x', 10)))).map(({ certainty }) => certainty === 'sure');
  expect(await sureness(scan(at('a', 10)))).toEqual([true]);
  expect(await sureness(scan(at('a', 10), at('b', 20)))).toEqual([false]);
  const vuls = [at('a', 10), finding('b')];
  expect(await sureness(snapshotOf({ vuls }, { findings: { a: vuls[0] } }))).toEqual([false]);
});

test('in one share an id is enough, unless it has passed to another finding', async () => {
  const marks = [['1', mark('fixed')]];
  const before = scan(finding('1', 'A.java:1'));
  expect(await carried(before, marks, snapshotOf({ vulIds: ['1'] }), true)).toMatchObject([
    { certainty: 'sure' },
  ]);
  expect(
    await carried(before, marks, scan(finding('1', 'Z.java:9', { category: 'XSS' })), true),
  ).toEqual([]);
});

describe('a mark of Fixed, on a finding that another share reports', () => {
  const [scanned, marked, later] = ['01', '02', '03'].map((month) => `2027-${month}-01T00:00:00Z`);
  const from = scan(finding('a', 'A.java:1', { taskId: 't1' }));

  test.each([
    ['a later scan', finding('b', 'A.java:1', { createdAt: later }), later, true],
    [
      'a later scan with lasting ids',
      finding('a', 'A.java:1', { createdAt: scanned, updatedAt: later }),
      later,
      true,
    ],
    ['a later share whose findings have no dates', finding('b', 'A.java:5'), later, true],
    [
      'another task, with lasting ids and no dates',
      finding('a', 'A.java:1', { taskId: 't2' }),
      later,
      true,
    ],
    ['another scan with no date at all', finding('b', 'A.java:1'), null, true],
    ['a new link to the same scan', finding('a', 'A.java:1', { createdAt: scanned }), later, false],
    ['a new link to the same scan, which has no dates', finding('a', 'A.java:1'), later, false],
    [
      'a new link to a scan that is older than the mark',
      finding('b', 'A.java:5', { createdAt: scanned }),
      later,
      false,
    ],
    ['a share that is older than the mark', finding('b', 'A.java:5'), scanned, false],
  ])('in %s', async (_, now, sharedAt, isReopened) => {
    // Editing the note after the scan does not make it a later claim.
    const editedAt = '2027-04-01T00:00:00Z';
    const said = {
      status: 'fixed',
      note: 'In 4.2',
      at: marked,
      editedAt,
      by: 'Ops',
      writerId: 'w',
    };
    const matches = await carried(from, [['a', said]], scan(now));
    const [{ before }] = reopenedByScan(matches, Date.parse(sharedAt) || null, false);
    expect(before.mark).toEqual(
      isReopened ? { ...said, status: 'todo', stillReported: true } : said,
    );
  });

  test('stays Fixed in its own share, whatever the clocks say', async () => {
    const same = scan(finding('a', 'A.java:1', { createdAt: later }));
    const matches = await carried(
      same,
      [['a', { status: 'fixed', note: '', at: marked }]],
      same,
      true,
    );
    expect(reopenedByScan(matches, Date.parse(later), true)[0].before.mark.status).toBe('fixed');
  });
});
