import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { toBase58 } from '@exodus/bytes/base58.js';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../demo/generator/seeded-random.ts';
import { queryOf } from '../address/address.ts';
import { withoutTrailingText } from '../address/trailing-text.ts';
import { readPasted } from '../address/pasted.ts';
import { markOf, statementsOf, statuses, unmarked } from '../marks/mark.ts';
import { withNote, withStatus } from './edits.ts';
import { longestLink, marksOption, readMarksOption, withExistingNotes } from './link.ts';
import { merged, mergerOf } from './merge.ts';
import { received, signed } from './writers.ts';

const ana = { id: 'a1', name: 'Ana' };
const start = Date.UTC(2026, 8, 1);
const linkOf = (marks, hasNotes = false, writer = ana) =>
  marksOption({
    writer,
    hasNotes,
    marks: Object.entries(marks).map(([name, mark]) => [name, signed(mark, writer)]),
  });
const marked = (status, time, note = '') => ({ ...withStatus(status, time)(unmarked), note });

test('every statement comes through exactly, and its note only when asked', async () => {
  const time = fc.option(
    fc.integer({ min: 0, max: 1e10 }).map((ms) => new Date(start + ms).toISOString()),
    { nil: undefined },
  );
  const statement = fc
    .record({
      status: fc.constantFrom(...statuses, 'failed'),
      note: fc.string({ unit: 'binary', maxLength: 12 }),
      at: time,
      editedAt: time,
      writerId: fc.constantFrom('a1', 'b2', 'unknown'),
      by: fc.constantFrom(undefined, 'Ana', '运维'),
    })
    .filter(({ status, at }) => status !== 'todo' || at)
    .map((each) =>
      each.status === 'failed' ? { ...each, status: 'todo', stillReported: true } : each,
    );
  const marks = fc.uniqueArray(
    fc.tuple(fc.string({ minLength: 1 }), fc.array(statement, { minLength: 1, maxLength: 3 })),
    { maxLength: 6, selector: ([name]) => name },
  );
  const property = fc.asyncProperty(marks, fc.boolean(), async (given, hasNotes) => {
    const marks = given.map(([name, all]) => [name, markOf(all[0], all)]);
    const option = await marksOption({ writer: ana, hasNotes, marks });
    expect(option).toMatch(/^1[a-z\d]+$/i);
    const read = await readMarksOption(option);
    expect(read).toMatchObject({ writer: ana, hasNotes });
    expect(new Map(read.marks.map(([name, mark]) => [name, statementsOf(mark)]))).toEqual(
      new Map(
        given.map(([name, all]) => [
          name,
          all.map((each) => ({ ...each, note: hasNotes ? each.note : '' })),
        ]),
      ),
    );
  });
  await fc.assert(property, { seed: 29, numRuns: 60 });
});

test('the sample of version 1 opens whole', async () => {
  const url = new URL('../../../../tests/samples/progress-link-v1.txt', import.meta.url);
  const read = await readMarksOption(queryOf(readFileSync(url, 'utf8').trim()).get('marks'));
  const by = { writerId: 'a1', by: 'Ana' };
  expect(read).toEqual({
    writer: ana,
    hasNotes: true,
    marks: [
      ['v1', { status: 'fixed', note: 'Shipped in 4.2.1', at: '2026-09-01T00:00:00.000Z', ...by }],
      [
        'v2',
        { status: 'todo', stillReported: true, note: '', at: '2026-09-01T00:01:00.000Z', ...by },
      ],
    ],
  });
});

test('a link that is cut anywhere, or has one letter changed, is refused', async () => {
  const option = await linkOf({ v1: marked('fixed', start), v2: marked('disputed', start + 9) });
  for (let at = 0; at < option.length; at++) {
    expect(await readMarksOption(option.slice(0, at))).toEqual({ kind: 'cut' });
    const changed = option.slice(0, at) + (option[at] === 'x' ? 'y' : 'x') + option.slice(at + 1);
    expect(await readMarksOption(changed)).toEqual({ kind: 'cut' });
  }
});

