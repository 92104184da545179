import { describe, expect, test } from 'vitest';
import { finding } from '../../../../tests/support/retests.js';
import { english, snapshotFrom, textOf } from '../../../../tests/support/snapshots.ts';
import { contentsOf } from '../document/contents.ts';
import { checklistFile } from '../i18n/en/checklist-file.ts';
import { statementsOf, unknownWriter, unmarked } from '../marks/mark.ts';
import { createYieldToMain } from '../time-slicing/slicer.ts';
import { withNote, withStatus } from './edits.ts';
import { merged, mergerOf } from './merge.ts';
import { replyText } from './reply.ts';
import { received, signed } from './writers.ts';

const day = (number) => Date.UTC(2027, 0, number);
const mine = (status, on, note = '') => ({ status, note, at: new Date(day(on)).toISOString() });
const by = (name, ...said) => signed(mine(...said), { id: name.toLowerCase(), name });
const taken = (own, theirs, choice) => merged(theirs, choice, false)(own);
const brief = (mark) =>
  statementsOf(mark).map(({ by = 'I', status, note }) => `${by} ${status} ${note}`.trim());

async function replyTo(marks, about) {
  const findings = [...'ab'].map((id) => finding(id, 'A.java:1', { apiPath: `/${id}` }));
  findings.push(...[...'cdef'].map((id) => finding(id, `${id}.java:1`)));
  const options = { ...english, marks: new Map(Object.entries(marks)) };
  const contents = await contentsOf(snapshotFrom({ findings }), options, createYieldToMain());
  return replyText(contents, 'https://viewer.example/#/share/s1', checklistFile.reply, about);
}

test.each([
  ['nothing', unmarked, by('B', 'fixed', 1, 'Done'), false, ['B fixed Done']],
  [
    'an earlier note',
    mine('todo', 1, 'Ask'),
    by('B', 'fixed', 2),
    false,
    ['B fixed', 'I todo Ask'],
  ],
  [
    'the same status',
    mine('fixed', 2, 'Mine'),
    by('B', 'fixed', 1, 'Done'),
    false,
    ['I fixed Mine', 'B fixed Done'],
  ],
  ['its writer’s earlier mark', by('B', 'fixed', 1, 'Done'), by('B', 'todo', 2), false, ['B todo']],
  [
    'another status',
    mine('disputed', 1, 'No'),
    by('B', 'fixed', 2),
    true,
    ['I disputed No', 'B fixed'],
  ],
  ['a later reopening', mine('todo', 2), by('B', 'fixed', 1), true, ['I todo', 'B fixed']],
  [
    'an earlier Fixed that it reopens',
    mine('fixed', 1),
    by('B', 'todo', 2),
    true,
    ['B todo', 'I fixed'],
  ],
])('their mark on top of %s', (_, own, theirs, isConflict, offered) => {
  expect(mergerOf(own, theirs).isConflict).toBe(isConflict);
  expect(brief(taken(own, theirs))).toEqual(offered);
  for (const choice of ['mine', 'theirs'])
    expect(mergerOf(taken(own, theirs, choice), theirs)).toBeNull();
});

test('an old file changes nothing after its mark was reopened, by the reader or by its writer', () => {
  const old = by('B', 'fixed', 1);
  expect(mergerOf(withStatus('todo', day(2))(taken(unmarked, old)), old)).toBeNull();
  expect(mergerOf(by('B', 'todo', 2), old)).toBeNull();
});

test('a reopening is later than the mark that it reopens, though its writer’s clock is behind', () => {
  const fixed = by('B', 'fixed', 9);
  const reopened = signed(withStatus('todo', day(1))(fixed), { id: 'a', name: 'A' });
  expect(taken(received(fixed, 'b'), received(reopened, 'b')).status).toBe('todo');
});

test('editing the note of a Fixed does not put it after a colleague’s reopening', () => {
  const edited = withNote(() => 'Corrected', day(3))(mine('fixed', 1, 'Corected'));
  expect(brief(taken(edited, by('B', 'todo', 2)))).toEqual(['B todo', 'I fixed Corrected']);
});

