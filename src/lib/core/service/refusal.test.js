import { describe, expect, test } from 'vitest';
import { casesOf, finding, share } from '../../../../tests/support/answers.js';
import { isAllClear } from '../model/share.ts';

const one = { vulId: 'v1', category: 'SQL Injection', severity: 'high' };

test("a 200 that says it failed keeps the service's words", async () => {
  expect((await share(200, { success: false, message: 'share expired' })).failure).toMatchObject({
    kind: 'expired',
    said: { status: 200, message: 'share expired' },
  });
});

test.each([
  [500, { data: { errCode: 2010 } }, 2010],
  [200, { errCode: 2010, vuls: [] }, 2010],
  [200, { code: 20000, data: { vuls: [one] } }, 20000],
  [200, { code: 201 }, 201],
  [403, { errCode: 7, code: 0, message: 'The token has expired' }, 0],
  [401, { message: 'The token has expired' }, 401],
  [429, { errCode: 2010 }, 2010],
  [429, {}, 429],
])('Q7: the operator’s entry wins over %s %j', async (status, body, listed) => {
  const errorCodes = { [listed]: 'code-required' };
  expect((await share(status, body, { errorCodes })).failure?.kind).toBe('code-required');
  expect((await share(status, body, { errorCodes, code: 'k7Qp' })).failure.kind).toBe('wrong-code');
});

test('Q7: with no entry, a number that only looks like success is a refusal', async () => {
  for (const errCode of [2010, 2000, 20100])
    expect((await share(500, { data: { errCode } })).failure).toMatchObject({
      kind: 'code-required',
      said: { code: String(errCode) },
    });
  expect((await share(200, { errCode: 2010, vuls: [] })).ok).toBe(false);
  expect(isAllClear((await share(200, { code: 20000, vuls: [] })).value.share)).toBe(true);
});

test('an error code follows `errorCodes`', async () => {
  const body = { data: { errCode: 1010 } };
  expect((await share(500, body)).failure).toMatchObject({
    kind: 'code-required',
    guessed: true,
    said: { code: '1010' },
  });
  const errorCodes = { 1010: 'code-required' };
  expect((await share(500, body, { errorCodes })).failure.kind).toBe('code-required');
  expect((await share(500, body, { errorCodes, code: 'k7Qp' })).failure.kind).toBe('wrong-code');
});

test('a 500 with only a number of the service’s own may be about the code', async () => {
  for (const body of [{ data: { errCode: 1010 } }, { errCode: 4031, errDetail: 'Access denied' }]) {
    expect((await share(500, body)).failure).toMatchObject({
      kind: 'code-required',
      guessed: true,
    });
    expect((await share(500, body, { code: 'nope' })).failure).toMatchObject({
      kind: 'wrong-code',
      guessed: true,
    });
    expect((await finding(500, body)).failure.kind).toBe('service-error');
  }
});

test.each([
  [500, {}],
  [500, { code: 500 }],
  [500, { code: 50000 }],
  [500, { code: -1 }],
  [500, { code: 'INTERNAL' }],
  [500, { errCode: 1010, errDetail: 'Out of memory' }],
  [500, { errno: 1045, message: 'Access denied for database user' }],
  [503, { data: { errCode: 1010 } }],
])('%i with %j stays an outage', async (status, body) =>
  expect((await share(status, body)).failure.kind).toBe('service-error'),
);

test('`errorCodes` also takes an HTTP status, and no inherited name', async () => {
  expect((await share(423, '', { errorCodes: { 423: 'code-required' } })).failure.kind).toBe(
    'code-required',
  );
  expect((await share(500, { code: 'constructor' })).failure.kind).toBe('service-error');
});

test('a flag asks for the code under the title', async () => {
  const { failure } = await share(200, { title: 'T', needExtractionCode: true });
  expect(failure).toMatchObject({ kind: 'code-required', title: 'T' });
});

test.each([
  [400, {}, 'code-required'],
  [401, '', 'code-required'],
  [403, { message: 'Forbidden' }, 'code-required'],
  [403, { code: 'SHARE_EXPIRED' }, 'expired'],
  [403, { message: '分享不存在' }, 'not-found'],
  [401, { message: 'token expired' }, 'code-required'],
  [404, {}, 'not-found'],
  [410, {}, 'expired'],
  [202, { data: [], total: 0 }, 'service-error'],
  [403, { message: 'Share is not expired, but extraction code is wrong' }, 'code-required'],
  [418, {}, 'service-error'],
  [500, { message: '提取码错误' }, 'code-required'],
  [502, { message: 'certificate expired' }, 'service-error'],
  [200, { code: 404, data: null }, 'not-found'],
  [200, { title: 'T', status: 'EXPIRED', vuls: [] }, 'expired'],
  [200, { title: 'T', status: 'LOCKED', vuls: [] }, 'code-required'],
  [200, { title: 'T', hasPassword: true, vulIds: ['v1'] }, 'code-required'],
  [200, { errCode: 7, vuls: [] }, 'service-error'],
  [200, { status: 'running' }, 'service-error'],
  [200, { msg: '分享已过期', data: [] }, 'expired'],
  [200, { msg: '提取码错误' }, 'code-required'],
  [200, { code: 429, msg: 'Slow down' }, 'rate-limited'],
  [403, { message: 'Too many wrong extraction code attempts' }, 'rate-limited'],
  [500, { message: 'BizException: Invalid extraction code' }, 'code-required'],
  [500, { message: 'Share with id s1 was not found' }, 'not-found'],
  [403, 'Forbidden', 'code-required'],
])('%i with %j is %s', async (status, body, kind) => {
  expect((await share(status, body)).failure.kind).toBe(kind);
});

