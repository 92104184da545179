import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { request as forward } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';
import {
  button,
  editAddress,
  enterCode,
  expect,
  exported,
  rows,
  section,
  test as base,
  title,
} from '../support/fixtures.js';
import { cli, listen, serve } from '../support/servers.js';
import { answer } from '../support/site.js';
import { unfamiliarServices } from '../support/unfamiliar-services.js';
import { webServers } from '../support/web-servers.js';

const run = (args, env) =>
  promisify(execFile)(process.execPath, [cli, ...args], { env: { ...process.env, ...env } });

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'vulshare-'));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

for (const { name, installed, start } of webServers)
  test(`a protected share is read through ${name}, with no CSP violation`, async ({
    page,
    site,
    folder,
  }) => {
    test.skip(!installed, `${name} is not installed`);
    await writeFile(
      join(folder, 'config.json'),
      '{ "ownerSignIn": false, "brand": { "accent": "#0a7d55" } }',
    );
    const siteDir = `${folder}-site`;
    await run(['site', siteDir, '--config', join(folder, 'config.json')]);
    const server = await start({ siteDir, api: site.url });
    try {
      const response = await page.goto(`${server.url}/share/protected/vuls/v1`);
      expect(response.headers()['content-security-policy']).toMatch(
        /script-src 'self' 'sha256-[^;]*';/,
      );
      await enterCode(page, 'k7Qp');
      await expect(section(page, 'cvss')).toContainText('Over the network');
      await section(page, 'chains').getByRole('link').click();
      await expect(section(page, 'graph').locator('[data-step]')).toHaveCount(4);
      await editAddress(page, `${server.url}/#/share/protected`);
      expect((await exported(page, 'HTML')).text).toContain('SQL Injection');
      await button(page, 'Print').click();
      await expect(page.getByText('ready to print')).toBeVisible();
      expect(await server.logs()).not.toContain('k7Qp');
    } finally {
      await server.stop();
      await rm(siteDir, { recursive: true });
    }
  });

test('a link whose # was escaped opens through serve', async ({ page }) => {
  const viewer = await serve();
  try {
    for (const path of ['/%23/share/demo', '/%23%2Fshare%2Fdemo']) {
      await page.goto(viewer.url + path);
      await expect(rows(page)).toHaveCount(15);
    }
  } finally {
    await viewer.stop();
  }
});

test('so it does on a static host that answers with the site’s 404.html', async ({
  page,
  site,
  folder,
}) => {
  await writeFile(join(folder, 'config.json'), '{ "ownerSignIn": false }');
  const siteDir = join(folder, 'site');
  await run(['site', siteDir, '--config', join(folder, 'config.json')]);
  const [notFound, rules] = await Promise.all(
    ['404.html', '_headers'].map((name) => readFile(join(siteDir, name), 'utf8')),
  );
  const headers = {
    'Content-Type': 'text/html',
    'Content-Security-Policy': /Content-Security-Policy: (.*)/.exec(rules)[1],
  };
  site.folder = '/reports/';
  site.before = async ({ file }, response) =>
    file?.includes('%23') && !answer(response, 404, notFound, headers);
  await page.goto(site.link('%23/share/protected?code=k7Qp'), { waitUntil: 'commit' });
  await expect(rows(page)).toHaveCount(8);
  await expect(page).toHaveURL(site.link('#/share/protected'));
});

test('Q9: on a host that sends no headers, the page itself allows only the service', async ({
  page,
  site,
  folder,
  faults,
}) => {
  await writeFile(join(folder, 'config.json'), '{ "ownerSignIn": false }');
  const siteDir = join(folder, 'site');
  await run(['site', siteDir, '--api', site.url, '--config', join(folder, 'config.json')]);
  const [host, other] = [await listen(sirv(siteDir)), await listen((_, reply) => reply.end())];
  try {
    await page.goto(`${host.url}/#/share/protected/vuls/v1?code=k7Qp`);
    await expect(section(page, 'cvss')).toContainText('Over the network');
    expect(faults).toEqual([]);
    await page.evaluate((url) => {
      void fetch(url).catch(() => undefined);
      const src = url.replace('http', 'https');
      document.body.append(Object.assign(document.createElement('script'), { src }));
    }, other.url);
    await expect.poll(() => faults.length).toBe(2);
    expect(faults.splice(0).sort().join()).toMatch(/connect-src.*script-src/);
  } finally {
    await Promise.all([host.stop(), other.stop()]);
  }
});

for (const each of unfamiliarServices)
  test(`doctor’s config lets the browser read: ${each.name}`, async ({ page, folder }) => {
    const service = await each.start();
    const { stdout } = await run(
      ['doctor', each.shareId, '--api', service.url + each.apiPath, '--probe', '--json'],
      { VULSHARE_CODE: each.code ?? '' },
    );
    const { config, api, needsProxy } = JSON.parse(stdout);
    await writeFile(join(folder, 'config.json'), JSON.stringify(config));
    const viewer = await serve(
      '--config',
      join(folder, 'config.json'),
      ...(needsProxy ? ['--api', api] : []),
    );
    try {
      await page.goto(`${viewer.url}/#/share/${encodeURIComponent(each.shareId)}`);
      if (each.code) await enterCode(page, each.code);
      await expect(page.locator('#app')).toContainText(each.shareTitle);
      await page.locator('#app').getByText(each.findingTitle).first().click();
      await expect(section(page, 'description')).toContainText(each.findingDescription);
    } finally {
      await viewer.stop();
      await service.stop();
    }
  });

