import { expect, test } from 'vitest';
import { hashOf, routeOf, withOptions, withoutCode } from './address.ts';

test.each([
  ['#/share/s?code=k7Qp', '#/share/s', 'k7Qp'],
  ['#/share/s?q=a&PWD=a+b%26&lang=en', '#/share/s?q=a&lang=en', 'a+b&'],
  ['?code=k7Qp&from=mail#/share/s', '?from=mail#/share/s', 'k7Qp'],
  ['#/share/s?code=&code=k7Qp', '#/share/s', 'k7Qp'],
  ['#/share/s?extractionCode=k7Qp', '#/share/s', 'k7Qp'],
  ['#/share/s?', '#/share/s', null],
  ['#/share/100%?q=%E4%B8%AD&x=%E4', '#/share/100%25?q=%E4%B8%AD&x=%25E4', null],
])('splits the code from %s', (given, address, code) => {
  const site = 'https://h.example/a/';
  expect(withoutCode(site + given)).toEqual({ address: site + address, code });
});

test.each([
  [{ kind: 'share', shareId: '50% & more', saved: false }, '#/share/50%25%20%26%20more/'],
  [
    { kind: 'finding', shareId: 's', vulId: 'a/b?c#', saved: false },
    '#/share/s/vuls/a%2Fb%3Fc%23/',
  ],
  [
    { kind: 'chain', shareId: 'vuls', vulId: 'compare', saved: true },
    '#/saved/vuls/exploit-chains/compare',
  ],
  [
    { kind: 'finding', shareId: 's', vulId: 'a\ud800', saved: false },
    '#/share/s/vuls/a%EF%BF%BDd800/',
  ],
  [{ kind: 'compare', shareId: 's', saved: false }, '#/share/s/compare'],
])('%j and its address lead to each other', (route, hash) => {
  expect(hashOf(route)).toBe(hash);
  expect(routeOf(`${hash}?q=/vuls/x`)).toEqual(route);
});

test.each(['', '#/', '#/share/', '#/shares/s', '#/?q=/share/s'])('%j is in no share', (hash) =>
  expect(routeOf(hash)).toBeNull(),
);

test('options are set, removed and carried to another page', () => {
  const changes = { severity: ['high', 'low'], step: null, q: '' };
  expect(withOptions('#/share/s?q=a&step=2&lang=en', changes)).toBe(
    '#/share/s?lang=en&severity=high,low',
  );
  expect(withOptions('#/share/s/vuls/v', {}, '#/share/s?q=a')).toBe('#/share/s/vuls/v?q=a');
  expect(withOptions('', { lang: null })).toBe('#/');
});
