import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortIdsAmong } from './short-ids.ts';

test.each([
  [
    ['v1', '123456789012'],
    ['v1', '123456789012'],
  ],
  [
    ['1234567890123', 'f'.repeat(64)],
    ['12345678', 'ffffffff'],
  ],
  [
    ['finding-000101', 'finding-000200'],
    ['finding-0001', 'finding-0002'],
  ],
  [
    ['abcdefgh', 'abcdefghijklmn'],
    ['abcdefgh', 'abcdefghi'],
  ],
  [
    ['😀'.repeat(12), '😎'.repeat(13)],
    ['😀'.repeat(12), '😎'.repeat(8)],
  ],
])('%j are called %j', (ids, expected) => {
  const shorten = shortIdsAmong(() => ids);
  expect(ids.map(shorten)).toEqual(expected);
});

test('each is the shortest start, of 8 or more, that no other id has', () => {
  const id = fc
    .array(fc.constantFrom('aaaa', 'aaaa', 'a', 'b', '😀', '😎'), { minLength: 1 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.uniqueArray(id), (ids) => {
      const shorten = shortIdsAmong(() => ids);
      for (const one of ids) {
        const starts = [...one].map((_, at, all) => all.slice(0, at + 1).join(''));
        const isOwn = (start) => ids.every((other) => other === one || !other.startsWith(start));
        const expected = starts.length <= 12 ? one : (starts.slice(7).find(isOwn) ?? one);
        expect(shorten(one)).toBe(expected);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
