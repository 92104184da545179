import { describe, expect, test } from 'vitest';
import { finding, readerOf, share } from '../../../../tests/support/answers.js';
import { limits } from '../problems/limits.ts';
import { isAllClear } from '../model/share.ts';

const one = { vulId: 'v1', category: 'SQL Injection', severity: 'high' };

test.each([
  ['{"surprise":[1]}', 'unknown-shape'],
  ['<!doctype html><form>Sign in</form>', 'html'],
  ['', 'empty'],
  ['{"vuls":[', 'cut-off'],
  ['OK', 'not-json'],
  ['null', 'unknown-shape'],
  ['{"code":0,"data":null}', 'unknown-shape'],
])('%j could not be read', async (text, cause) => {
  expect((await share(200, text)).failure).toMatchObject({ kind: 'unreadable', cause });
});

test('an empty list is an all-clear, also after a byte-order mark', async () => {
  expect(isAllClear((await share(200, '\ufeff{"title":"T","vuls":[]}')).value.share)).toBe(true);
});

describe('a detail', () => {
  test.each([
    one,
    { ...one, errCode: 3, errDetail: 'PoC timed out' },
    { ...one, success: false },
    { vulId: 'v1', purchaseStatus: 'UNPURCHASED' },
    { vulId: 'v1', unheardOf: 'x' },
  ])('is read from %j', async (body) => expect((await finding(200, body)).ok).toBe(true));

  test.each([
    {},
    { vulId: 'v1' },
    { id: 'request-9', took: 3 },
    { id: 'v1', message: 'Not allowed' },
    { vulId: 'v1', needExtractionCode: true },
    { code: 0, data: null },
  ])('is not read from %j', async (body) => expect((await finding(200, body)).ok).toBe(false));

  test('of a chain may be a markdown document', async () => {
    const read = (type) => readerOf('chain', 200, '# Chain', { type }).record(() => true);
    expect([(await read('text/markdown')).value.body, (await read('text/plain')).ok]).toEqual([
      '# Chain',
      false,
    ]);
  });
});

describe('limits', () => {
  const nested = (depth) => `{"title":"T","vuls":[],"x":${'['.repeat(depth)}${']'.repeat(depth)}}`;

  test('nesting 200 deep is read, and far more is refused by name', async () => {
    expect((await share(200, nested(200))).ok).toBe(true);
    expect((await share(200, nested(100_000))).failure).toEqual({
      kind: 'too-large',
      limit: 'depth',
    });
  });

  test('100,000 findings are read, and more than the limit refused by name', async () => {
    const vulIds = (length) => ({ vulIds: Array.from({ length }, (_, index) => index + 1) });
    expect((await share(200, vulIds(100_000))).value.share.rows).toHaveLength(100_000);
    expect((await share(200, vulIds(limits.findings + 1))).failure).toEqual({
      kind: 'too-large',
      limit: 'findings',
    });
  });
});
