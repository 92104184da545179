import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queryOf, withOptions } from './address.ts';
import { idsIn, idsOption } from './ids.ts';
import { readPasted } from './pasted.ts';

test('any ids come back from their link, opened or pasted in a sentence', () => {
  const id = fc.oneof(
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.constantFrom('VUL-1', '~3', 'a,b', '50%', 'v1.'),
  );
  const property = fc.property(fc.uniqueArray(id, { minLength: 1 }), (ids) => {
    const hash = `#/share/s?${idsOption(ids)}`;
    expect(idsIn(queryOf(hash))).toEqual(ids);
    const { options } = readPasted(`See https://viewer.example/${hash}, please.`);
    expect(idsIn(queryOf(withOptions('#/share/s', options)))).toEqual(ids);
  });
  fc.assert(property, { seed: 14, numRuns: 300 });
});

test('ids may be typed with spaces, twice, or in several options', () => {
  expect(idsIn(new URLSearchParams('ids=a, b,,a&ids=c'))).toEqual(['a', 'b', 'c']);
});
