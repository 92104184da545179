import { rowsOf } from '$lib/core/decode/share/rows.ts';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { finish } from '../../../../tests/support/work.js';
import { Checklist, stamped } from './checklist.svelte.ts';
import { pinMarks } from './pin-marks.ts';
import { changeMany, clear, undo } from './undo.ts';

beforeEach(() => {
  const items = new Map();
  const localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  vi.stubGlobal('localStorage', localStorage);
  vi.stubGlobal('window', { localStorage });
});

test('undoing a clearing brings back every mark, and keeps one made since', () => {
  const checklist = new Checklist('s');
  checklist.set('a', { status: 'fixed', note: 'One' });
  checklist.set('b', { note: 'Two' });
  clear(checklist);
  expect(new Checklist('s').marks.size).toBe(0);
  checklist.set('b', { note: 'Newer' });
  undo(checklist);
  expect(Object.fromEntries(new Checklist('s').marks)).toMatchObject({
    a: { status: 'fixed', note: 'One' },
    b: { status: 'todo', note: 'Newer' },
  });
});

test('undoing a bulk change gives each mark back its time and its writer, and spares another tab’s', () => {
  const checklist = new Checklist('s');
  const theirs = { status: 'disputed', note: 'No', at: '2027-01-01T00:00:00.000Z', by: 'Ops' };
  checklist.change([['a', theirs]]);
  const fixed = stamped({ status: 'fixed' });
  changeMany(
    checklist,
    [...'abc'].map((key) => [key, fixed]),
    {},
  );
  expect(checklist.marks.get('a')).toEqual({ ...fixed, note: 'No' });
  new Checklist('s').set('c', { note: 'From another tab' });
  undo(checklist);
  expect(Object.fromEntries(new Checklist('s').marks)).toEqual({
    a: theirs,
    c: { status: 'fixed', note: 'From another tab', at: expect.any(String) },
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
    checklist.set(rows[index].key, { status: 'fixed' });
    expect(visit(after).marked).toBe(marked);
  });

  test('that was stored by position opens there, and then follows its finding', () => {
    const marks = [{ id: '~2', status: 'fixed', note: '' }];
    localStorage.setItem('vulshare:checklist:s', JSON.stringify({ version: 1, marks }));
    expect(visit([a, b, c]).marked).toBe('010');
    expect(visit([b, c]).marked).toBe('10');
  });
});
