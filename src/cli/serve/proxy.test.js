import { once } from 'node:events';
import { expect, test } from 'vitest';
import { send, serverOf } from '../../../tests/support/cli/http.ts';
import { defaults } from '../../lib/core/config/settings.ts';
import { proxy, proxyLimits } from './proxy.ts';

const path = '/assess/api/v1/shares/public/s1';

async function proxied(answer, limits) {
  const logged = [];
  const handler = proxy({
    api: await serverOf(answer),
    config: defaults,
    log: (line) => logged.push(line),
    limits: { ...proxyLimits, ...limits },
  });
  return { logged, url: await serverOf((request, response) => handler(request, response)) };
}

test('a silent service gets a 504', async () => {
  const { url, logged } = await proxied(() => {}, { silence: 20 });
  const { status, body } = await send(url, path);
  expect([status, JSON.parse(body).errDetail]).toEqual([504, 'The service took too long.']);
  expect(logged).toHaveLength(1);
});

test('a reply that declares too many bytes gets a 502', async () => {
  const { url } = await proxied((_request, response) => response.end('a'.repeat(11)), {
    replyBytes: 10,
  });
  expect(await send(url, path)).toMatchObject({
    status: 502,
    body: expect.stringContaining('over 10 bytes'),
  });
});

test.each([
  ['outlasts the deadline', { deadline: 50 }, 'too long'],
  ['grows past the limit', { replyBytes: 10 }, 'over 10 bytes'],
])('a reply that %s is broken off, never passed as whole', async (_name, limits, cause) => {
  const { url, logged } = await proxied((_request, response) => {
    const timer = setInterval(() => response.write('aaaa'), 2);
    response.on('close', () => clearInterval(timer));
  }, limits);
  const status = await send(url, path).then(
    (reply) => reply.status,
    () => 'broken off',
  );
  expect(['broken off', 504]).toContain(status);
  await expect.poll(() => logged, { timeout: 20_000 }).toEqual([expect.stringContaining(cause)]);
});

test('a reader who leaves cancels the request to the service', async () => {
  const reader = new AbortController();
  let cancelled;
  const { url, logged } = await proxied((_request, response) => {
    cancelled = once(response, 'close');
    reader.abort();
  });
  await expect(send(url, path, { signal: reader.signal })).rejects.toThrow('aborted');
  await cancelled;
  expect(logged).toEqual([]);
});
