import { expect, test } from 'vitest';
import { checkConfig } from '../lib/core/config/parse.ts';
import { warningsAbout } from './config-warnings.ts';

const warnings = (given) => warningsAbout(checkConfig(given).config);

test.each([
  [undefined, 'https://a.example', true],
  [['*'], 'https://a.example', true],
  [['self', 'https://A.example:443/'], 'https://a.example', true],
  [['https://*.a.example'], 'https://x.y.a.example', true],
  [['http://a.example'], 'https://a.example', true],
  [['https://*.a.example'], 'https://a.example', false],
  [['https://a.example'], 'https://a.example:8443', false],
  [['https://a.example'], 'http://a.example', false],
  [['none'], 'https://a.example', false],
  [[], 'https://a.example', false],
])('the ancestors %j admit %s: %j', (frameAncestors, origin, isAdmitted) => {
  expect(warnings({ frameAncestors, embedOrigins: [origin] })).toHaveLength(isAdmitted ? 0 : 1);
});

test.each(['{shareId}', '{shareid}', '{share_id}', '{share}'])('%s needs no warning', (name) => {
  expect(warnings({ consoleUrl: `https://a.example/${name}` })).toEqual([]);
});