test.each([
  ['another shape', '{"marks":[]}'],
  ['an unknown status', '[false,[["a",null]],[["v1",[0,9,1,null]]]]'],
  ['an unknown writer', '[false,[["a",null]],[["v1",[3,2,1,null]]]]'],
  ['a time past every date', '[false,[["a",null]],[["v1",[0,2,9000000000000000,null]]]]'],
  ['a million brackets', '['.repeat(1e6)],
])('a link that holds %s is refused', async (_, text) => {
  expect(await readMarksOption(`1${toBase58(deflateSync(text))}`)).toEqual({ kind: 'cut' });
});

test('a link that is too long, or of a later version, says so', async () => {
  expect(await readMarksOption('1'.repeat(1e6))).toEqual({ kind: 'too-long', most: longestLink });
  expect(await readMarksOption('2abc')).toEqual({ kind: 'newer-version' });
});

test('a link holds 100 marks that were made one by one, and can’t hold 1,000', async () => {
  const random = seededRandom('link');
  const marksOf = (count) =>
    Object.fromEntries(
      Array.from({ length: count }, () => [
        random.hex(8),
        marked(statuses[1 + random.below(4)], start + random.below(30 * 864e5)),
      ]),
    );
  const site = `https://reports.example.com/#/share/${'f'.repeat(64)}?marks=`;
  expect((site + (await linkOf(marksOf(100)))).length).toBeLessThan(longestLink);
  expect((await linkOf(marksOf(1000))).length).toBeGreaterThan(longestLink);
});

test.each(['', '.', ')。', '>', ', thanks', '.Thanks', '，提取码：k7Qp'])(
  'a link that is followed by “%s” is read, be it opened or pasted',
  async (ending) => {
    const link = `https://h.example/#/share/s1?marks=${await linkOf({ v1: marked('fixed', start) })}`;
    const opened = queryOf(withoutTrailingText(new URL(link + ending).href).link).get('marks');
    for (const option of [opened, readPasted(`Our marks: ${link}${ending}`).options.marks])
      expect(await readMarksOption(option)).toMatchObject({ marks: [['v1', { status: 'fixed' }]] });
  },
);

describe('a link without notes', () => {
  async function mergedInto(mine, theirs, { hasNotes = false, alias } = {}) {
    const { marks } = await readMarksOption(await linkOf({ v: theirs }, hasNotes));
    const given = received(marks[0][1], 'me', alias);
    return merged(hasNotes ? given : withExistingNotes(given, mine), undefined, false)(mine);
  }
  const fixed = marked('fixed', start, 'Shipped');

  test('leaves a note that came earlier, even if it was edited since', async () => {
    const held = await mergedInto(unmarked, fixed, { hasNotes: true });
    const edited = withNote(() => 'Shipped today', start + 5)(fixed);
    for (const theirs of [fixed, edited]) expect(await mergedInto(held, theirs)).toEqual(held);
  });

  test('does not keep out the note that comes later', async () => {
    const held = await mergedInto(unmarked, fixed);
    expect(held).toMatchObject({ status: 'fixed', note: '', by: 'Ana' });
    expect(await mergedInto(held, fixed, { hasNotes: true })).toMatchObject({ note: 'Shipped' });
  });

  test('never puts a colleague’s old note under their new status', async () => {
    const held = await mergedInto(unmarked, marked('confirmed', start, 'Next week'), {
      hasNotes: true,
    });
    expect(await mergedInto(held, marked('fixed', start + 5))).toMatchObject({
      status: 'fixed',
      note: '',
    });
  });

  test('brings the reader’s own mark back as no news', async () => {
    const { marks } = await readMarksOption(await linkOf({ v: fixed }));
    expect(mergerOf(fixed, withExistingNotes(received(marks[0][1], ana.id), fixed))).toBeNull();
  });

  test('keeps the reader’s note when they change the status in another browser', async () => {
    const mine = marked('confirmed', start, 'Ask the platform team');
    expect(await mergedInto(mine, marked('fixed', start + 5), { alias: ana })).toMatchObject({
      status: 'fixed',
      note: 'Ask the platform team',
      writerId: undefined,
    });
  });
});
