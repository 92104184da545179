import { savedToFile, withNote, withStatus } from '$lib/core/checklist/edits.ts';
import { rowsOf } from '$lib/core/decode/share/rows.ts';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fullStorage, useBrowser } from '../../../../tests/support/storage.js';
import { finish } from '../../../../tests/support/work.js';
import { changeMany, clear, undo } from './bulk.ts';
import { Checklist } from './checklist.svelte.ts';
import { pinMarks } from './pin-marks.ts';
import { readWriter } from './stored-writer.ts';

const key = 'vulshare:checklist:s';
const status = (to) => withStatus(to, Date.now());
const note = (text) => withNote((old) => old + text, Date.now());
const each = (keys, edit) => [...keys].map((key) => [key, edit]);
const stored = () => Object.fromEntries(new Checklist('s').marks);
const sample = (name) =>
  readFileSync(new URL(`../../../../tests/samples/${name}.json`, import.meta.url), 'utf8');

beforeEach(() => useBrowser());

test('undoing a clearing brings back every mark, and keeps a note made since', () => {
  const checklist = new Checklist('s');
  checklist.change([['a', status('fixed')], ...each('ab', note('One'))]);
  clear(checklist);
  expect(localStorage.getItem(key)).toBeNull();
  checklist.change([['b', note('Newer')]]);
  undo(checklist);
  expect(stored()).toMatchObject({
    a: { status: 'fixed', note: 'One' },
    b: { status: 'todo', note: 'Newer' },
  });
});

test('undoing a bulk change reverts every status, gives each mark back its time and writer, and keeps a note made since', () => {
  const checklist = new Checklist('s');
  const theirs = {
    status: 'disputed',
    note: 'No',
    at: '2026-01-01T00:00:00.000Z',
    by: 'Ops',
    writerId: 'w',
  };
  checklist.change([['a', () => theirs]]);
  changeMany(checklist, each('abcd', status('fixed')), {});
  expect(checklist.marks.get('a')).toMatchObject({ status: 'fixed', note: '', others: [theirs] });
  new Checklist('s').change([
    ['c', note('From another tab')],
    ['d', status('accepted')],
  ]);
  undo(checklist);
  expect(stored()).toEqual({
    a: theirs,
    c: { status: 'todo', note: 'From another tab', at: expect.any(String) },
    d: { status: 'accepted', note: '', at: expect.any(String) },
  });
});

test('undoing what a file has passed on is a later mark, which is not yet saved to a file', () => {
  const checklist = new Checklist('s');
  changeMany(checklist, each('a', status('fixed')), {});
  const saved = checklist.marks.get('a');
  checklist.change([['a', savedToFile(saved)]]);
  expect(new Checklist('s').unfiled).toBe(0);
  undo(checklist);
  expect(new Checklist('s').unfiled).toBe(1);
  expect(stored().a.status).toBe('todo');
  expect(stored().a.at > saved.at).toBe(true);
});

describe('two tabs that write at the same instant', () => {
  /** The second has not seen the first one's write. Each then hears of the other's. */
  function race(first, second) {
    const [one, other] = [new Checklist('s'), new Checklist('s')];
    const before = localStorage.getItem(key);
    one.change(first);
    if (before) localStorage.setItem(key, before);
    else localStorage.removeItem(key);
    other.change(second);
    for (const tab of [one, other, one]) tab.sync();
    return one;
  }

  test('both keep their changes, even to one finding, and none is made twice', () => {
    race(each('ab', note('One.')), [...each('bc', note('Two.')), ['a', status('fixed')]]);
    expect(stored()).toMatchObject({
      a: { status: 'fixed', note: 'One.' },
      b: { note: 'Two.One.' },
      c: { note: 'Two.' },
    });
  });

  test('do not bring back what a third then clears or changes', () => {
    const one = race(each('a', status('fixed')), each('b', status('fixed')));
    new Checklist('s').change([['a', status('todo')]]);
    one.sync();
    expect(stored().a.status).toBe('todo');
    clear(new Checklist('s'));
    one.sync();
    expect(stored()).toEqual({});
  });
});

