import { expect, test } from 'vitest';
import { checkKey } from './publishable-key.ts';

const keyFor = (text) => `pk_live_${btoa(text)}`;

test.each(['clerk.shop.example', '127.0.0.1:8443'])('a key names the host %s', (host) => {
  const key = keyFor(`${host}$`).replace(/=+$/, '');
  expect(checkKey(` ${key}\n`, `https://${host}`)).toEqual({ key, origin: `https://${host}` });
});

test.each([
  'u@a.test$',
  'a.test/x$',
  'a.test',
  'a.test$$',
  'a.test?$',
  'a.test\\b.test$',
  'a.test:99999$',
  '$',
])('a key that holds %j is malformed', (text) =>
  expect(checkKey(keyFor(text))).toEqual({ problem: 'malformed' }),
);

test.each([
  ['', 'missing'],
  ['pk_live_!', 'malformed'],
  ['sk_oops', 'secret'],
  [keyFor('b.test$'), 'other-origin'],
])('%j is refused as %s', (key, problem) =>
  expect(checkKey(key, 'https://a.test')).toEqual({ problem }),
);
