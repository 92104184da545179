import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { defaults } from '../config/settings.ts';
import { asksForCode } from '../problems/failure.ts';
import { createClient } from './client.ts';

const one = { vulId: 'v1', category: 'SQL Injection', severity: 'high' };
const good = [200, { title: 'T', vuls: [one] }];
const open = { code: null };
const guess = { code: 'k7Qp' };
const proven = { code: 'k7Qp', proven: true };

/** `answer` returns `[status, body, headers]`, or nothing once it has taken over the response. */
async function serve(answer, { config, ...options } = {}) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const call = { method, url, body: await text(request), token: headers.authorization ?? null };
    const reply = answer({ ...call, count: seen.push(call), response });
    if (!Array.isArray(reply)) return;
    const [status, body = '', extra] = reply;
    response.writeHead(status, extra).end(typeof body === 'string' ? body : JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const settings = { ...defaults, baseUrl: `http://127.0.0.1:${server.address().port}`, ...config };
  return { seen, close, client: createClient(settings, 's/1', { backOff: [1, 1], ...options }) };
}

describe('operations', () => {
  test('use GET when open, POST with a code, and always POST for a chain', async () => {
    const { client, seen } = await serve(
      ({ url }) => (url.endsWith('s%2F1') ? good : [200, { ...one, title: 'T' }]),
      {
        config: { codeField: 'pin', apiPrefix: '/p' },
      },
    );
    for (const access of [open, guess]) {
      expect((await client.share(access)).ok).toBe(true);
      expect((await client.finding('a b', access)).ok).toBe(true);
      expect((await client.chain('c', access)).ok).toBe(true);
    }
    expect(seen.map(({ method, url, body }) => `${method} ${url} ${body}`)).toEqual([
      'GET /p/shares/public/s%2F1 ',
      'GET /p/shares/public/s%2F1/vuls/a%20b ',
      'POST /p/shares/public/s%2F1/exploit-chains/c {}',
      'POST /p/shares/public/s%2F1 {"pin":"k7Qp"}',
      'POST /p/shares/public/s%2F1/vuls/a%20b {"pin":"k7Qp"}',
      'POST /p/shares/public/s%2F1/exploit-chains/c {"pin":"k7Qp"}',
    ]);
  });

  test('ask for all 19 digits of an unquoted id', async () => {
    const { client, seen } = await serve(() => [200, '{"vuls":[{"vulId":1234567890123456789}]}']);
    await client.finding((await client.share(open)).value.share.rows[0].id, open);
    expect(seen[1].url).toMatch(/\/1234567890123456789$/);
  });

  test('refuse an id that would leave the path, and follow no redirect', async () => {
    const { client, seen } = await serve(() => [307, '', { location: '/elsewhere' }]);
    expect((await client.finding('..', open)).failure.kind).toBe('bad-id');
    expect((await client.share(guess)).failure.cause).toBe('redirect');
    expect(seen).toHaveLength(1);
  });
});

