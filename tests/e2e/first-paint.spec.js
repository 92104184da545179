import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, rows, test } from '../support/fixtures.js';
import { buildFolder } from '../support/servers.js';
import { findingsOf, holdBack } from '../support/site.js';

const built = (path) => readFileSync(join(buildFolder, path === '/' ? 'index.html' : path));
const gzipped = (paths) =>
  [...new Set(paths)].reduce((sum, path) => sum + gzipSync(built(path)).length, 0);
const isCode = (path) => path === '/' || /\.(js|css)$/.test(path);

test('the working list needs under 85 kB', async ({ page, site }) => {
  site.share('s', findingsOf(50));
  const releaseShare = holdBack(site, ({ path }) => path === 's');
  await page.goto(site.link('#/share/s'));
  await expect(page.getByRole('status')).toHaveText('Loading…');
  const loaded = site.fetched.filter(isCode);
  expect(gzipped(loaded)).toBeLessThan(85_000);

  const releaseFiles = holdBack(site, ({ file }) => file !== undefined);
  releaseShare();
  await expect(rows(page)).toHaveCount(50);
  await page.getByRole('searchbox').fill('"Weakness 17"');
  await expect(rows(page)).toHaveCount(1);
  releaseFiles();
});

test('the share is asked for with no file but the page and its config', async ({ page, site }) => {
  const release = holdBack(site, ({ file }) => file?.includes('/_app/'));
  await page.goto(site.link('#/share/demo'), { waitUntil: 'commit' });
  await expect.poll(() => site.callsTo('demo')).toHaveLength(1);
  release();
  await expect(rows(page)).toHaveCount(15);
  expect(site.callsTo('demo')).toHaveLength(1);
});

test('embed.js is under 4 kB, and nothing of the demo is in the build', () => {
  expect(gzipped(['embed.js'])).toBeLessThan(4000);
  const files = readdirSync(buildFolder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  expect(files).toContain('embed.d.ts');
  expect(files.filter((path) => /lantern|k7Qp/i.test(built(path)))).toEqual([]);
});