test('what storage refuses outlasts a reload, and is stored once there is room', () => {
  useBrowser({ localStorage: fullStorage() });
  const checklist = new Checklist('s');
  checklist.change(each('ab', note('Kept')));
  expect([checklist.problem, checklist.isAtRisk]).toEqual(['blocked', true]);
  expect(stored()).toMatchObject({ a: { note: 'Kept' }, b: { note: 'Kept' } });
  useBrowser({ sessionStorage });
  expect(new Checklist('s').problem).toBeNull();
  expect(sessionStorage.getItem(key)).toBeNull();
  expect(Object.keys(stored())).toEqual(['a', 'b']);
});

test.each(['while it is open', 'after a reload'])(
  'a refused Fixed does not replace another tab’s later mark, %s',
  (when) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { sessionStorage } = useBrowser({ localStorage: fullStorage() });
    const first = new Checklist('s');
    first.change([['a', status('fixed')]]);
    vi.advanceTimersByTime(1000);
    const { localStorage } = useBrowser();
    new Checklist('s').change([
      ['a', status('confirmed')],
      ['a', note('Not fixed')],
    ]);
    useBrowser({ localStorage, sessionStorage });
    if (when === 'while it is open') first.sync();
    expect(stored().a).toMatchObject({ status: 'confirmed', note: 'Not fixed' });
    vi.useRealTimers();
  },
);

test('the samples of the stored checklist and of the writer open whole, and stay so after a change', () => {
  localStorage.setItem(key, sample('checklist-v3'));
  localStorage.setItem('vulshare:writer', sample('writer-v1'));
  const { version, ...writer } = JSON.parse(sample('writer-v1'));
  expect([version, readWriter()]).toEqual([1, writer]);
  new Checklist('s').change([['new', status('fixed')]]);
  const given = JSON.parse(sample('checklist-v3'));
  expect(JSON.parse(localStorage.getItem(key))).toEqual({
    ...given,
    writes: expect.any(Object),
    marks: [...given.marks, expect.objectContaining({ id: 'new' })],
  });
});

describe('a mark on a finding with no id of its own', () => {
  function visit(records) {
    const rows = rowsOf(records, { fields: {} });
    const checklist = new Checklist('s');
    finish(pinMarks(checklist, rows));
    return {
      rows,
      checklist,
      marked: rows.map(({ key }) => Number(checklist.marks.has(key))).join(''),
    };
  }
  const [a, b, c] = ['XSS', 'SSRF', 'XXE'].map((category) => ({ category, severity: 'high' }));
  const twin = (record) => ({ ...record, vulId: 'same' });

  test.each([
    ['goes when its finding does', [a, b, c], 0, [b, c], '00'],
    ['follows its finding', [a, b, c], 1, [c, a, b], '001'],
    [
      'outlasts a new time and status',
      [a, b],
      0,
      [b, { ...a, updatedAt: '2027-01-01', status: 'fixed' }],
      '01',
    ],
    ['stays among equal findings', [a, a, b], 1, [b, a, a], '001'],
    ['goes when one of two equal findings does', [a, a, b], 0, [a, b], '00'],
    ['does not pass to another of the same id', [twin(a), twin(b)], 0, [twin(b), c], '00'],
    ['stays when another of the same id goes', [twin(a), twin(b)], 1, [twin(b), c], '10'],
  ])('%s', (_, before, index, after, marked) => {
    const { rows, checklist } = visit(before);
    checklist.change([[rows[index].key, status('fixed')]]);
    expect(visit(after).marked).toBe(marked);
  });

  test('that was stored by position opens there, and then follows its finding', () => {
    const marks = [{ id: '~2', status: 'fixed', note: '' }];
    localStorage.setItem('vulshare:checklist:s', JSON.stringify({ version: 1, marks }));
    expect(visit([a, b, c]).marked).toBe('010');
    expect(visit([b, c]).marked).toBe('10');
  });
});
