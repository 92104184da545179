import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quarters } from '../../../../tests/support/quarters.js';
import { compared, finding, scanned } from '../../../../tests/support/retests.js';
import { english, snapshotFrom } from '../../../../tests/support/snapshots.ts';
import { finish } from '../../../../tests/support/work.js';
import { flawsOf } from '../../../demo/generator/flaws.ts';
import { findingOf, scanOf } from '../../../demo/generator/scan.ts';
import { carriedBy } from '../checklist/carry.ts';
import { retest } from '../i18n/en/retest.ts';
import { createYieldToMain } from '../time-slicing/slicer.ts';
import { isSameScan } from './compare.ts';
import { retestContentsOf } from './contents.ts';
import { retestCsv } from './csv.ts';
import { compareAll, trailOf } from './history.ts';
import { resultOf } from './result.ts';

const messages = { ...english.messages, retest };
const flaws = {
  a: ['A.java:1', { category: 'SQL Injection' }],
  b: ['B.java:2', { category: 'Open Redirect' }],
  c: ['C.java:3', { category: 'Path Injection' }],
  // Flaw `a`, with its details not included.
  w: [undefined, { category: 'SQL Injection', purchaseStatus: 'UNPURCHASED' }],
};

/** One scan a month. Each is its flaws' letters, and ends in `+` if its list is partial. Every id is new. */
const scansOf = (...months) =>
  months.map((letters, at) => ({
    ...snapshotFrom({
      record: {
        title: 'T',
        createdAt: `2026-0${at + 1}-01T00:00:00Z`,
        ...(letters.endsWith('+') && { total: 9 }),
      },
      findings: [...letters.replace('+', '')].map((letter) =>
        finding(letter + (at + 1), ...flaws[letter]),
      ),
    }),
    shareId: `s${at + 1}`,
  }));

const marksOn = (statuses) => () =>
  new Map(Object.entries(statuses).map(([key, status]) => [key, { status, note: '' }]));

/** Each row as its outcome, its id and the month in which it was first seen. */
const outcomesOf = (...months) =>
  resultOf(compared(...scansOf(...months)), marksOn({}), false, messages).groups.flatMap(
    ({ name, rows }) =>
      rows.map(({ entry, firstSeen }) => `${name} ${entry.key} ${firstSeen.at.given[6]}`),
  );

test.each([
  [
    ['ab', 'b', 'abc'],
    ['back a3 1', 'added c3 3', 'present b3 1'],
  ],
  [
    ['ab', 'b', 'b', 'ab'],
    ['back a4 1', 'present b4 1'],
  ],
  [
    ['ab', 'b', 'ab', 'ab'],
    ['present a4 1', 'present b4 1'],
  ],
  [
    ['ab', 'b', 'ab', 'b', 'ab'],
    ['back a5 1', 'present b5 1'],
  ],
  [
    ['b', 'ab', 'b', 'ac'],
    ['back a4 2', 'added c4 4', 'gone b3 1'],
  ],
  // What was gone before the last two is in neither.
  [['ab', 'b', 'b'], ['present b3 1']],
  // With two scans nothing can come back.
  [
    ['b', 'ab'],
    ['added a2 2', 'present b2 1'],
  ],
  // A partial list, or a finding that might be it, does not show that it was ever gone.
  [
    ['ab', 'b+', 'ab'],
    ['present b3 1', 'present a3 1'],
  ],
  [
    ['ab', 'wb', 'ab'],
    ['present b3 1', 'present a3 1'],
  ],
  [
    ['ab', 'wb', 'b', 'ab'],
    ['back a4 1', 'present b4 1'],
  ],
  // Nor does a finding with no details show that it is back.
  [
    ['ab', 'b', 'wb'],
    ['added w3 3', 'present b3 1'],
  ],
])('the scans %j give %j', (months, outcomes) => {
  const inOrder = (lines) => [lines.map((line) => line.split(' ')[0]), [...lines].sort()];
  expect(inOrder(outcomesOf(...months))).toEqual(inOrder(outcomes));
});

