import { describe, expect, test } from 'vitest';
import { defaults } from '../config/settings.ts';
import { limits } from '../model/limits.ts';
import { isAllClear } from '../model/share.ts';
import { AnswerReader } from './answer-reader.ts';

function outcome(kind, status, body, { code = null, token = null, type, ...config } = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const headers = new Headers(type && { 'content-type': type });
  const settings = { ...defaults, ...config };
  const secrets = { code, token, codeField: settings.codeField };
  return new AnswerReader({ status, text, headers }, kind, settings, secrets);
}
const share = (...given) => outcome('share', ...given).share();
const finding = (...given) => outcome('finding', ...given).finding('v1');
const one = { vulId: 'v1', category: 'SQL Injection', severity: 'high' };

test.each([
  ['{"surprise":[1]}', 'unknown-shape'],
  ['<!doctype html><form>Sign in</form>', 'html'],
  ['', 'empty'],
  ['{"vuls":[', 'cut-off'],
  ['OK', 'not-json'],
  ['null', 'unknown-shape'],
  ['{"code":0,"data":null}', 'unknown-shape'],
])('%j could not be read', (text, cause) => {
  expect(share(200, text).failure).toMatchObject({ kind: 'unreadable', cause });
});

test('an empty list is an all-clear, also after a byte-order mark', () => {
  expect(isAllClear(share(200, '\ufeff{"title":"T","vuls":[]}').value.share)).toBe(true);
});

describe('refusals', () => {
  test("a 200 that says it failed keeps the service's words", () => {
    expect(share(200, { success: false, message: 'share expired' }).failure).toMatchObject({
      kind: 'expired',
      said: { status: 200, message: 'share expired' },
    });
  });

  test('an error code follows `errorCodes`', () => {
    const body = { data: { errCode: 1010 } };
    expect(share(500, body).failure).toMatchObject({
      kind: 'service-error',
      said: { code: '1010' },
    });
    const errorCodes = { 1010: 'code-required' };
    expect(share(500, body, { errorCodes }).failure.kind).toBe('code-required');
    expect(share(500, body, { errorCodes, code: 'k7Qp' }).failure.kind).toBe('wrong-code');
  });

  test('`errorCodes` also takes an HTTP status, and no inherited name', () => {
    expect(share(423, '', { errorCodes: { 423: 'code-required' } }).failure.kind).toBe(
      'code-required',
    );
    expect(share(500, { code: 'constructor' }).failure.kind).toBe('service-error');
  });

  test('a flag asks for the code under the title', () => {
    const { failure } = share(200, { title: 'T', needExtractionCode: true });
    expect(failure).toMatchObject({ kind: 'code-required', title: 'T' });
  });

  test.each([
    [400, {}, 'code-required'],
    [401, '', 'code-required'],
    [403, { message: 'Forbidden' }, 'code-required'],
    [403, { code: 'SHARE_EXPIRED' }, 'expired'],
    [403, { message: '分享不存在' }, 'not-found'],
    [401, { message: 'token expired' }, 'code-required'],
    [404, '<h1>Not Found</h1>', 'not-found'],
    [410, {}, 'expired'],
    [418, {}, 'refused'],
    [500, { message: '提取码错误' }, 'code-required'],
    [502, { message: 'certificate expired' }, 'service-error'],
    [200, { code: 404, data: null }, 'not-found'],
    [200, { title: 'T', status: 'EXPIRED', vuls: [] }, 'expired'],
    [200, { title: 'T', status: 'LOCKED', vuls: [] }, 'code-required'],
    [200, { title: 'T', hasPassword: true, vulIds: ['v1'] }, 'code-required'],
    [200, { errCode: 7, vuls: [] }, 'service-error'],
    [200, { status: 'running', vuls: [] }, 'service-error'],
  ])('%i with %j is %s', (status, body, kind) => {
    expect(share(status, body).failure.kind).toBe(kind);
  });

  test('a locked stub is no all-clear after a code was sent', () => {
    const stub = { title: 'T', needExtractionCode: true, vuls: [] };
    expect(isAllClear(share(200, stub, { code: 'k7Qp' }).value.share)).toBe(false);
    expect(share(200, { ...stub, total: 3 }, { code: 'k7Qp' }).failure.kind).toBe('wrong-code');
  });

  test('only the service decides that a share has expired', () => {
    expect(share(200, { expiresAt: '2001-01-01T00:00:00Z', vuls: [one] }).ok).toBe(true);
  });
});

