import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  chunk,
  command,
  configFlag,
  fixtureSite,
  folderOf,
  serving,
} from '../../../tests/support/cli/command.ts';
import { keyFor, recordingService, send, serverOf } from '../../../tests/support/cli/http.ts';

const share = '/assess/api/v1/shares/public/demo';
const policyAt = async (url) => (await send(url, '/')).headers['content-security-policy'];
const configAt = async (url) => JSON.parse((await send(url, '/config.json')).body);

test('with no service it runs the demo and its portal, and prints the links', async () => {
  const { url, output } = await serving(
    await configFlag({ apiPrefix: '/x', frameAncestors: 'none' }),
  );
  const { headers } = await send(url, '/config.json');
  const { portal } = JSON.parse(decodeURIComponent(headers['vulshare-demo']));
  const { origin } = new URL(portal);

  expect(output.stdout).toContain(`${url}/#/share/protected  Code: k7Qp`);
  expect(output.stdout).toContain(portal);
  expect(output.stderr).toBe('');
  expect((await send(url, share)).status).toBe(200);
  expect(await configAt(url)).toEqual({
    baseUrl: '.',
    embedOrigins: [origin],
    frameAncestors: ["'none'", origin],
  });
  expect(await policyAt(url)).toContain(`frame-ancestors ${origin}`);
  expect(origin).not.toBe(url);
  expect((await send(portal, '/')).body).toContain(`<script src="${url}/embed.js"`);
});

test('a baseUrl means no demo and no proxy, and is named in the policy', async () => {
  const { api, seen } = await recordingService();
  const { url } = await serving(await configFlag({ baseUrl: `${api}/gw/`, ownerSignIn: false }));
  expect((await send(url, share)).status).toBe(404);
  expect((await send(url, '/config.json')).headers).not.toHaveProperty('vulshare-demo');
  expect(await policyAt(url)).toContain(`connect-src 'self' ${api}; base-uri`);
  expect(await policyAt(url)).not.toContain('frame-ancestors');
  expect(seen).toEqual([]);
});

test('--api takes the place of baseUrl, and may have a path', async () => {
  const { api, seen } = await recordingService();
  const flags = await configFlag({ baseUrl: 'https://old.example', ownerSignIn: false });
  const { url } = await serving(['--api', `${api}/gw/assess/api/v1/`, ...flags]);
  await send(url, share);
  expect(seen.map(({ line }) => line)).toEqual([`GET /gw${share}`]);
  expect(await configAt(url)).toEqual({ baseUrl: '.', ownerSignIn: false });
  expect(await policyAt(url)).not.toContain('old.example');
});

test('the sign-in origin is picked up when the service comes up, and visits ask nothing', async () => {
  let isUp = false;
  const { api, seen } = await recordingService((_request, response) =>
    response.writeHead(isUp ? 200 : 503).end(keyFor('clerk.example.com')),
  );
  const { url, output } = await serving(['--api', api]);
  await expect
    .poll(() => output.stderr, { timeout: 20_000 })
    .toMatch(/sign-in.*could not be reached/);
  expect(await policyAt(url)).not.toContain('worker-src');

  isUp = true;
  await expect
    .poll(() => policyAt(url), { timeout: 20_000 })
    .toContain('https://clerk.example.com');
  const asked = seen.length;
  await policyAt(url);
  expect(seen).toHaveLength(asked);
});

test('a service that never answers does not hold up the start', async () => {
  const { url, output } = await serving(['--api', await serverOf(() => {})]);
  expect(output.stdout).toContain('passed to');
  expect((await send(url, '/')).status).toBe(200);
});

test('the logo comes from beside the config, and cannot run scripts', async () => {
  const beside = { 'img/mark.svg': '<svg/>', 'img/other.svg': '<svg/>' };
  const { url } = await serving(await configFlag({ brand: { logo: './img/mark.svg' } }, beside));
  expect(await send(url, `/${(await configAt(url)).brand.logo}`)).toMatchObject({
    body: '<svg/>',
    headers: {
      'content-type': 'image/svg+xml',
      'content-security-policy': expect.stringContaining('sandbox'),
    },
  });
  for (const path of ['/img/other.svg', '/viewer.json'])
    expect((await send(url, path)).status).toBe(404);
});

test.each([
  ['/logo.svg', 'logo.svg'],
  ['Acme Logo.png', 'Acme Logo.png'],
  ['/img/Acme%20Logo.png', 'img/Acme Logo.png'],
])('the logo %j is served', async (logo, file) => {
  const { url, output } = await serving(await configFlag({ brand: { logo } }, { [file]: 'LOGO' }));
  expect((await send(url, `/${(await configAt(url)).brand.logo}`)).body).toBe('LOGO');
  expect(output.stderr).toBe('');
});

test.each([
  ['{"brand": {"logo": "/gone.svg"}}', /"brand.logo" \/gone.svg is not beside this file/],
  ['{"consoleUrl": "https://a.example/{id}"}', /"consoleUrl" holds \{id\}.*\{shareId\}/],
  [
    '{"embedOrigins": "https://a.example", "frameAncestors": "self"}',
    /a.example.*"frameAncestors"/,
  ],
  ['\ufeff\r\n', /The file is empty/],
])('%j gets a warning, and the site still starts', async (text, warning) => {
  const folder = await folderOf({ 'viewer.json': text });
  const { url, output } = await serving(['--config', join(folder, 'viewer.json')]);
  expect(output.stderr).toMatch(warning);
  expect((await send(url, '/')).status).toBe(200);
});

test('odd requests and a rebuild do not stop the server', async () => {
  const siteDir = await fixtureSite();
  const { url } = await serving([], siteDir);
  expect((await send(url, '/embed.js', { headers: { range: 'bytes=5-2' } })).status).toBe(200);
  for (const path of [
    '/%',
    '/%00',
    '//',
    '/../index.html',
    '/_app/immutable/../../index.html',
    '*',
  ])
    expect((await send(url, path)).status, path).toBe(404);

  await rm(join(siteDir, chunk));
  await rm(join(siteDir, 'index.html'));
  expect((await send(url, `/${chunk}`)).status).toBe(404);
  expect((await send(url, '/')).status).toBe(500);
  const page = `<meta http-equiv="Content-Security-Policy" content="script-src 'sha256-new='">`;
  await writeFile(join(siteDir, 'index.html'), page);
  expect(await policyAt(url)).toContain("script-src 'self' 'sha256-new=';");
});

test.each(['SIGINT', 'SIGTERM'])('%s lets a reply finish, then exits with 0', async (signal) => {
  const api = await serverOf((_request, response) => {
    events.emit(signal);
    setImmediate(() => response.end('{"late":true}'));
  });
  const { url, events, exited } = await serving([
    '--api',
    api,
    ...(await configFlag({ ownerSignIn: false })),
  ]);
  const unused = connect(Number(new URL(url).port), '127.0.0.1').resume();
  const dropped = once(unused, 'close');
  expect((await send(url, share)).body).toBe('{"late":true}');
  expect(await exited).toBe(0);
  await dropped;
  expect(events.eventNames()).toEqual([]);
});

test('a busy port gets one line', async () => {
  const { port } = new URL(await serverOf(() => {}));
  expect(await command(['serve', '--port', port])).toEqual({
    code: 1,
    stdout: '',
    stderr: `error: Cannot listen on 127.0.0.1:${port}: the port is in use; choose another with --port.\n`,
  });
});

test('a missing build says what to run', async () => {
  const { code, stderr } = await command(['serve', '--port', '0'], await folderOf());
  expect([code, stderr]).toEqual([1, expect.stringContaining('npm run build')]);
});