test('what came back leads the headline and the groups, with the mark that it last had', () => {
  const comparison = compared(...scansOf('ab', 'b', 'ab'));
  const marks = marksOn({ a1: 'fixed', b1: 'fixed' });
  const { headline, groups } = resultOf(comparison, marks, false, messages);
  expect(headline).toBe('1 came back, 1 still present, 0 no longer reported, 0 new');
  expect(groups.map(({ title, rows }) => [title, rows[0].mark.status])).toEqual([
    ['Came back', 'fixed'],
    ['Marked fixed, but still present', 'fixed'],
  ]);
  const carried = (given) =>
    carriedBy(comparison, given).matches.map(({ before, now }) => `${before.shortId}>${now.key}`);
  expect(carried(marks)).toEqual(['a1>a3', 'b1>b3']);
  expect(carried(marksOn({ b1: 'fixed', b2: 'disputed' }))).toEqual(['b2>b3']);
});

test('a finding that came back is reopened, unless it may have been marked since', () => {
  const carried = (snapshots, marks) =>
    carriedBy(compared(...snapshots), () => new Map(Object.entries(marks))).matches.map(
      ({ before: { mark }, now }) => [now.key, mark.status, mark.stillReported],
    );
  const fixed = (month) => ({ status: 'fixed', note: '', at: `2027-0${month}-15T00:00:00Z` });
  expect(carried(scansOf('ab', 'b', 'ab'), { a1: fixed(9), b1: fixed(9) })).toEqual([
    ['a3', 'todo', true],
    ['b3', 'fixed', undefined],
  ]);

  const underOneLink = ['ab', 'b', 'ab'].map((letters, at) => {
    const snapshot = snapshotFrom({
      findings: [...letters].map((letter) => finding(letter, ...flaws[letter])),
    });
    const share = { ...snapshot.share, receivedAt: `2027-0${at + 1}-01T00:00:00Z` };
    return { ...snapshot, share };
  });
  expect(carried(underOneLink, { a: fixed(1), b: fixed(1) })).toEqual([['a', 'todo', true]]);
  expect(carried(underOneLink, { a: fixed(3) })).toEqual([]);
});

test.each([
  ['closed and rated anew', [finding('a', 'A.java:1', { status: 'fixed', severity: 'low' })], true],
  ['with its id on another finding', [finding('a', 'B.java:1')], false],
  ['with a new id', [finding('b', 'A.java:1')], false],
  ['with one more', [finding('a', 'A.java:1'), finding('b', 'B.java:1')], false],
  ['with none', [], false],
])('a link that is read again, %s, is or is not the same scan', (_, findings, isSame) => {
  const [before, now] = [[finding('a', 'A.java:1')], findings].map((each) =>
    scanned(snapshotFrom({ findings: each })),
  );
  expect(finish(isSameScan(before, now))).toBe(isSame);
});

test('where a report has no date, the order of several is said to be doubtful', () => {
  const [first, second] = scansOf('ab', 'b');
  const undated = { ...snapshotFrom({ findings: [finding('b', ...flaws.b)] }), shareId: 's3' };
  const warningsOf = (...all) => resultOf(compared(...all), marksOn({}), false, messages).warnings;
  expect(warningsOf(first, second, undated)).toEqual([retest.caveats.undated]);
  expect(warningsOf(...scansOf('ab', 'b', 'b'))).toEqual([]);
});

test('one link that was scanned three times goes by when each was read', () => {
  const scans = scansOf('b', 'ab', 'ab').map((snapshot, at) => ({
    ...snapshot,
    shareId: 's',
    share: { ...snapshot.share, receivedAt: `2027-0${at + 1}-01T00:00:00Z` },
  }));
  const [{ rows }] = resultOf(compared(...scans), marksOn({}), false, messages).groups;
  expect(rows.map(({ firstSeen }) => firstSeen.at.given.slice(0, 7))).toEqual([
    '2027-02',
    '2027-01',
  ]);
});

