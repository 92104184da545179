import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { storedWalk, storeWalk } from './stored-walk.ts';

const sample = readFileSync('tests/samples/walk-v1.json', 'utf8').trim();
const { of } = JSON.parse(sample);
const listed = ['a', 'b', 'c'].map((key) => ({ key }));

function holding(text) {
  const storage = { text, getItem: () => storage.text, setItem: (_, set) => (storage.text = set) };
  vi.stubGlobal('window', { sessionStorage: storage });
  return storage;
}

test('the stored sample of version 1 opens whole, and is what is written', () => {
  const storage = holding(sample);
  expect(storedWalk(of, listed)).toEqual(['c', 'a', 'b']);
  storeWalk(of, ['c', 'a', 'b'], listed);
  expect(storage.text).toBe(sample);
});

test.each([
  ['another view', sample, 'other', listed],
  ['a list that has changed', sample, of, listed.slice(1)],
  ['a later version', sample.replace('"version":1', '"version":2'), of, listed],
  ['no JSON', '{', of, listed],
])('a walk of %s is not resumed', (_, text, ...asked) => {
  holding(text);
  expect(storedWalk(...asked)).toEqual([]);
});
