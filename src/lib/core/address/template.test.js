import { expect, test } from 'vitest';
import { fillTemplate, unknownPlaceholders } from './template.ts';

const values = { share: 's 1/a', finding: 'v(1)', chain: '' };

test.each([
  ['/r/{share}/{finding}', '/r/s%201%2Fa/v%281%29'],
  ['/r/%7Bshare%7D/%7bFindingId%7d', '/r/s%201%2Fa/v%281%29'],
  ['/r?c={chain}&f={finding}&empty=', '/r?f=v%281%29&empty='],
  ['/r?c={chain}#top', '/r#top'],
  ['/?tab=1#/r/${share_id}?c={chain}', '/?tab=1#/r/s%201%2Fa'],
  ['/r/{other}', '/r/{other}'],
])('%s is filled in as %s', (template, filled) => {
  expect(fillTemplate(template, values)).toBe(filled);
});

test('a value is never read as a placeholder', () => {
  expect(fillTemplate('/{share}/{finding}', { share: '{finding}', finding: '$&' })).toBe(
    '/%7Bfinding%7D/%24%26',
  );
});

test('names what it can’t fill in', () => {
  expect(unknownPlaceholders('/{shareId}/%7Bvul%7D/{id}', ['share'])).toEqual(['{vul}', '{id}']);
});
