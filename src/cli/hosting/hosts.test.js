import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  chunk,
  command,
  configFlag,
  folderOf,
  serving,
} from '../../../tests/support/cli/command.ts';
import { recordingService, send, serverOf } from '../../../tests/support/cli/http.ts';
import { listen } from '../../../tests/support/servers.js';
import { webServers } from '../../../tests/support/web-servers.js';
import { shareService } from '../../demo/service.ts';
import { sampleShares } from '../../demo/shares.ts';
import { defaults } from '../../lib/core/config/settings.ts';
import { createClient } from '../../lib/core/service/client.ts';
import { notFoundScriptHash } from '../site/not-found-page.ts';
import { securityHeaders } from './headers.ts';

const shares = '/assess/api/v1/shares/public';
const settings = {
  signInOrigin: 'https://clerk.example.com',
  frameAncestors: ['https://portal.example.com'],
};
const policy = [
  "default-src 'none'",
  "script-src 'self' 'sha256-one+/=' 'sha256-two=' https://clerk.example.com",
  "style-src 'self' 'unsafe-hashes' 'sha256-style='",
  "img-src 'self' data:",
  "connect-src 'self' https://clerk.example.com",
  'worker-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
  'frame-ancestors https://portal.example.com',
].join('; ');

/** `serve --api` and both recipes make the same promises, so they take the same tests. */
const hosts = [
  {
    name: 'serve',
    installed: true,
    async open(api, flags) {
      const { url, output } = await serving(['--api', api, ...flags]);
      return { url, logs: () => output.stdout + output.stderr };
    },
  },
  ...webServers.map(({ name, installed, start }) => ({
    name,
    installed,
    async open(api, flags) {
      const siteDir = await folderOf();
      await command(['site', siteDir, ...flags]);
      expect(await readFile(join(siteDir, '_headers'), 'utf8')).toContain(
        policy.replace("'sha256-two='", `$& ${notFoundScriptHash}`),
      );
      const server = await start({ siteDir, api });
      onTestFinished(server.stop);
      return server;
    },
  })),
];

