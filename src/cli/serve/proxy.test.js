import compression from 'compression';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { send, serverOf } from '../../../tests/support/cli/http.ts';
import { defaults } from '../../lib/core/config/settings.ts';
import { createClient } from '../../lib/core/service/client.ts';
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
  const compress = compression();
  const url = await serverOf((request, response) =>
    compress(request, response, () => handler(request, response)),
  );
  return { logged, url };
}

test('a silent service gets a 504', async () => {
  const { url, logged } = await proxied(() => {}, { silence: 20 });
  const { status, body } = await send(url, path);
  expect([status, JSON.parse(body).errDetail]).toEqual([504, 'The service took too long.']);
  expect(logged).toHaveLength(1);
});

/** The viewer's own client, through the proxy and the compressor, as `serve --api` has them. */
async function read(answer, limits) {
  let asked = 0;
  const { url, logged } = await proxied((_request, response) => answer(response, asked++), limits);
  const options = { backOff: [1, 1], maxBytes: limits?.replyBytes };
  const result = await createClient({ ...defaults, baseUrl: url }, 's1', options).share({
    code: null,
  });
  return { ...result, asked, logged };
}

const json = { 'Content-Type': 'application/json' };
const share = JSON.stringify({ vuls: [{ vulId: 'v1', severity: 'low' }], pad: 'x'.repeat(5000) });

function endlessly(response, part = ' '.repeat(4000)) {
  response.writeHead(200, json);
  const timer = setInterval(() => response.write(part), 2);
  response.on('close', () => clearInterval(timer));
}

test.each([
  ['declares 300 MB', (response) => response.writeHead(200, { 'Content-Length': 3e8 }).write('{')],
  ['never ends', (response) => endlessly(response), { replyBytes: 50_000 }],
  [
    'unpacks to too much',
    (response) =>
      response
        .writeHead(200, { ...json, 'Content-Encoding': 'gzip' })
        .end(gzipSync(' '.repeat(1e6))),
    { replyBytes: 50_000 },
  ],
])('a reply that %s is too large, and is asked for once', async (_name, answer, limits) => {
  const { failure, asked, logged } = await read(answer, limits);
  expect([failure, asked]).toEqual([{ kind: 'too-large', limit: 'replyBytes' }, 1]);
  await expect.poll(() => logged).toEqual([expect.stringMatching(/is over \d+ bytes/)]);
});

describe.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
])('a reply in %s', (encoding, pack) => {
  const packed = (bytes) => (response) =>
    response.writeHead(200, { ...json, 'Content-Encoding': encoding }).end(bytes);

  test('is read', async () => {
    expect((await read(packed(pack(share)))).value.share.rows).toHaveLength(1);
  });

  test('that is cut short is broken off, though its HTTP framing is whole', async () => {
    const { url, logged } = await proxied((_, response) =>
      packed(pack(share).subarray(0, -4))(response),
    );
    await expect(send(url, path)).rejects.toThrow();
    await expect.poll(() => logged).toEqual([expect.stringContaining('cut short')]);
  });

  test('with no body keeps its status', async () => {
    const { url } = await proxied((_, response) =>
      response.writeHead(403, { 'Content-Encoding': encoding }).end(),
    );
    expect(await send(url, path)).toMatchObject({ status: 403, body: '' });
  });
});

test.each([
  ['trickles for ever', { silence: 100 }, 'too long'],
  ['grows past the limit', { silence: 500, replyBytes: 10 }, 'over 10 bytes'],
])('a reply that %s is broken off, never passed as whole', async (_name, limits, cause) => {
  const { url, logged } = await proxied(
    (_request, response) => endlessly(response, 'aaaa'),
    limits,
  );
  const status = await send(url, path).then(
    (reply) => reply.status,
    () => 'broken off',
  );
  expect(['broken off', 504]).toContain(status);
  await expect.poll(() => logged, { timeout: 20_000 }).toEqual([expect.stringContaining(cause)]);
});

test('a reader who is slower than the limit on silence still gets all of 20 MB', async () => {
  const silence = 1000;
  const { url, logged } = await proxied((_, response) => response.end(Buffer.alloc(2e7)), {
    silence,
  });
  const [reply] = await once(get(url + path), 'response');
  await pause(silence * 2);
  expect([(await buffer(reply)).length, logged]).toEqual([2e7, []]);
});

test('each part is passed on as it comes, though it is compressed', async () => {
  const { url } = await proxied((_, response) => response.writeHead(200, json).write('{"vuls":['));
  const reply = await fetch(url + path);
  const { value } = await reply.body.getReader().read();
  expect([reply.headers.has('content-encoding'), Buffer.from(value).toString()]).toEqual([
    true,
    '{"vuls":[',
  ]);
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