test('a locked stub is no all-clear after a code was sent', async () => {
  const stub = { title: 'T', needExtractionCode: true, vuls: [] };
  expect(isAllClear((await share(200, stub, { code: 'k7Qp' })).value.share)).toBe(false);
  expect((await share(200, { ...stub, total: 3 }, { code: 'k7Qp' })).failure.kind).toBe(
    'wrong-code',
  );
});

test('only the service decides that a share has expired', async () => {
  expect((await share(200, { expiresAt: '2001-01-01T00:00:00Z', vuls: [one] })).ok).toBe(true);
});

test.each([
  'password authentication failed for user "app"',
  'Connection lease expired',
  'relation "vul_share" does not exist',
  'column "extraction_code" does not exist',
  "Cannot read properties of undefined (reading 'extractionCode')",
  'ERR invalid password',
  'Invalid password',
  'mount failed: share not found',
  'Share cache expired',
  '提取码校验服务超时',
])('a 500 that says %j is no verdict on the share or its code', async (message) => {
  for (const body of [message, { message }])
    for (const code of [null, 'k7Qp'])
      expect((await share(500, body, { code })).failure).toMatchObject({
        kind: 'service-error',
        said: { status: 500, message },
      });
});

test.each([
  [403, '<html><h1>Access denied</h1>Enter your password</html>'],
  [404, '<html><h1>404 Not Found</h1><hr>nginx</html>'],
  [410, '<Error><Code>ShareExpired</Code></Error>'],
])(
  'a page with the status %i is kept to be shown, and nothing is read into it',
  async (status, page) => {
    expect((await share(status, page, { code: 'k7Qp' })).failure).toMatchObject({
      kind: 'service-error',
      page,
    });
  },
);

test.each([
  [404, ''],
  [404, 'default backend - 404'],
  [403, 'RBAC: access denied'],
  [404, { message: 'no Route matched with those values' }],
  [403, { message: 'Missing Authentication Token' }],
])('%i with %j is not the service’s own status', async (status, body) => {
  expect((await share(status, body)).failure.kind).toBe('service-error');
});

test('only a status makes a guess, and words or `errorCodes` do not', async () => {
  const guessed = async (...given) => (await share(...given)).failure.guessed ?? false;
  for (const status of [400, 401, 403, 404, 410]) expect(await guessed(status, {})).toBe(true);
  expect(await guessed(403, { code: 'EXTRACTION_CODE_REQUIRED' })).toBe(false);
  expect(await guessed(403, {}, { errorCodes: { 403: 'code-required' } })).toBe(false);
});

test('`errorCodes` overrules words, and words a status', async () => {
  const body = { code: 7, message: 'The share has expired' };
  expect((await share(404, body)).failure.kind).toBe('expired');
  expect((await share(404, body, { errorCodes: { 7: 'not-found' } })).failure.kind).toBe(
    'not-found',
  );
});

test('a missing finding is no missing share', async () => {
  const body = { message: 'Finding not found' };
  expect((await finding(500, body)).failure.kind).toBe('not-found');
  expect((await share(500, body)).failure.kind).toBe('service-error');
});

describe('replies in the styles of frameworks and gateways', () => {
  const causes = {
    'code-required': 'code',
    'wrong-code': 'code',
    expired: 'expired',
    'not-found': 'gone',
    'rate-limited': 'rate-limit',
    'sign-in-required': 'sign-in',
  };
  const unsure = ['cn-too-frequent-500', 'azure-apim-quota', 'sso-page'];

  test.each(casesOf('refusals'))('$name', async ({ name, status, body, type, sentCode, cause }) => {
    const { failure } = await share(status, body, { type, code: sentCode ? 'k7Qp' : null });
    // This gateway's 404 is word for word what a service could say, so it is read as one, but as a guess.
    if (name === 'azure-apim-no-operation')
      expect(failure).toMatchObject({ kind: 'not-found', guessed: true });
    else expect(causes[failure.kind] ?? 'other').toBe(unsure.includes(name) ? 'other' : cause);
  });
});
