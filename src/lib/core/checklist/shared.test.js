import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statementsOf, statuses, unmarked } from '../marks/mark.ts';
import { withNote, withStatus } from './edits.ts';
import { mergeShared, reviseShared, parseSharedText, sharedText, storedOf } from './shared.ts';

const empty = new Map();
const text = (shared) => sharedText('s', shared);
/** The space has it read anew, as in another window. */
const sent = (shared) => parseSharedText(` ${text(shared)}`).shared;
const markIn = (shared, writer, id = 'a') => storedOf(shared, writer).marks.get(id);
const wordsIn = (shared) =>
  statementsOf(markIn(shared) ?? unmarked).map((it) => `${it.writerId} ${it.status} ${it.note}`);
const clear = () => unmarked;

function edited(shared, writer, edit, id = 'a') {
  const marks = new Map(storedOf(shared, writer).marks);
  return reviseShared(shared, marks.set(id, edit(marks.get(id) ?? unmarked)), writer);
}

test('of two who mark one finding unseen, the newer status stands and both notes stay', () => {
  const say = (writer, status, at) =>
    edited(
      edited(empty, writer, withStatus(status, at)),
      writer,
      withNote(() => writer, at),
    );
  const both = mergeShared(say('ann', 'fixed', 1000), say('bo', 'disputed', 2000));
  expect(wordsIn(both)).toEqual(['bo disputed bo', 'ann fixed ann']);
});

test('a later note on an old status does not unseat a newer status', () => {
  const first = edited(empty, 'ann', withStatus('fixed', 1000));
  const reopened = edited(first, 'bo', withStatus('todo', 2000));
  const noted = edited(
    first,
    'ann',
    withNote(() => 'Shipped', 3000),
  );
  expect(wordsIn(mergeShared(noted, reopened))).toEqual(['bo todo ', 'ann fixed Shipped']);
});

test('an old copy brings back neither an undone status nor a cleared note', () => {
  const before = edited(
    empty,
    'ann',
    withNote(() => 'Private', 1000),
  );
  const fixed = edited(before, 'ann', withStatus('fixed', 2000));
  const undone = edited(fixed, 'ann', () => markIn(before, 'ann'));
  expect(wordsIn(mergeShared(sent(undone), fixed))).toEqual(['ann todo Private']);
  const cleared = mergeShared(sent(edited(undone, 'bo', clear)), fixed);
  expect(text(cleared)).not.toMatch(/Private|fixed/);
});

test('a clearing takes only what it has seen', () => {
  const first = edited(empty, 'ann', withStatus('confirmed', 1000));
  const later = edited(first, 'ann', withStatus('fixed', 2000));
  expect(wordsIn(mergeShared(edited(first, 'bo', clear), later))).toEqual(['ann fixed ']);
});

test.each([
  null,
  'text',
  { version: 4, marks: [] },
  { version: 3, marks: [{ id: 'a', status: 'done', note: '' }] },
  { version: 3, marks: [], revisions: [['a', 'ann', 'x']] },
])('%j is not read', (given) => expect(parseSharedText(JSON.stringify(given))).toBeNull());

test('whatever three writers do, each change outlasts older copies, and all come to agree', () => {
  const writers = ['ann', 'bo', '__proto__'];
  const step = fc.record({
    who: fc.nat(2),
    from: fc.option(fc.nat(2), { freq: 2 }),
    id: fc.constantFrom('a', 'constructor'),
    act: fc.constantFrom(...statuses, 'note', 'clear', 'undo'),
    // Clocks differ, and two may agree to the millisecond.
    at: fc.integer({ min: 1, max: 30 }),
  });
  const holds = (steps) => {
    const copies = writers.map(() => empty);
    const earlier = writers.map(() => empty);
    for (const { who, from, id, act, at } of steps) {
      const [writer, before] = [writers[who], mergeShared(copies[who], sent(copies[from ?? who]))];
      const undo = () => markIn(earlier[who], writer, id) ?? unmarked;
      const note = withNote((old) => `${old}${at}`, at);
      copies[who] = edited(before, writer, { note, clear, undo }[act] ?? withStatus(act, at), id);
      earlier[who] = before;
      expect(text(mergeShared(before, sent(copies[who])))).toBe(text(copies[who]));
    }
    const [a, b, c] = copies;
    expect(text(mergeShared(a, b))).toBe(text(mergeShared(b, a)));
    const all = mergeShared(mergeShared(mergeShared(a, b), c), mergeShared(a, mergeShared(b, c)));
    for (const copy of [...copies, all]) expect(text(mergeShared(copy, all))).toBe(text(all));
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 14, size: 'max' }), holds), {
    seed: 30,
    numRuns: 600,
  });
});
