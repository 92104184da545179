import { expect, test } from 'vitest';
import { withoutCode } from './address.ts';

test.each([
  ['#/share/s?code=k7Qp', '#/share/s', 'k7Qp'],
  ['#/share/s?q=a&PWD=a+b%26&lang=en', '#/share/s?q=a&lang=en', 'a+b&'],
  ['?code=k7Qp&from=mail#/share/s', '?from=mail#/share/s', 'k7Qp'],
  ['#/share/s?code=&code=k7Qp', '#/share/s', 'k7Qp'],
  ['#/share/s?', '#/share/s', null],
  ['#/share/100%?q=%E4%B8%AD&x=%E4', '#/share/100%25?q=%E4%B8%AD&x=%25E4', null],
])('splits the code from %s', (given, address, code) => {
  const site = 'https://h.example/a/';
  expect(withoutCode(site + given)).toEqual({ address: site + address, code });
});