describe('faults', () => {
  const cut = ({ response }) => void response.write('{"vuls":[', () => response.destroy());
  const gateway = () => [502, '<html>Bad Gateway</html>'];

  test('a refused connection is unreachable, or offline if the browser says so', async () => {
    const { client, close } = await serve(() => good);
    close();
    expect((await client.share(open)).failure.kind).toBe('unreachable');
    vi.stubGlobal('navigator', { onLine: false });
    onTestFinished(() => void vi.unstubAllGlobals());
    expect((await client.share(open)).failure.kind).toBe('offline');
  });

  test.each([
    ['a cut-off reply', cut, { kind: 'unreadable', cause: 'cut-off' }],
    ['a 502 with HTML', gateway, { kind: 'service-error', said: { status: 502, message: null } }],
    ['a 429 with a short wait', () => [429, {}, { 'retry-after': '0' }], { kind: 'rate-limited' }],
  ])('%s is retried twice, but never with an unproven code', async (_, fault, failure) => {
    const { client, seen } = await serve((call) => (call.count === 6 ? good : fault(call)));
    expect((await client.share(open)).failure).toMatchObject(failure);
    expect(seen).toHaveLength(3);
    expect((await client.share(guess)).failure).toMatchObject(failure);
    expect(seen).toHaveLength(4);
    expect((await client.share(proven)).ok).toBe(true);
  });

  test.each([
    ['silence', () => {}],
    ['a reply that stalls', ({ response }) => void response.write('{')],
    [
      'a reply that trickles for ever',
      ({ response }) => {
        const timer = setInterval(() => response.write(' '), 10);
        response.on('close', () => clearInterval(timer));
      },
    ],
  ])('%s ends in a timeout', async (_, answer) => {
    const { client } = await serve(answer, { timeoutMs: 100 });
    expect((await client.share(open)).failure.kind).toBe('timeout');
  });

  test.each([
    ['declared', () => [200, '', { 'content-length': 2000 }]],
    ['streamed', ({ response }) => void response.write(' '.repeat(2000))],
  ])('a size past the limit, %s, is refused by name', async (_, answer) => {
    const { client } = await serve(answer, { maxBytes: 1000 });
    expect((await client.share(open)).failure).toEqual({ kind: 'too-large', limit: 'replyBytes' });
  });

  test.each([
    { 'retry-after': '3600' },
    { 'retry-after': 'Mon, 01 Jan 2001 01:00:00 GMT', date: 'Mon, 01 Jan 2001 00:00:00 GMT' },
  ])('a long %j holds back every request of the share', async (headers) => {
    const { client, seen } = await serve(() => [429, {}, headers]);
    const before = Date.now();
    const { retryAt } = (await client.share(open)).failure;
    expect(retryAt).toBeGreaterThanOrEqual(before + 3_600_000);
    expect(retryAt).toBeLessThanOrEqual(Date.now() + 3_600_000);
    expect((await client.finding('v1', open)).failure.kind).toBe('rate-limited');
    expect(seen).toHaveLength(1);
  });

  test('a 429 that names no wait is not retried', async () => {
    const { client, seen } = await serve(() => [429]);
    expect((await client.share(open)).failure).toMatchObject({
      kind: 'rate-limited',
      retryAt: null,
    });
    expect(seen).toHaveLength(1);
  });

  test('a short Retry-After is waited out', async () => {
    const { client } = await serve(({ count }) =>
      count > 1 ? good : [429, {}, { 'retry-after': '1' }],
    );
    expect((await client.share(open)).ok).toBe(true);
  });

  test.each([
    ['a request', () => {}],
    ['the pause before a retry', gateway],
  ])('cancelling ends %s', async (_, answer) => {
    const leaving = new AbortController();
    const { client, seen } = await serve(
      () => {
        setTimeout(() => leaving.abort(), 50);
        return answer();
      },
      { backOff: [600_000] },
    );
    expect((await client.share({ ...open, signal: leaving.signal })).failure.kind).toBe(
      'cancelled',
    );
    expect(seen).toHaveLength(1);
  });

  test.each([
    [403, { message: 'wrong code' }],
    [500, { data: { errCode: 1010 } }],
    [503, { data: { errCode: 1010 } }],
  ])('a code refused with %i is not sent again', async (...reply) => {
    const config = { errorCodes: { 1010: 'wrong-code' } };
    const { client, seen } = await serve(() => reply, { config });
    expect((await client.share(proven)).failure.kind).toBe('wrong-code');
    expect(seen).toHaveLength(1);
  });
});

describe("an owner's token", () => {
  async function signedIn(withToken, without) {
    const refused = vi.fn();
    const credentials = { token: async () => (refused.mock.calls.length ? null : 't0k'), refused };
    const served = await serve(({ token }) => (token ? withToken : without), { credentials });
    return { ...served, refused, tokens: () => served.seen.map(({ token }) => token) };
  }
  const badToken = [401, { message: 'invalid token' }];
  const wrongCode = [403, { message: 'wrong extraction code' }];

  test.each([open, proven])('is left out once refused, with %j', async (access) => {
    const { client, refused, tokens } = await signedIn([401], good);
    expect((await client.share(access)).ok).toBe(true);
    expect([tokens(), refused.mock.calls.length]).toEqual([['Bearer t0k', null], 1]);
  });

  test.each([
    ['the answer is the same without it', [403], [403], 'code-required'],
    ['the service asks for it', wrongCode, [401], 'code-required'],
    ['the repeat meets a fault', [403], [502], 'service-error'],
  ])('is kept when %s', async (_, withToken, without, kind) => {
    const { client, refused } = await signedIn(withToken, without);
    expect((await client.share(open)).failure.kind).toBe(kind);
    expect(refused).not.toHaveBeenCalled();
  });

  test('is not left out to send a changed code a second time', async () => {
    const { client, tokens } = await signedIn(wrongCode, wrongCode);
    expect((await client.share(proven)).failure.kind).toBe('wrong-code');
    expect(tokens()).toEqual(['Bearer t0k']);
  });

  test('never costs a proven code, even where a token is required', async () => {
    const { client } = await signedIn(badToken, [401, { message: 'missing token' }]);
    expect((await client.share(proven)).failure.kind).toBe('sign-in-required');
  });

  test.each([[badToken], [[401]], [[403, { message: 'Forbidden' }]]])(
    'refused with %j beside a new code lets the reader submit again',
    async (refusal) => {
      const { client, tokens } = await signedIn(refusal, good);
      expect(asksForCode((await client.share(guess)).failure)).toBe(false);
      expect(tokens()).toEqual(['Bearer t0k']);
      expect((await client.share(guess)).ok).toBe(true);
    },
  );

  test('is reported as refused when the service says so, and not for a wrong code', async () => {
    const [bad, fine] = [await signedIn(badToken, good), await signedIn(wrongCode, wrongCode)];
    await bad.client.share(guess);
    expect((await fine.client.share(guess)).failure.kind).toBe('wrong-code');
    expect([bad, fine].map(({ refused }) => refused.mock.calls.length)).toEqual([1, 0]);
    expect(fine.seen).toHaveLength(1);
  });
});