for (const { name, installed, open } of hosts)
  describe.skipIf(!installed)(installed ? name : `${name} (not installed)`, () => {
    async function host(answer, config) {
      const { api, seen } = await recordingService(answer);
      return { api, seen, ...(await open(api, await configFlag({ ...settings, ...config }))) };
    }

    test('the page has the exact policy, and nothing that stops embedding', async () => {
      const { url } = await host();
      const page = await send(url, '/');
      expect(page.body).toContain('Fixture');
      expect(page.headers['content-security-policy']).toBe(policy);
      for (const [header, value] of Object.entries(securityHeaders))
        expect(page.headers[header.toLowerCase()]).toBe(value);
      expect(page.headers).not.toHaveProperty('x-frame-options');
      expect(page.headers).not.toHaveProperty('cross-origin-opener-policy');
      expect((await send(url, '/embed.js')).headers).toMatchObject({
        'content-type': expect.stringContaining('javascript'),
        'access-control-allow-origin': '*',
        'cross-origin-resource-policy': 'cross-origin',
      });
    });

    test('only hashed files that exist are cached', async () => {
      const { url } = await host();
      for (const [path, status, caching] of [
        [`/${chunk}`, 200, 'public, max-age=31536000, immutable'],
        ['/embed.js', 200, 'no-cache'],
        ['/', 200, 'no-store'],
        ['/index.html', 200, 'no-store'],
        ['/config.json', 200, 'no-store'],
        ['/healthz', 200, 'no-store'],
        ['/_app/immutable/gone.js', 404, 'no-store'],
        ['/elsewhere', 404, 'no-store'],
        ['/_headers', 404, 'no-store'],
        ['/_nginx.conf', 404, 'no-store'],
        ['/.vulshare-site', 404, 'no-store'],
      ]) {
        const reply = await send(url, path);
        expect([path, reply.status, reply.headers['cache-control']]).toEqual([
          path,
          status,
          caching,
        ]);
      }
    });

    test('files and replies are compressed', async () => {
      const { url } = await host((_request, response) =>
        response.setHeader('Content-Type', 'application/json').end(`"${'a'.repeat(5000)}"`),
      );
      for (const path of [`/${chunk}`, `${shares}/s1`]) {
        const reply = await fetch(url + path, { headers: { 'Accept-Encoding': 'gzip' } });
        expect(reply.headers.get('content-encoding')).toBe('gzip');
        expect((await reply.text()).length).toBeGreaterThan(4000);
      }
    });

    test('a path link goes to its hash address, under any sub-path', async () => {
      const { url } = await host();
      for (const [path, hash = path] of [
        ['/share/s1'],
        ['/share/s1/', '/share/s1'],
        ['/share/a%2Fb%20%E6%8A%A5%25?code=k%267&q=100%25'],
        ['/share/s1?q={env.HOME}$uri'],
        ['/share/s1/vuls/v%3F1?lang=zh-CN'],
        ['/share/s1/exploit-chains/c1/?step=2', '/share/s1/exploit-chains/c1?step=2'],
        ['/%23/share/s1', '/share/s1'],
        ['/%23/share/a%20b/?code=k7Qp', '/share/a%20b/?code=k7Qp'],
        ['/%23/share/s1/compare', '/share/s1/compare'],
        ['/%2523/share/s1/vuls/v%2F1?q=a/b', '/share/s1/vuls/v%2F1?q=a/b'],
        ['/index.html%23/share/s1/vuls/v1./', '/share/s1/vuls/v1./'],
        ['/%23%2Fshare%2Fs1', '%2Fshare%2Fs1'],
      ]) {
        const { status, headers } = await send(url, path);
        expect(status).toBe(302);
        expect(new URL(headers.location, `https://h.example/portal/sec${path}`).href).toBe(
          `https://h.example/portal/sec/#${hash}`,
        );
      }
    });

    test('the viewer reads a protected share', async () => {
      const service = shareService(sampleShares);
      const api = await serverOf((request, response) => service(request, response, () => {}));
      const { url } = await open(api, await configFlag(settings));
      const client = createClient({ ...defaults, baseUrl: url }, 'protected');
      expect((await client.share({ code: null })).failure.kind).toBe('code-required');
      expect((await client.share({ code: 'k7Qp' })).value.share.rows).toHaveLength(8);
      expect((await client.finding('v1', { code: 'k7Qp' })).ok).toBe(true);
      expect((await client.chain('c1', { code: 'k7Qp' })).ok).toBe(true);
    });

    test('the six operations pass unchanged, under the configured prefixes', async () => {
      const { url, seen } = await host(undefined, {
        apiPrefix: '/api/v2.1',
        publishableKeyPath: '/idp/key',
      });
      const share = `/api/v2.1/shares/public/${encodeURIComponent("a/b ?#%报..'~")}`;
      const lines = [
        `GET ${share}`,
        `POST ${share}`,
        `GET ${share}/vuls/v%2F%2F1`,
        `POST ${share}/vuls/...`,
        `POST ${share}/exploit-chains/c1`,
        'GET /idp/key',
      ];
      for (const [method, path] of lines.map((line) => line.split(' ')))
        await send(url, path, { method, body: method === 'POST' ? '{}' : undefined });
      await send(url, '/api/v2x1/shares/public/s1');
      await send(url, `${shares}/s1`);
      expect(seen.map(({ line }) => line)).toEqual(lines);
    });

    test('nothing else reaches the service', async () => {
      const { url, seen } = await host();
      const steps = ['.', '..', '%2e%2E', '.%2e', '..;', '..%3Bx', '%252e%252e', '..%00'];
      const oddIds = [...steps, '..%2F..%2Fadmin', 'a%5C..%5Cb', 'a\\..\\b', '%zz', ''];
      for (const line of [
        ...oddIds.flatMap((id) => [`GET ${shares}/${id}`, `GET ${shares}/${id}/vuls/v1`]),
        ...oddIds.map((id) => `POST ${shares}/s1/exploit-chains/${id}`),
        `GET ${shares}/s1/exploit-chains/c1`,
        `GET ${shares}/s1/vuls`,
        `GET ${shares}/s1/vuls/v1/more`,
        `GET ${shares}/s1?_method=DELETE`,
        `GET /other/..${shares}/s1`,
        `GET /${shares}/s1`,
        `DELETE ${shares}/s1`,
        `PUT ${shares}/s1`,
        `POST ${defaults.publishableKeyPath}`,
        'GET /assess/api/v1/shares',
      ]) {
        const [method, path] = line.split(' ');
        expect((await send(url, path, { method })).status, line).toBeGreaterThanOrEqual(400);
      }
      expect(seen).toEqual([]);
    });

    test('the token and the true address pass, and cookies do not', async () => {
      const { url, api, seen } = await host((_request, response) =>
        response
          .writeHead(429, { 'Retry-After': '7', 'Set-Cookie': 'a=b', 'Cache-Control': 'max-age=9' })
          .end('{"errCode":1}'),
      );
      const body = '{"extractionCode":"k7Qp"}';
      const passed = { authorization: 'Bearer t0ken', 'content-type': 'application/json' };
      const madeUp = {
        'x-forwarded-for': '192.0.2.1',
        'x-real-ip': '192.0.2.1',
        forwarded: 'for=192.0.2.1',
      };
      const headers = { ...passed, ...madeUp, cookie: 'session=1' };
      const reply = await send(url, `${shares}/s1`, { method: 'POST', headers, body });

      expect(seen).toMatchObject([
        { body, headers: { ...passed, host: new URL(api).host, 'x-forwarded-for': '127.0.0.1' } },
      ]);
      expect(JSON.stringify(seen)).not.toMatch(/192\.0\.2\.1|session=1/);
      expect(reply).toMatchObject({
        status: 429,
        body: '{"errCode":1}',
        headers: { 'retry-after': '7', 'cache-control': 'no-store' },
      });
      expect(reply.headers).not.toHaveProperty('set-cookie');
    });

    test('Q8: no other header passes, so a service that refuses a foreign Origin opens', async () => {
      const { url, seen } = await host((request, response) =>
        response.writeHead(request.headers.origin ? 403 : 200).end('{}'),
      );
      const others = { origin: url, referer: url, 'sec-fetch-site': 'same-origin', 'x-any': '1' };
      const headers = { ...others, accept: 'application/json', 'content-type': 'application/json' };
      const reply = await send(url, `${shares}/s1`, { method: 'POST', headers, body: '{}' });
      expect([reply.status, seen[0].headers.accept]).toEqual([200, 'application/json']);
      for (const header of [...Object.keys(others), 'authorization'])
        expect(seen[0].headers).not.toHaveProperty(header);
    });

    test.each([
      ['is down', undefined],
      ['hangs up', (request) => request.socket.destroy()],
      [
        'breaks off',
        (request, response) =>
          response.writeHead(200, { 'Content-Length': 99 }).write('{', () => request.socket.end()),
      ],
    ])('Q8: when the service %s, no id is logged', async (_, answer) => {
      const service = await listen(answer ?? (() => {}));
      await (answer ? onTestFinished(service.stop) : service.stop());
      const { url, logs } = await open(service.url, await configFlag(settings));
      const before = (await logs()).length;
      await send(url, `${shares}/share-9f3/vuls/finding-77c`).catch(() => null);
      await vi.waitFor(async () => expect((await logs()).length).toBeGreaterThan(before), 20_000);
      const tooLarge = { method: 'POST', body: 'a'.repeat(20_000) };
      await send(url, `${shares}/share-9f3`, tooLarge).catch(() => null);
      await send(url, '/healthz');
      expect(await logs()).not.toMatch(/share-9f3|finding-77c/);
    });

    test("the service's redirect is not followed", async () => {
      const { url, seen } = await host((_request, response) =>
        response.writeHead(307, { Location: '/login' }).end(),
      );
      const { status, headers } = await send(url, `${shares}/s1`);
      expect([status, headers.location, seen.length]).toEqual([307, undefined, 1]);
    });

    test('a large request is refused', async () => {
      const { url, seen } = await host();
      const reply = await send(url, `${shares}/s1`, { method: 'POST', body: 'a'.repeat(20_000) });
      // Caddy 2.6 reports its own limit as a failure of the service.
      expect(name === 'Caddy' ? [413, 502] : [413]).toContain(reply.status);
      expect(seen).toEqual([]);
    });

    test('a failure is logged, with no code or token', async () => {
      const { url, logs } = await host((request) => request.socket.destroy());
      await send(url, '/share/s1?code=k7Qp');
      await send(url, '/missing?code=k7Qp');
      const reply = await send(url, `${shares}/s1`, {
        method: 'POST',
        headers: { authorization: 'Bearer t0ken' },
        body: '{"extractionCode":"k7Qp"}',
      });
      expect([reply.status, reply.headers['cache-control']]).toEqual([502, 'no-store']);
      await vi.waitFor(
        async () => expect(await logs()).toMatch(/ 502 |:502|service failed/),
        20_000,
      );
      expect(await logs()).not.toMatch(/k7Qp|t0ken/);
    });
  });
