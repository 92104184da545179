import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, rows, section, test } from '../support/fixtures.js';
import { buildFolder } from '../support/servers.js';
import { findingsOf, holdBack } from '../support/site.js';

const built = (path) => readFileSync(join(buildFolder, path === '/' ? 'index.html' : path));
const gzipped = (paths) =>
  [...new Set(paths)].reduce((sum, path) => sum + gzipSync(built(path)).length, 0);
const isCode = (path) => path === '/' || /\.(js|css)$/.test(path);
const isFramework = ({ file }) => /\/(entry|nodes)\//.test(file ?? '');

test('the first title needs under 60 kB, and the working list under 85 kB', async ({
  page,
  site,
}) => {
  site.share('s', findingsOf(50));
  // With time stopped, the page gets as far as its first title and no further.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(site.link('#/share/s'));
  await expect(page.locator('a[data-finding]').first()).toContainText('Weakness 1');
  expect(gzipped(site.fetched.filter(isCode))).toBeLessThan(60_000);

  await page.evaluate(() =>
    new MutationObserver(() => {
      if (!document.querySelector('input[type=search]')) return;
      window.loaded ??= [...document.querySelectorAll('link[href]')].map(
        ({ href }) => new URL(href).pathname,
      );
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.clock.resume();
  await expect(page.getByRole('searchbox')).toBeVisible();
  const loaded = await page.evaluate(() => window.loaded);
  expect(loaded.some((file) => isFramework({ file }))).toBe(true);
  expect(gzipped(['/', ...loaded.filter(isCode)])).toBeLessThan(85_000);
});

test('the share is asked for with no file but the page and its config', async ({ page, site }) => {
  const release = holdBack(site, ({ file }) => file?.includes('/_app/'));
  await page.goto(site.link('#/share/demo'), { waitUntil: 'commit' });
  await expect.poll(() => site.callsTo('demo')).toHaveLength(1);
  release();
  await expect(rows(page)).toHaveCount(15);
  expect(site.callsTo('demo')).toHaveLength(1);
});

for (const [width, query] of [
  [360, '?code=k7Qp'],
  [1280, '?code=k7Qp&lang=zh-CN'],
])
  test(`the page takes over from the glance with nothing moved, at ${width} px`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    site.shares.find(({ id }) => id === 'protected').chains.length = width > 400 ? 1 : 0;
    const release = holdBack(site, isFramework);
    const layout = (root) =>
      page
        .locator(root)
        .locator('h1, .facts, .chip, .bar, .controls .field, a[data-finding]')
        .evaluateAll((all) =>
          all.map((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return [
              element.matches('.field') ? '' : element.textContent.replace(/\s/g, ''),
              ...[x, y, width, height].map(Math.round),
            ];
          }),
        );
    await page.goto(site.link(`#/share/protected${query}`), { waitUntil: 'commit' });
    await expect(page.locator('#glance a[data-finding]')).toHaveCount(6);
    await expect(page.locator('#glance .facts')).toContainText('2036');
    const glance = await layout('#glance');
    release();
    await expect(page.locator('#glance')).toHaveCount(0);
    expect((await layout('#app')).slice(0, glance.length)).toEqual(glance);
  });

test('a row tapped before the framework has loaded opens its finding', async ({ page, site }) => {
  const release = holdBack(site, isFramework);
  await page.goto(site.link('#/share/demo'), { waitUntil: 'commit' });
  await page.locator('#glance [data-finding=v6]').click();
  release();
  await expect(section(page, 'proof')).toBeVisible();
  await page.goBack();
  await expect(rows(page)).toHaveCount(15);
});

test('embed.js is under 3 kB, and nothing of the demo is in the build', () => {
  expect(gzipped(['embed.js'])).toBeLessThan(3000);
  const files = readdirSync(buildFolder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  expect(files).toContain('embed.d.ts');
  expect(files.filter((path) => /lantern|k7Qp/i.test(built(path)))).toEqual([]);
});