describe('a detail', () => {
  test.each([
    one,
    { ...one, errCode: 3, errDetail: 'PoC timed out' },
    { ...one, success: false },
    { vulId: 'v1', purchaseStatus: 'UNPURCHASED' },
    { vulId: 'v1', unheardOf: 'x' },
  ])('is read from %j', (body) => expect(finding(200, body).ok).toBe(true));

  test.each([
    {},
    { vulId: 'v1' },
    { id: 'request-9', took: 3 },
    { id: 'v1', message: 'Not allowed' },
    { vulId: 'v1', needExtractionCode: true },
    { code: 0, data: null },
  ])('is not read from %j', (body) => expect(finding(200, body).ok).toBe(false));

  test('of a chain may be a markdown document', () => {
    const read = (type) => outcome('chain', 200, '# Chain', { type }).record(() => true);
    expect([read('text/markdown').value.body, read('text/plain').ok]).toEqual(['# Chain', false]);
  });
});

describe('an echoed code', () => {
  const code = 'k7Qp';

  test.each([
    { extractionCode: code, vuls: [one] },
    { code, vuls: [one] },
    { code: 0, message: `opened with ${code}`, data: { Extraction_Code: code, vuls: [one] } },
    { data: JSON.stringify({ extractionCode: code, vuls: [one] }) },
    { request: { body: JSON.stringify({ password: code }) }, vuls: [one] },
    { shareUrl: `https://a.example/s?code=${code}`, vuls: [one] },
    { warnings: [`${code} expires soon`], accessCode: [code], vuls: [one] },
    { vuls: [{ ...one, extractionCode: code, shareLink: `/s?pwd=${code}` }] },
    { unlockWord: code, vuls: [one] },
  ])('is gone from %j', (body) => {
    const { value } = share(200, body, { code, codeField: 'unlockWord' });
    expect(value.share.rows).toHaveLength(1);
    expect(value.reply.removed).not.toEqual([]);
    expect(JSON.stringify(value)).not.toContain(code);
  });

  test.each([
    [403, { message: 'a&b/"c is wrong' }],
    [403, { errors: [{ detail: `${encodeURIComponent('a&b/"c')} is wrong` }] }],
    [400, 'bad value a&b/"c'],
    [200, '<p>a&b/"c</p>'],
    [200, { surprise: { deep: 'a&b/"c' } }],
  ])('is gone from the failure of %i %j', (status, body) => {
    const { failure } = share(status, body, { code: 'a&b/"c' });
    expect(JSON.stringify(failure)).toContain('•••');
    expect(JSON.stringify(failure)).not.toMatch(/a(&|%26)b/);
  });

  test('is dropped when the service sends it unasked, as is an echoed token', () => {
    const body = { extractionCode: code, authorization: 'Bearer t.o.k', vuls: [one] };
    expect(share(200, body, { token: 't.o.k' }).value.reply.body).toEqual({ vuls: [one] });
  });

  test("is never taken out of a finding's text", () => {
    const evidence = {
      message: 'PIN 1234',
      url: '/login?pin=1234',
      password: '1234',
      pocScript: '1234',
      request: { code: '1234', message: '1234' },
    };
    const texts = [
      { ...one, ...evidence },
      { id: 'v1', title: 'T', ...evidence },
    ].map((record) => JSON.stringify(record, null, 1));
    for (const text of texts) {
      expect(finding(200, text, { code: '1234' }).value.text).toBe(text);
      expect(share(200, `{"data":[${text}]}`, { code: '1234' }).value.reply.removed).toEqual([]);
    }
  });
});

describe('limits', () => {
  const nested = (depth) => `{"title":"T","vuls":[],"x":${'['.repeat(depth)}${']'.repeat(depth)}}`;

  test('nesting 200 deep is read, and far more is refused by name', () => {
    expect(share(200, nested(200)).ok).toBe(true);
    expect(share(200, nested(100_000)).failure).toEqual({ kind: 'too-large', limit: 'depth' });
  });

  test('100,000 findings are read, and more than the limit refused by name', () => {
    const vulIds = (length) => ({ vulIds: Array.from({ length }, (_, index) => index + 1) });
    expect(share(200, vulIds(100_000)).value.share.rows).toHaveLength(100_000);
    expect(share(200, vulIds(limits.findings + 1)).failure).toEqual({
      kind: 'too-large',
      limit: 'findings',
    });
  });
});
