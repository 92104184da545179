// Parts of the viewer that load on demand.
import { firefox } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { findProgram } from '../../scripts/shell.js';
import {
  button,
  chooseFile,
  clipboard,
  expect,
  exported,
  fillStorage,
  planIsWhole,
  rows,
  section,
  test,
  title,
} from '../support/fixtures.js';
import { answer } from '../support/site.js';

const failure = (page) => page.getByRole('alert').filter({ hasText: 'Part of the viewer' });

const manifest = JSON.parse(readFileSync('.svelte-kit/output/client/.vite/manifest.json', 'utf8'));

const filesOf = (...names) =>
  Object.values(manifest)
    .filter(({ name }) => names.includes(name))
    .flatMap(({ file, css = [] }) => [file, ...css].map((each) => `/${each}`));

/** The host gives the page once, and never these parts. Answers a function that brings it back. */
function lose(site, ...names) {
  const files = filesOf(...names);
  let pages = 0;
  site.before = async ({ file }, response) =>
    (file === '/' ? pages++ > 0 : files.includes(file)) && !answer(response, 503, '');
  return () => (site.before = async () => false);
}

async function exportMenuRecovers(page, site) {
  const restore = lose(site, 'tools');
  await page.goto(site.link('#/share/demo'));
  await planIsWhole(page);
  await page.evaluate(() => (window.sameLoad = true));
  await site.quiet();
  // Failing to fetch it ahead is nothing to tell the reader of.
  await expect(failure(page)).toBeHidden();
  await button(page, 'Export').click();
  await button(failure(page), 'Try again').click();
  await expect(failure(page)).toBeVisible();
  await expect(rows(page)).toHaveCount(15);
  restore();
  await button(failure(page), 'Try again').click();
}

test('a part that fails says so, and comes with its styles on the next try', async ({
  page,
  site,
}) => {
  await exportMenuRecovers(page, site);
  await expect(page.getByRole('region', { name: 'Export' }).getByRole('list')).toHaveCSS(
    'display',
    'grid',
  );
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);
});

test('in Firefox, which remembers a failed script, a reload is offered and leads to it', async ({
  site,
}) => {
  const executablePath = findProgram(['firefox-esr', 'firefox']);
  test.skip(!executablePath, 'Firefox is not installed');
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  try {
    const page = await browser.newPage();
    await exportMenuRecovers(page, site);
    await button(failure(page), 'Reload').click();
    await expect(async () => {
      if ((await button(page, 'Export').getAttribute('aria-expanded')) === 'false')
        await button(page, 'Export').click();
      await expect(button(page, 'CSV')).toBeVisible({ timeout: 2000 });
    }).toPass();
  } finally {
    await browser.close();
  }
});

test('a language and a ticket that fail say so, and work on the next try', async ({
  page,
  context,
  open,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const restore = lose(site, 'tools', 'tables');
  await open('#/share/demo/vuls/v1');
  await expect(section(page, 'cvss')).toContainText('Over the network');
  await button(page, 'Use this finding').click();
  await expect(failure(page)).toHaveCount(1);
  await button(page, '中文').click();
  await expect(failure(page)).toHaveCount(2);
  restore();
  await button(page.getByRole('article'), 'Try again').click();
  await button(page, '复制为工单').click();
  await expect.poll(() => clipboard(page)).toContain('SQL Injection');
  await expect(section(page, 'fix')).toContainText('修复建议');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('offline, a chain opens, and 中文 says that it can’t and works on the next try', async ({
  page,
  context,
  open,
  site,
}) => {
  await open('#/share/demo');
  await planIsWhole(page);
  await site.quiet();
  await context.setOffline(true);
  await page.locator('[data-chain]').first().click();
  await expect(section(page, 'graph').locator('svg').first()).toBeVisible();
  await button(page, '中文').click();
  await expect(failure(page)).toHaveCount(1);
  await context.setOffline(false);
  await button(failure(page), 'Try again').click();
  await expect(section(page, 'steps')).toContainText('步骤');
});

test('after a redeploy the page offers a reload, and keeps an expired report and unsaved marks until then', async ({
  page,
  open,
  site,
}) => {
  let isRedeployed = true;
  site.before = async ({ file }, response) =>
    isRedeployed && filesOf('tools').includes(file) && !answer(response, 404, '');
  await open('#/share/demo/vuls/v1');
  await fillStorage(page);
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await page.getByRole('link', { name: 'Lantern Shop security assessment' }).click();
  await planIsWhole(page);
  site.reply('demo', { errCode: 'SHARE_EXPIRED' }, 403);
  const loads = [];
  page.on('load', () => loads.push(page.url()));
  await button(page, 'Export').click();
  await button(page, 'Save now').click();
  await expect(button(failure(page), 'Reload')).toHaveCount(2);
  await button(failure(page), 'Try again').first().click();
  await site.quiet();
  expect(loads).toEqual([]);
  await expect(rows(page).filter({ hasText: 'Fixed' })).toHaveCount(1);

  isRedeployed = false;
  site.restore('demo');
  page.once('dialog', (question) => question.accept());
  await button(failure(page), 'Reload').first().click();
  await expect.poll(() => loads).toEqual([site.link('#/share/demo')]);
  await expect(rows(page).filter({ hasText: 'Fixed' })).toHaveCount(1);
  await exported(page, 'CSV');
});

test('if the viewer’s first files fail, the page says so, and keeps the link’s code', async ({
  page,
  site,
}) => {
  site.before = async ({ file }, response) =>
    file?.includes('/_app/') && !answer(response, 503, '');
  site.reply('protected', {}, 503);
  await page.goto(site.link('#/share/protected?code=k7Qp'));
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  site.before = async () => false;
  site.restore('protected');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(rows(page)).toHaveCount(8);
});

test('an altered snapshot shows its warning though no part can be loaded', async ({
  page,
  open,
  site,
}) => {
  await open('#/share/demo');
  const { text } = await exported(page, 'Saved copy (JSON)');
  await open('#/');
  // Reading any file loads the code that opens one.
  await chooseFile(page, 'not a saved copy');
  await expect(page.getByRole('alert')).toContainText('not a saved copy');
  await site.quiet();
  site.before = async ({ file }, response) =>
    file?.includes('/_app/') && !answer(response, 404, '');
  await chooseFile(page, text.replace('SQL Injection', 'Nothing much'));
  await expect(title(page)).toContainText('Lantern Shop');
  await site.quiet();
  await expect(page.getByText('This file was changed after it was saved')).toBeVisible();
});
