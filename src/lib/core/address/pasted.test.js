import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { casesOf } from '../../../../tests/support/answers.js';
import { pathOf } from '../service/operations.ts';
import { forPasting } from './address.ts';
import { readCodeField, readPasted } from './pasted.ts';

const link = 'https://h.example/#/share/s1';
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
    [`The review of your code is done. Link: ${link} Code: k7Qp`, 'k7Qp'],
    [`The admin password is hardcoded, see ${link} Extraction code: k7Qp`, 'k7Qp'],
    [`发现弱密码漏洞。链接：${link} 提取码：k7Qp`, 'k7Qp'],
    [`${link} 提取码：k7Qp（7天内有效）`, 'k7Qp'],
    [`${link} the code is k7Qp!`, 'k7Qp'],
    [`${link} has it all, code: k7Qp`, 'k7Qp'],
    [`${link} use extraction code k7Qp`, 'k7Qp'],
    [`${link} Extraction code (case-sensitive): k7Qp`, 'k7Qp'],
    [`Password: hunter2\n${link}\nExtraction code: k7Qp`, 'k7Qp'],
    [`${link} Code: k7Qp\nCall: https://meet.example/j/1 Passcode: 998877`, 'k7Qp'],
    ['https://h.example/?code=k7Qp#/share/s1', 'k7Qp'],
    [`${link} Extraction code: will follow by SMS`, null],
    [`The password is admin123, of all things. ${link}`, null],
    [`报告在这里${link}请查收`, null],
    [`<${link}|report>`, null],
  ])('%j', (text, code) => expect(readPasted(text)).toMatchObject({ target: share, code }));

  test.each([
    [`${link} Code: k7Qp Code: m2Rs`, ['k7Qp', 'm2Rs']],
    [`${link}?code=k7Qp 提取码：m2Rs`, ['k7Qp', 'm2Rs']],
    [`${link} Password: P@ss9!`, ['P@ss9', 'P@ss9!']],
    [`${link} k7Qp`, ['k7Qp']],
  ])('%j leaves the choice to the reader', (text, candidates) =>
    expect(readPasted(text)).toMatchObject({ code: null, candidates }),
  );

  test.each([
    [`See ${link}?severity=high&q=orders.`, { severity: 'high', q: 'orders' }],
    [
      `${link}?severity=critical,high&code=k7Qp&q=a+b请查收`,
      { severity: 'critical,high', q: 'a b' },
    ],
    [`${link}?q=订单&extractionCode=k7Qp，谢谢`, { q: '订单' }],
  ])('%j keeps its filter, and no code in it', (text, options) =>
    expect(readPasted(text).options).toEqual(options),
  );

  test.each(casesOf('messages'))(
    'as people write it gives no wrong code: %#',
    ({ text, shareId, code }) => {
      const read = readPasted(text);
      expect(read.target.shareId).toBe(shareId);
      if (read.code !== null || code === null) expect(read.code).toBe(code);
      else expect(read.candidates).toContain(code);
    },
  );

  test('as people write it is mostly opened without a question', () => {
    const asked = casesOf('messages').filter(({ text, code }) => readPasted(text).code !== code);
    expect(asked.length).toBeLessThanOrEqual(14);
  });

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
  ['提取码：k7Qp（7天内有效）', 'k7Qp'],
  ['the code is k7Qp!', 'k7Qp'],
  ['use extraction code k7Qp', 'k7Qp'],
  ['Extraction code (case-sensitive): k7Qp', 'k7Qp'],
  ['Code: k7Qp or code: m2Rs', null],
  ['芝麻开门', '芝麻开门'],
  ['提取码：芝麻开门', '芝麻开门'],
  ['Code: a7', 'a7'],
])('the code field reads %j', (typed, code) =>
  expect(readCodeField(typed)).toMatchObject({ target: null, code }),
);
