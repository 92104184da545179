import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf, withOptions } from './address.ts';
import { withoutTrailingText } from './trailing-text.ts';
import { readPasted } from './pasted.ts';

const site = 'https://h.example/';
/** The address as a browser holds it. */
const opened = (hash) => new URL(site + hash).href;

const links = [
  '#/share/s1',
  '#/share/s1/',
  '#/share/s1/vuls/v%2F1',
  '#/share/s1/compare',
  '#/share/s1?lang=zh-CN',
  '#/share/s1?severity=critical,high',
];
const withCode = [
  '，提取码：k7Qp',
  '提取码k7Qp',
  '（密码：k7Qp）',
  ' Code: k7Qp',
  ',code:k7Qp',
  '.Code:k7Qp',
  '). The extraction code is k7Qp',
  '?提取码=k7Qp',
  '，提取码：k7Qp，详见https://wiki.example/a/',
];

test.each([...withCode, '.', ')', ').', '。', '，请查收', '>', '**', '!', ' k7Qp', '__;Iw!!a$'])(
  '%j is cut off the end of an opened link',
  (glued) => {
    for (const link of links.filter((each) => !/\/$|compare$/.test(each) || glued[0] !== '_'))
      expect(withoutTrailingText(opened(link + glued))).toMatchObject({
        link: site + link,
        trailingText: { text: glued },
      });
  },
);

test.each(withCode)('%j gives its code when the link is copied from a browser', (glued) => {
  for (const link of [...links, '#/share/s1?q=orders']) {
    const { target, options, best } = readPasted(opened(link + glued));
    expect([link, target.shareId, best]).toEqual([link, 's1', 'k7Qp']);
    expect(JSON.stringify([target, options])).not.toContain('k7Qp');
  }
});

test.each([
  ['#/share/s1%2C%20code%3A%20k7Qp', '#/share/s1'],
  ['#/share/s1%25EF%25BC%258C%25E5%25AF%2586%25E7%25A0%2581k7Qp', '#/share/s1'],
  ['#/share/s1/vuls/v1%3Fcode%3Dk7Qp', '#/share/s1/vuls/v1?code=k7Qp'],
  ['#%2Fshare%2Fs1%3Fcode%3Dk7Qp', '#/share/s1?code=k7Qp'],
  ['#/share/提取码：k7Qp', '#/share/'],
  ['#/share/s1+Code:+k7Qp', '#/share/s1'],
  ['#/share/s1&code=k7Qp', '#/share/s1?code=k7Qp'],
  ['#/share/s1?code=k7Qp).', '#/share/s1?code=k7Qp'],
  ['#/share/s1?q=订单，提取码：k7Qp', '#/share/s1?q=订单'],
  ['#/share/报告，提取码：k7Qp', '#/share/报告'],
])('the code in %s is no part of an id or a filter', (hash, link) =>
  expect(withoutTrailingText(opened(hash)).link).toBe(opened(link)),
);

test.each([
  '#/',
  '#/share/报告',
  '#/share/v1.2_a-',
  '#/share/v1%2e',
  '#/share/f(x)./',
  '#/share/a b/vuls/v1',
  '#/share/a.?code=k7Qp',
  '#/share/s1?code=P@ss(9!',
  '#/share/s1?q=100%',
  '#/share/s1?q=status+code%3A500.',
  '#/share/s1?q=弱密码123456&category=跨站脚本（反射型）',
  '#/share/s1?marks=a.b-_&flag&x=',
  '#/share/s1?q=提取码+admin+密码123&category=验证码绕过',
  '#/share/s1/unknown',
  '#/share/s1/exploit-chains/c1?step=2&fixed=1,3',
  '#/share/(a)',
])('%s is left as it is', (hash) =>
  expect(withoutTrailingText(opened(hash))).toEqual({ link: opened(hash), trailingText: null }),
);

test('nothing is cut off an address that the viewer writes', () => {
  const any = fc.oneof(
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.string({ minLength: 1 }),
    fc.constantFrom('v1.', 'SQL 注入 (2)', 'a b1c2'),
  );
  const vulId = fc.oneof(any, fc.constantFrom('/login?code=1', 'Weak password: admin1'));
  const kind = fc.constantFrom('share', 'finding', 'chain', 'compare');
  fc.assert(
    fc.property(fc.record({ kind, shareId: any, vulId }), fc.option(any), (route, q) => {
      const address = opened(withOptions(hashOf(route), { q }));
      expect(withoutTrailingText(address)).toEqual({ link: address, trailingText: null });
    }),
    { seed: 1, numRuns: 2000 },
  );
});
