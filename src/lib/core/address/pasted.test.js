import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { casesOf } from '../../../../tests/support/answers.js';
import { pathOf } from '../service/operations.ts';
import { escapedForPasting } from './address.ts';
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

  test.each([
    `${link}\n[10:33] Security team: code is k7Qp`,
    `${link} Code: k7Qp\nThe worst is in the password reset flow of oauth2.`,
    `Security team: Code: k7Qp ${link} See the password reset flow.`,
    `${link} 验证码：k7Qp`,
    `${link} 暗号：k7Qp`,
    `${link} k7Qp`,
    `The admin password is hunter2. ${link} Team chat: code is k7Qp`,
    `${link} The old code m2Rs is void, take k7Qp`,
  ])('%j has one likeliest code', (text) => expect(readPasted(text).best).toBe('k7Qp'));

  test.each([
    `${link} Code: k7Qp Code: m2Rs`,
    `${link} k7Qp m2Rs`,
    `${link} The old code: m2Rs`,
    `${link} Code: m2Rs. Sorry, typo: k7Qp`,
  ])('%j has none', (text) => expect(readPasted(text).best).toBeNull());

  test.each([
    ['https://drive.example/share/x and https://h.example/r/share/s1', []],
    ['https://other.example/#/share/x and https://H.example/r/index.html?a=1#/share/s1', []],
    ['https://h.example/#/share/x and 链接:h.example/r/#/share/s1', []],
    ['https://drive.example/share/x and https://other.example/#/share/s1', []],
    ['https://h.example/r/#/share/s1 and https://h.example/r/#/share/s1/vuls/v1', []],
    ['https://h.example/r/share/s1 and https://h.example/r/#/share/s2', ['s1', 's2']],
    ['https://a.example/#/share/s1 and https://b.example/#/share/s2', ['s1', 's2']],
  ])('in %j this viewer’s link wins, and equals are a choice', (text, ids) => {
    const { target, choices } = readPasted(text, new URL('https://h.example/r/'));
    expect([target, choices.map((each) => each.target.shareId)]).toEqual([share, ids]);
  });

  test('with several progress links of one report gives all their marks, each once', () => {
    const links = ['', '?marks=1ab', '?marks=1cd', '?marks=1ab'].map((query) => link + query);
    expect(readPasted(links.join('\n'))).toMatchObject({
      options: { marks: '1ab,1cd' },
      choices: [],
    });
  });

  test('with several links gives each its own code', () => {
    const text = `${link} Code: k7Qp\nhttps://b.example/#/share/s2 Code: m2Rs`;
    expect(readPasted(text).choices).toMatchObject([
      { host: 'h.example', code: 'k7Qp' },
      { host: 'b.example', code: 'm2Rs' },
    ]);
  });

  test.each(['/share/a', '/share/%20', 'https://a/__', 'https://a?u=', '/share/s?a=,', '，'])(
    'of the greatest length, made of %j, is read at once',
    (piece) => {
      const began = performance.now();
      readPasted(`https://h.example/#/share/s${piece.repeat(19_900 / piece.length)}`);
      expect(performance.now() - began).toBeLessThan(2000);
    },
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
          readPasted(`https://h.example/#/share/${escapedForPasting(pathOf(target))}`).target,
        ).toEqual(target);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('keeps the last mark of an id that a slash closes', () =>
    expect(readPasted('https://h.example/#/share/s./vuls/v./.').target).toMatchObject({
      shareId: 's.',
      vulId: 'v.',
    }));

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
  ['验证码：k7Qp', 'k7Qp'],
])('the code field reads %j', (typed, code) =>
  expect(readCodeField(typed)).toMatchObject({ target: null, code }),
);