for (const [text, message] of [
  [
    '{ "baseURL": "https://api.example.com" }',
    '"baseURL" is not a setting. Did you mean "baseUrl"?',
  ],
  ['{\n  "ownerSignIn": false\n  "codeField": "pwd"\n}', 'line 3, column 3'],
])
  test(`the page and the CLI both say ${message}`, async ({ page, open, site, folder }) => {
    site.config = text;
    await open('#/share/protected?code=k7Qp');
    await expect(page.getByRole('main')).toContainText(message);
    expect(site.calls).toEqual([]);
    await writeFile(join(folder, 'config.json'), text);
    await expect(run(['serve', '--config', join(folder, 'config.json')])).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

test('a config.json that the host fails to give sends no code anywhere', async ({
  page,
  open,
  site,
}) => {
  site.before = async ({ file }, response) => file === '/config.json' && !answer(response, 503, '');
  await open('#/share/protected?code=k7Qp');
  await expect(page.getByRole('main')).toContainText('config.json could not be loaded');
  expect(site.calls).toEqual([]);
});

test('the brand sets the name, the logo and the accent', async ({ page, open, site }) => {
  site.config = { brand: { name: 'Harbour Trust', logo: 'favicon.svg?brand', accent: '#7a1fa2' } };
  await open('#/share/demo');
  await expect(rows(page)).toHaveCount(15);
  await expect(page.getByRole('link', { name: 'Harbour Trust' }).locator('img')).toHaveAttribute(
    'src',
    'favicon.svg?brand',
  );
  await expect(button(page, '中文')).toHaveCSS('color', 'rgb(122, 31, 162)');
  await expect(page).toHaveTitle(/Harbour Trust$/);
});

test('on a phone, the brand’s name is whole, and a logo has a light ground on the dark header', async ({
  page,
  open,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const brand of [
    undefined,
    { name: 'Harbour Trust Product Security', logo: 'favicon.svg' },
  ]) {
    site.config = { brand };
    await open('#/share/demo');
    await expect(button(page, 'Owner sign in')).toBeVisible();
    const { lines, isCut } = await page.locator('.brand').evaluate((link) => {
      const text = document.createRange();
      text.selectNode(link.lastChild);
      const isCut = text.getBoundingClientRect().right > link.getBoundingClientRect().right + 1;
      return { lines: text.getClientRects().length, isCut };
    });
    expect([lines, isCut]).toEqual([brand ? 2 : 1, false]);
  }
  await expect(page.locator('.brand img')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

for (const mode of ['--api', 'the demo'])
  test(`serve with ${mode} works behind a proxy at /reports/`, async ({ page, site }) => {
    const viewer = await serve(...(mode === '--api' ? [mode, site.url] : []));
    const front = await listen((request, response) => {
      const { url, method, headers } = request;
      if (!url.startsWith('/reports/')) return answer(response, 404, {});
      const passed = forward(
        viewer.url + url.slice('/reports'.length),
        { method, headers },
        (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      );
      request.pipe(passed.on('error', () => response.destroy()));
    });
    try {
      await page.goto(`${front.url}/reports/share/protected/vuls/v1`);
      await enterCode(page, 'k7Qp');
      await expect(section(page, 'cvss')).toContainText('Over the network');
    } finally {
      await front.stop();
      await viewer.stop();
    }
  });

test('a reply of 300 MB through serve --api is too large, and is asked for once', async ({
  page,
  site,
}) => {
  site.reply('huge', (response) => response.writeHead(200, { 'Content-Length': 3e8 }).write('{'));
  const viewer = await serve('--api', site.url);
  try {
    await page.goto(`${viewer.url}/#/share/huge`);
    await expect(title(page)).toHaveText('The reply is too large');
    expect(site.callsTo('huge')).toHaveLength(1);
  } finally {
    await viewer.stop();
  }
});

test('a 429 from another origin that hides Retry-After is asked for once', async ({
  page,
  open,
  site,
}) => {
  site.config = { baseUrl: `http://localhost:${site.port}` };
  site.reply('busy', (response) => answer(response, 429, {}, { 'Retry-After': '600' }));
  await open('#/share/busy');
  await expect(page.getByRole('alert')).toHaveText('Wait a minute, then try again.');
  expect(site.callsTo('busy')).toHaveLength(1);
});

test('the page’s own policy stops inline script, on a host that sets no headers', async ({
  page,
  open,
  faults,
}) => {
  await open('#/');
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    ),
  );
  await expect.poll(() => faults.length).toBe(1);
  expect(faults.pop()).toMatch(/script-src/);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await expect(page.locator('meta[name=referrer]')).toHaveAttribute('content', 'no-referrer');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says that it needs it', async ({ page, site }) => {
    await page.goto(site.link());
    expect(await page.locator('body').innerText()).toContain('needs JavaScript');
  });
});
