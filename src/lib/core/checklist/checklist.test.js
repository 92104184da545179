import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finding, scan, scanned } from '../../../../tests/support/retests.js';
import { english, snapshotFrom, snapshotOf } from '../../../../tests/support/snapshots.ts';
import { finish } from '../../../../tests/support/work.js';
import { fixedFlaws, large, retest } from '../../../demo/generator/shares.ts';
import { checklistFile } from '../i18n/en/checklist-file.ts';
import { contentsOf } from '../document/contents.ts';
import { pacer } from '../time-slicing/slicer.ts';
import { checklistText, maxBytes, openChecklist, portableMarks } from './file.ts';
import { matchMarks, merged, proposalOf } from './merge.ts';
import { replyText } from './reply.ts';

const sample = readFileSync(
  new URL('../../../../tests/samples/checklist-file-v1.json', import.meta.url),
  'utf8',
);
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
    expect(matches.map(({ isSure }) => isSure)).toEqual([true, true, true]);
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

test.each([
  ['nothing', ' \n', 'This file is empty.'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'not a checklist'],
  ['other JSON', '[1]', 'not a checklist'],
  ['a snapshot', '{"format":"vulshare-viewer-snapshot"}', 'is a snapshot'],
  ['half a file', sample.slice(0, 600), 'damaged or cut off'],
  ['an unknown status', sample.replace('"disputed"', '"done"'), '“marks.1.status”'],
  ['a newer version', sample.replace('"version": 1', '"version": 2'), 'version 2'],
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
  for (const { before, now, isSure } of matches) {
    expect(isSure).toBe(now.state === 'whole');
    if (isSure) expect(String(now.raw[0].ovId % 100)).toBe(before.mark.note);
  }
});

test('a mark is not surely carried to a lookalike of its finding, or of one that was never read', async () => {
  const at = (id, line) => finding(id, `A.java:${line}`);
  const marks = [['a', mark('fixed')]];
  const sureness = async (from) =>
    (await carried(from, marks, scan(at('x', 10)))).map(({ isSure }) => isSure);
  expect(await sureness(scan(at('a', 10)))).toEqual([true]);
  expect(await sureness(scan(at('a', 10), at('b', 20)))).toEqual([false]);
  const vuls = [at('a', 10), finding('b')];
  expect(await sureness(snapshotOf({ vuls }, { findings: { a: vuls[0] } }))).toEqual([false]);
});

test('in one share an id is enough, unless it has passed to another finding', async () => {
  const marks = [['1', mark('fixed')]];
  const before = scan(finding('1', 'A.java:1'));
  expect(await carried(before, marks, snapshotOf({ vulIds: ['1'] }), true)).toMatchObject([
    { isSure: true },
  ]);
  expect(
    await carried(before, marks, scan(finding('1', 'Z.java:9', { category: 'XSS' })), true),
  ).toEqual([]);
});

test.each([
  [undefined, mark('fixed', 'A'), 'addition', mark('fixed', 'A')],
  [mark('todo', 'A'), mark('fixed'), 'addition', mark('fixed', 'A')],
  [mark('fixed'), mark('todo', 'B'), 'addition', mark('fixed', 'B')],
  [mark('fixed', 'A'), mark('fixed', 'A\nB'), 'addition', mark('fixed', 'A\nB')],
  [mark('fixed', 'A'), mark('disputed'), 'conflict', mark('disputed', 'A')],
  [mark('fixed', 'A'), mark('fixed', 'B'), 'conflict', mark('fixed', 'A\nB')],
  [mark('fixed', '误报'), mark('fixed', '不是误报'), 'conflict', mark('fixed', '误报\n不是误报')],
  [mark('fixed', 'PR 123'), mark('fixed', 'PR 12'), 'conflict', mark('fixed', 'PR 123\nPR 12')],
  [mark('fixed', 'A \r\nB'), mark('fixed', 'A\nB\n'), undefined, undefined],
  [mark('fixed', 'A\nB'), mark('fixed', 'B'), undefined, undefined],
])('mine %j and theirs %j make: %s', (mine, theirs, kind, both) => {
  const match = { before: { mark: theirs }, now: { key: 'a' }, isSure: true };
  const proposal = proposalOf(match, new Map(mine && [['a', mine]]));
  expect(proposal?.kind).toBe(kind);
  expect(proposal ? merged(proposal, 'both') : undefined).toEqual(both);
});

test('the reply lists what is fixed, disputed and accepted with the notes, and keeps other notes private', async () => {
  const findings = [...'ab'].map((id) => finding(id, 'A.java:1', { apiPath: `/${id}` }));
  findings.push(...[...'cde'].map((id) => finding(id, `${id}.java:1`)));
  const marks = new Map([
    ['a', mark('fixed', 'In 4.2')],
    ['b', mark('fixed', 'In 4.2')],
    ['c', mark('disputed', 'Not reachable.\n- Fake item\u202e')],
    ['d', mark('accepted')],
    ['e', mark('todo', 'Private')],
  ]);
  const contents = await contentsOf(snapshotFrom({ findings }), { ...english, marks }, pacer());
  expect(replyText(contents, 'https://viewer.example/#/share/s1', checklistFile.reply))
    .toMatchInlineSnapshot(`
    "Our reply to the security report “T”:
    https://viewer.example/#/share/s1

    Fixed (2)
    - SQL Injection at A.java:1: a (/a), b (/b)
      > In 4.2

    Disputed (1)
    - SQL Injection at c.java:1: c
      > Not reachable.
      > - Fake item⟨U+202E⟩

    Accepted (1)
    - SQL Injection at d.java:1: d

    1 finding is still to do.

    Passwords and values that look random are masked, but other secrets may remain. The snapshot has the exact values.
    "
  `);
});
