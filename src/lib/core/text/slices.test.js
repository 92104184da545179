import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineSlicesOf } from './slices.ts';

test('pieces end with their lines where they can', () => {
  expect([...lineSlicesOf('ab\ncd\nefghijk\nl', 6)]).toEqual(['ab\ncd\n', 'efghij', 'k\nl']);
});

test('the pieces are the text, and split no character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '😀') });
  fc.assert(
    fc.property(text, fc.integer({ min: 2, max: 6 }), (whole, most) => {
      const pieces = [...lineSlicesOf(whole, most)];
      expect(pieces.join('')).toBe(whole);
      expect(pieces.filter((piece) => piece.length > most || !piece.isWellFormed())).toEqual([]);
    }),
    { seed: 16 },
  );
});