test('the CSV keeps its columns, adds “First seen”, and names each copy with its digest', async () => {
  const digests = ['1'.repeat(64), 'f00d'.repeat(16), undefined];
  const comparison = finish(
    compareAll(
      scansOf('ab', 'b', 'ab').map((each, at) => ({ ...scanned(each), digest: digests[at] })),
    ),
  );
  const result = resultOf(comparison, marksOn({}), false, messages);
  const contents = finish(retestContentsOf({ comparison, result, messages, language: 'en' }));
  const bytes = Buffer.from(await (await retestCsv(contents, createYieldToMain())).arrayBuffer());
  const [back] = parse(bytes, { bom: true, columns: true });
  expect(Object.keys(back).slice(15)).toEqual([
    'Details',
    'Earlier',
    'Later',
    'Notes on this retest',
    'First seen',
  ]);
  expect(back).toMatchObject({
    Outcome: 'Came back',
    'Earlier short ID': 'a1',
    'First seen': '2026-01-01T00:00:00.000Z',
  });
  expect(back.Earlier.split(/\r?\n/)).toEqual([
    expect.stringMatching(new RegExp(`^T \\(s1\\).* digest ${digests[0]}$`)),
    expect.stringMatching(new RegExp(`^T \\(s2\\).* digest ${digests[1]}$`)),
  ]);
  expect(back.Later).not.toContain('digest');
});

test('a new way to a sink that broke again is new, and only the old way came back', () => {
  const snapshots = quarters.map(({ share: { id, record, findings } }) => ({
    ...snapshotFrom({ record, findings }),
    shareId: id,
  }));
  const { findings } = compared(...snapshots);
  const atSink = (entries) =>
    entries.flatMap(({ traits }) =>
      traits.file.endsWith('DocumentRenderer.java') ? traits.endpoint : [],
    );
  expect(atSink(findings.back.map(({ now }) => now))).toEqual(['GET /api/v1/admin/driver/list']);
  expect(atSink(findings.added)).toEqual(['POST /api/v2/partner/depot/import']);
});

test.each([
  ['/api/drivers/1041/list', '/api/drivers/7733/list', 1],
  ['/api/drivers/list;jsessionid=AB12CD', '/api/drivers/list;jsessionid=ZZ99XY', 1],
  ['/api/drivers/1/2', '/api/pallets/1/2', 0],
])('with its handler renamed, %s and then %s is %i that came back', (before, now, count) => {
  const all = flawsOf(30).map((flaw) => ({ ...flaw, isWithheld: false }));
  const flaw = all[8];
  const rest = all.filter(({ sharedSink }) => sharedSink !== flaw.sharedSink);
  const renamed = { ...flaw, path: now, entry: { ...flaw.entry, method: 'fetchThings' } };
  const scans = [[...rest, { ...flaw, path: before }], rest, [...rest, renamed]].map(
    (some, round) => snapshotFrom({ findings: some.map((each) => findingOf(each, scanOf(round))) }),
  );
  const { back, added } = compared(...scans).findings;
  expect([back.length, added.length]).toEqual([count, 1 - count]);
});

test('over three quarters of edits, every finding has one outcome, and nothing sure is wrong', () => {
  const count = { returned: 0, found: 0, wrong: 0 };
  const life = fc.constantFrom('111', '111', '111', '111', '101', '100', '110', '011', '001');
  const property = fc.property(
    fc.array(life, { minLength: 40, maxLength: 40 }),
    fc.nat(200),
    (lives, first) => {
      const all = flawsOf(lives.length, first).map((flaw) => ({ ...flaw, isWithheld: false }));
      const scans = [0, 1, 2].map((round) =>
        snapshotFrom({
          findings: all
            .filter((_, at) => lives[at][round] === '1')
            .map((flaw) => findingOf(flaw, scanOf(round))),
        }),
      );
      const { findings, sightings, newer } = compared(...scans);
      const flawOf = ({ raw }) => ((raw[0].ovId - 48_200) % 3000) - first;
      const { back, present, unclear, added } = findings;
      const later = [...back, ...present, ...unclear].flatMap(({ now }) => now ?? []).concat(added);
      expect(later.map(({ key }) => key).sort()).toEqual(
        newer.findings.map(({ key }) => key).sort(),
      );
      for (const now of later)
        for (const { entry, certainty } of trailOf(now, sightings))
          if (certainty === 'sure') expect(flawOf(entry)).toBe(flawOf(now));
      count.returned += lives.filter((each) => each === '101').length;
      for (const { now } of back) count[lives[flawOf(now)] === '101' ? 'found' : 'wrong']++;
    },
  );
  fc.assert(property, { seed: 29, numRuns: 15 });
  expect(count).toEqual({ returned: 62, found: 62, wrong: 0 });
});
