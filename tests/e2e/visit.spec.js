import { firefox } from '@playwright/test';
import { findProgram } from '../../scripts/shell.js';
import {
  button,
  clipboard,
  enterCode,
  expect,
  exported,
  menuButton,
  planIsWhole,
  rows,
  section,
  test,
  title,
  watchFaults,
} from '../support/fixtures.js';
import { serve } from '../support/servers.js';
import { holdBack, sharesPath, startSite } from '../support/site.js';

async function wholeVisit(page, home) {
  await page.goto(home);
  await page.getByRole('textbox').fill('https://h.example/#/share/protected');
  await button(page, 'Open').click();
  await enterCode(page, 'k7Qp');
  await expect(title(page)).toHaveText('Lantern Shop checkout review');
  await expect(rows(page)).toHaveCount(8);
  await rows(page).first().click();
  await expect(section(page, 'proof')).toContainText('UNION SELECT');
  await section(page, 'chains').getByRole('link').click();
  await expect(title(page)).toHaveText('From the search box to code on the server');
  await expect(section(page, 'graph').locator('[data-step]')).toHaveCount(4);
  await section(page, 'steps').getByRole('link', { name: 'Weak Password Hashing' }).click();
  await expect(section(page, 'description')).toBeVisible();
}

test('a whole visit asks only for the site’s files and the share operations', async ({
  page,
  site,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request));
  await wholeVisit(page, site.link());
  await page.getByRole('link', { name: 'Lantern Shop checkout review' }).click();
  await exported(page, 'HTML');

  const file = /^GET \/(config\.json|favicon\.svg|_app\/immutable\/[\w./-]+)?$/;
  const operation = new RegExp(
    `^(GET ${sharesPath}protected|POST ${sharesPath}protected(/(vuls|exploit-chains)/\\w+)?)$`,
  );
  for (const request of requests) {
    const line = `${request.method()} ${request.url().replace(site.url, '')}`;
    expect(file.test(line) || operation.test(line), line).toBe(true);
    expect(request.postData()).toBe(
      request.method() === 'POST' ? '{"extractionCode":"k7Qp"}' : null,
    );
    expect(JSON.stringify(request.headers())).not.toContain('k7Qp');
  }
  expect(site.calls.filter(({ path }) => path.includes('/vuls/'))).toHaveLength(8);
});

test('an open share uses GET, but POST for a chain, and Back refetches nothing', async ({
  page,
  open,
  site,
}) => {
  await open('#/share/demo');
  await planIsWhole(page);
  await rows(page).first().click();
  await expect(section(page, 'fix')).toBeVisible();
  await page.goBack();
  await expect(rows(page).first()).toBeFocused();
  await page.goForward();
  await expect(section(page, 'fix')).toBeVisible();
  expect(site.callsTo('demo')).toMatchObject([{ method: 'GET' }]);
  expect(site.callsTo('demo/vuls/v1')).toMatchObject([{ method: 'GET' }]);
  expect(site.callsTo('demo/exploit-chains/c1')).toMatchObject([{ method: 'POST', body: '{}' }]);
});

test('leaving a share cancels its request, and its reply lands nowhere', async ({
  page,
  open,
  site,
}) => {
  const release = holdBack(site, ({ path }) => path === 'demo');
  await open('#/share/demo');
  await expect(page.getByRole('status')).toHaveText('Loading…');
  const cancelled = page.waitForEvent('requestfailed');
  await page.getByRole('link', { name: 'Security report' }).click();
  expect((await cancelled).url()).toContain(`${sharesPath}demo`);
  await page.getByRole('textbox').fill('empty');
  await button(page, 'Open').click();
  release();
  await expect(title(page)).toHaveText('Lantern Shop help pages review');
  await expect(rows(page)).toHaveCount(0);
});

test('build/ works from a plain file server, with the service on another origin', async ({
  page,
  site,
}) => {
  const service = await startSite();
  site.config = { baseUrl: service.url };
  await wholeVisit(page, site.link());
  expect(site.calls).toEqual([]);
  expect(service.fetched).toEqual([]);
  await service.stop();
});

test('under a sub-path, a finding reloads and its link has the prefix once', async ({
  page,
  context,
  open,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  site.folder = '/portal/sec/';
  site.config = {};
  const missing = [];
  page.on('response', (response) => response.status() === 404 && missing.push(response.url()));
  await open('#/share/protected?code=k7Qp&severity=critical');
  await rows(page).first().click();
  await expect(section(page, 'fix')).toBeVisible();
  await page.reload();
  await (await menuButton(page, 'Copy link')).click();
  await expect.poll(() => clipboard(page)).toBe(`${site.url}/portal/sec/#/share/protected/vuls/v1`);
  expect(missing).toEqual([]);
});

test('ids and searches with %, & and / survive a reload', async ({ page, open, site }) => {
  const vulId = 'a/b?c#d%41 é';
  site.share('50% & more', [
    { vulId, category: '100% & rising', severity: 'low', description: 'Reached' },
    { vulId: 'other', category: 'Other', severity: 'low' },
  ]);
  await open(`#/share/${encodeURIComponent('50% & more')}?q=100%25+%26`);
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('100% &');
  await rows(page).click();
  await expect(section(page, 'description')).toContainText('Reached');
  await page.reload();
  await expect(section(page, 'description')).toContainText('Reached');
  await open('#/share/demo?q=100%');
  await expect(page.getByRole('searchbox')).toHaveValue('100%');
});

test('the demo is offered on the home page, and its portal embeds it', async ({ page }) => {
  const demo = await serve();
  try {
    await page.goto(demo.url);
    await expect(page.getByRole('listitem').filter({ hasText: 'Protected report' })).toContainText(
      'k7Qp',
    );
    await page.goto(
      await page.getByRole('link', { name: 'Embedded in a portal' }).getAttribute('href'),
    );
    await page.frameLocator('[view=summary][share=demo] iframe').getByRole('link').click();
    await expect(page).toHaveURL(/\?share=demo#report$/);
    await expect(rows(page.frameLocator('#report iframe'))).toHaveCount(15);
    await page.getByText('Try the element').click();
    await expect(page.getByRole('log')).toContainText('vulshare-ready');
  } finally {
    await demo.stop();
  }
});

test('the main journey in Firefox, under the shipped CSP', async () => {
  const executablePath = findProgram(['firefox-esr', 'firefox']);
  test.skip(!executablePath, 'Firefox is not installed');
  const demo = await serve();
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  try {
    const context = await browser.newContext();
    const faults = await watchFaults(context);
    const page = await context.newPage();
    await wholeVisit(page, demo.url);
    expect((await page.locator('#svelte-announcer').boundingBox()).width).toBe(1);
    await page.reload();
    await page.getByRole('link', { name: 'Lantern Shop checkout review' }).click();
    await page.getByRole('searchbox').fill('路径');
    await expect(rows(page)).toHaveCount(1);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    await demo.stop();
  }
});
