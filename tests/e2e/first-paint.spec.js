import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { button, codeField, enterCode, expect, rows, section, test } from '../support/fixtures.js';
import { buildFolder } from '../support/servers.js';
import { answer, findingsOf, holdBack } from '../support/site.js';

const built = (path) => readFileSync(join(buildFolder, path === '/' ? 'index.html' : path));
const gzipped = (paths) =>
  [...new Set(paths)].reduce((sum, path) => sum + gzipSync(built(path)).length, 0);
const isScriptWith = (file, text) => file?.endsWith('.js') && built(file).includes(text);
const failParser = async ({ file }, response) =>
  isScriptWith(file, 'markedjs') && !answer(response, 503, '');

test('the share is asked for with no file but the page and its config', async ({ page, site }) => {
  const release = holdBack(site, ({ file }) => file?.includes('/_app/'));
  await page.goto(site.link('#/share/demo'), { waitUntil: 'commit' });
  await expect.poll(() => site.callsTo('demo')).toHaveLength(1);
  release();
  await expect(rows(page)).toHaveCount(15);
  expect(site.callsTo('demo')).toHaveLength(1);
});

test('a linked finding is asked for beside its share, and only once', async ({ page, site }) => {
  const release = holdBack(site, ({ file, path }) => file?.includes('/_app/') || path === 'demo');
  await page.goto(site.link('#/share/demo/vuls/v1'), { waitUntil: 'commit' });
  await expect.poll(() => site.callsTo('demo/vuls/v1')).toHaveLength(1);
  release();
  await expect(section(page, 'proof')).toContainText('UNION SELECT');
  expect(site.callsTo('demo/vuls/v1')).toHaveLength(1);
});

test('a link’s code is tried once, even if the link names a finding', async ({
  page,
  open,
  site,
}) => {
  await open('#/share/protected/vuls/v1?code=nope');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(codeField(page)).toBeFocused();
  expect(site.calls.filter(({ body }) => body.includes('nope'))).toHaveLength(1);
});

test('a detail that was refused before the code came is asked for again', async ({
  page,
  open,
}) => {
  await open('#/share/protected/vuls/v1');
  await enterCode(page, 'k7Qp');
  await expect(section(page, 'proof')).toContainText('UNION SELECT');
});

test('so is one that failed along with its share', async ({ page, open, site }) => {
  site.before = async ({ path }, response) => path && !answer(response, 500, {});
  await open('#/share/demo/vuls/v1');
  await page.getByRole('alert').waitFor();
  site.before = async () => false;
  await button(page, 'Try again').click();
  await expect(section(page, 'proof')).toContainText('UNION SELECT');
});

test('only a text with markup waits for the parser, and shows as written without it', async ({
  page,
  site,
  openFinding,
}) => {
  site.before = failParser;
  await openFinding({ description: 'Plain words.', impact: 'Some **bold** words.' });
  await expect(section(page, 'description')).toHaveText(/Plain words\.\s*$/);
  await expect(section(page, 'impact')).toContainText('Some **bold** words.');
  await button(section(page, 'impact'), 'Try again').waitFor();
  site.before = async () => false;
  await button(section(page, 'impact'), 'Try again').click();
  await expect(section(page, 'impact').locator('strong')).toHaveText('bold');
});

test('fetching ahead leaves a failed part for the reader to try again', async ({
  page,
  open,
  site,
}) => {
  site.share(
    's',
    findingsOf(2, () => ({ impact: 'Some **bold** words.' })),
  );
  // Parts are fetched ahead once the details have come, which here is after the failure.
  const release = holdBack(site, ({ path }) => path === 's/vuls/f2');
  const hold = site.before;
  site.before = async (call, response) => (await failParser(call, response)) || hold(call);
  await open('#/share/s/vuls/f1');
  const retry = button(section(page, 'impact'), 'Try again');
  await expect(retry).toBeVisible();
  site.before = async () => false;
  release();
  await site.quiet();
  await expect(section(page, 'impact')).toContainText('Some **bold** words.');
  await retry.click();
  await expect(section(page, 'impact').locator('strong')).toHaveText('bold');
});

test('embed.js is under 8 kB, and nothing of the demo is in the build', () => {
  expect(gzipped(['embed.js'])).toBeLessThan(8000);
  const files = readdirSync(buildFolder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  expect(files).toContain('embed.d.ts');
  expect(files.filter((path) => /lantern|k7Qp/i.test(built(path)))).toEqual([]);
});