test('two writers with no ids are not taken for one, and a statement is not counted twice', () => {
  const nameless = (...said) => ({ ...mine(...said), writerId: unknownWriter });
  const both = taken(nameless('fixed', 1, 'One'), nameless('fixed', 2, 'Two'));
  expect(statementsOf(both).map(({ note }) => note)).toEqual(['Two', 'One']);
  expect(mergerOf(mine('fixed', 1, 'One'), nameless('fixed', 1, 'One'))).toBeNull();
});

test('a file that the reader says is their own gives them back their marks, and only theirs', () => {
  const file = taken(by('Me', 'fixed', 2, 'Mine'), by('B', 'fixed', 1, 'Theirs'));
  expect(brief(received(file, 'new-id', { id: 'me', name: 'Me' }))).toEqual([
    'I fixed Mine',
    'B fixed Theirs',
  ]);
});

describe('a note under one status, when another writer’s Fixed stands', () => {
  const theirs = by('B', 'fixed', 2, 'Shipped');

  test.each(['todo', 'disputed'])(
    'stays the reader’s, under %s, and out of what leaves',
    async (status) => {
      const mark = withNote(
        (old) => `${old}!`,
        day(3),
      )(taken(mine(status, 1, 'Private'), theirs, 'theirs'));
      expect(brief(mark)).toEqual(['B fixed Shipped', `I ${status} Private!`]);
      const marks = new Map([['a', mark]]);
      const reply = await replyTo({ a: mark });
      expect(reply).toContain('Fixed (1)\n- SQL Injection at A.java:1: a (/a)\n  > B: Shipped\n');
      const snapshot = snapshotFrom({ findings: [finding('a', 'A.java:1')] });
      for (const format of ['csv', 'sarif', 'markdown', 'html']) {
        const text = await textOf(format, snapshot, { marks });
        expect([text.includes('Shipped'), text.includes('Private')], format).toEqual([true, false]);
      }
      expect(reply).not.toContain('Private');
    },
  );

  test('stays so when it is emptied and typed anew', () => {
    const retyped = ['', 'N'].reduce(
      (mark, text) => withNote(() => text, day(3), true)(mark),
      taken(mine('todo', 1, 'Private'), theirs),
    );
    expect(brief(retyped)).toEqual(['B fixed Shipped', 'I todo N']);
  });

  test('does not become the reader’s when they give another status', () => {
    expect(brief(withStatus('confirmed', day(3))(theirs))).toEqual([
      'I confirmed',
      'B fixed Shipped',
    ]);
  });
});

test('the reply lists each status with its notes, and keeps the notes of what is to do private', async () => {
  const marks = {
    a: mine('fixed', 1, 'In 4.2'),
    b: mine('fixed', 1, 'In 4.2'),
    c: mine('disputed', 1, 'Not reachable.\n- Fake item\u202e'),
    d: mine('accepted', 1),
    e: { ...mine('todo', 1, 'Private'), stillReported: true },
    f: mine('confirmed', 1, 'Next sprint'),
  };
  expect(await replyTo(marks)).toMatchInlineSnapshot(`
    "Our reply to the security report “T”:
    https://viewer.example/#/share/s1

    Confirmed (1)
    - SQL Injection at f.java:1: f
      > Next sprint

    Fixed (2)
    - SQL Injection at A.java:1: a (/a), b (/b)
      > In 4.2

    Disputed (1)
    - SQL Injection at c.java:1: c
      > Not reachable.
      > - Fake item⟨U+202E⟩

    Risk accepted (1)
    - SQL Injection at d.java:1: d

    1 finding is still to do.

    Passwords and values that look random are masked, but other secrets may remain. The saved copy has the exact values.
    "
  `);
});

test('with no mark, the reply names the finding that it is asked from, and claims nothing', async () => {
  expect(await replyTo({ c: mine('todo', 1, 'Private') }, 'c')).toMatchInlineSnapshot(`
    "Our reply to the security report “T”:
    https://viewer.example/#/share/s1

    About this finding:
    - SQL Injection at c.java:1: c

    Passwords and values that look random are masked, but other secrets may remain. The saved copy has the exact values.
    "
  `);
});

test('a note of 100,000 spaces is merged and sent whole', async () => {
  const note = `a${' '.repeat(100_000)}b`;
  const mark = taken(mine('fixed', 1, `${note}.`), by('B', 'fixed', 2, note));
  expect(await replyTo({ a: mark })).toContain(`  > B: ${note}\n  > \n  > ${note}.\n`);
});
