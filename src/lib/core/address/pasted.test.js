import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pathOf } from '../service/operations.ts';
import { forPasting } from './address.ts';
import { readCodeField, readPasted } from './pasted.ts';

const share = { kind: 'share', shareId: 's1' };

describe('a pasted text', () => {
  test.each([
    ['s1', null],
    ['  s1\n', null],
    ['s1 提取码：k7Qp', 'k7Qp'],
    ['https://h.example/#/share/s1', null],
    ['See https://h.example/share/s1.', null],
    ['<https://h.example/share/s1/>', null],
    ['[the report](https://h.example/#/share/s1), password: `k7Qp`', 'k7Qp'],
    ['https://h.example/share/#/share/s1?lang=en&amp;pwd=k7Qp', 'k7Qp'],
    ['https://h.example/assess/api/v1/shares/public/s1', null],
    ['https://mail.example/safe?url=https%3A%2F%2Fh.example%2F%23%2Fshare%2Fs1&data=1', null],
    ['Link: https://h.example/#/share/s1 Code: k7Qp', 'k7Qp'],
    ['链接：https://h.example/share/s1 提取码：k7Qp', 'k7Qp'],
    ['链接：https://h.example/share/s1提取码：ｋ７Ｑｐ，请查收', 'k7Qp'],
    ['The code is k7Qp.\r\nhttps://h.example/share/s1', 'k7Qp'],
    ['Our code review: https://h.example/share/s1', null],
  ])('%j', (text, code) => expect(readPasted(text)).toEqual({ target: share, code }));

  test.each(['', 'two words', 'https://h.example/', '..', `${'x '.repeat(20_000)}/share/s1`])(
    'names no share: %#',
    (text) => expect(readPasted(text).target).toBeNull(),
  );

  test('gives back the place of any link that the viewer writes', () => {
    const id = fc
      .string({ unit: 'grapheme', minLength: 1 })
      .filter((text) => !/^\.\.?$/.test(text));
    fc.assert(
      fc.property(id, id, fc.constantFrom('finding', 'chain'), (shareId, vulId, kind) => {
        const target = { kind, shareId, vulId };
        expect(
          readPasted(`https://h.example/#/share/${forPasting(pathOf(target))}`).target,
        ).toEqual(target);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('never makes the reader throw, or gives an id that no request can hold', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom(
        '#/share/',
        '/vuls/',
        '%',
        '%E4',
        '?code=',
        'Code: ',
        '提取码',
        '\ud800',
        '..',
        'https://',
      ),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        for (const { target } of [readPasted, readCodeField].map((read) => read(pieces.join(''))))
          expect(target && pathOf(target)).not.toBe('');
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test.each([
  [' k7Qp ', 'k7Qp'],
  ['code=1', 'code=1'],
  ['two words', 'two words'],
  ['Code: k7Qp', 'k7Qp'],
  ['提取码k7Qp', 'k7Qp'],
  ['\u200b', null],
])('the code field reads %j', (typed, code) =>
  expect(readCodeField(typed)).toEqual({ target: null, code }),
);
