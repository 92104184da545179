import { readFileSync } from 'node:fs';
import { button, expect, rowIds, rows, test, title } from '../support/fixtures.js';

const key = 'vulshare:checklist:demo';
const sample = (name) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8').trim();
const stored = (page, name) => page.evaluate((item) => localStorage.getItem(item), name);

async function store(page, open, name, text) {
  await open('#/');
  await page.evaluate((entry) => localStorage.setItem(...entry), [name, text]);
}

test('marks show as progress, filter the list, and hold none of the share’s text', async ({
  page,
  open,
}) => {
  await open('#/share/demo/vuls/v1');
  await expect(page.getByText('Kept in this browser only')).toBeVisible();
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await button(page, 'Add a note').click();
  await page.keyboard.type('Done');
  expect(JSON.parse(await stored(page, key))).toEqual({
    version: 1,
    marks: [{ id: 'v1', status: 'fixed', note: 'Done' }],
  });

  await open('#/share/demo');
  await expect(page.getByText('1 of 15 dealt with')).toBeVisible();
  await page.getByLabel('Checklist').selectOption('To do');
  await expect(rows(page)).toHaveCount(14);
  await expect(page).toHaveURL(/status=todo$/);
  await button(page, 'Clear the checklist').click();
  await button(page, 'Delete every mark and note').click();
  await expect(rows(page)).toHaveCount(15);
  expect(await stored(page, key)).toBeNull();
});

test('marking a finding out of the filter keeps the way to the next', async ({ page, open }) => {
  await open('#/share/demo/vuls/v1?status=todo');
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByText('1 of 14')).toBeVisible();
});

test('two tabs stay in step', async ({ page, context, open, site }) => {
  await open('#/share/demo/vuls/v1');
  const other = await context.newPage();
  await other.goto(site.link('#/share/demo/vuls/v2'));
  await other.getByRole('radio', { name: 'Disputed' }).check();
  await page.getByRole('radio', { name: 'Accepted' }).check();
  await other.getByRole('link', { name: 'Lantern Shop security assessment' }).click();
  await expect(other.getByText('2 of 15 dealt with')).toBeVisible();
  await page.getByRole('radio', { name: 'To do' }).check();
  await expect(other.getByText('1 of 15 dealt with')).toBeVisible();
});

test('a version 1 checklist opens whole', async ({ page, open }) => {
  await store(page, open, key, sample('checklist-v1.json'));
  await open('#/share/demo?status=fixed,disputed,accepted');
  await expect.poll(() => rowIds(page)).toEqual(['v1', 'v3', 'v5']);
  await rows(page).first().click();
  await expect(page.getByLabel('Note')).toHaveValue('Shipped in 4.2.1\n已复测');
  await open('#/share/demo/vuls/v6');
  await expect(page.getByLabel('Note')).toHaveValue('Ask the pricing team');
});

test('a newer checklist is left as it is, and the reader is told', async ({ page, open }) => {
  await store(page, open, key, '{"version":2,"entries":[1]}');
  await open('#/share/demo/vuls/v1');
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await expect(page.getByRole('alert')).toContainText('won’t be kept');
  expect(await stored(page, key)).toBe('{"version":2,"entries":[1]}');
});

test('full storage is reported', async ({ page, open }) => {
  await open('#/share/demo/vuls/v1');
  await page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; index++)
      try {
        localStorage.setItem(index, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
  });
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await expect(page.getByRole('alert')).toContainText('blocked or full');
});

test('version 1 preferences open whole', async ({ page, open }) => {
  await store(page, open, 'vulshare:preferences', sample('preferences-v1.json'));
  await open('#/share/demo');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(page, '键盘快捷键').click();
  await expect(page.getByRole('dialog').getByRole('checkbox')).not.toBeChecked();
});

test.describe('in a Chinese browser that prefers dark', () => {
  test.use({ locale: 'zh-CN', colorScheme: 'dark' });

  test('the page follows it until the reader chooses', async ({ page, open }) => {
    await open('#/share/demo');
    await expect(page.getByRole('heading', { name: '15 个漏洞' })).toBeVisible();
    await expect(page.getByText('2026年11月12日')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

    await open('#/share/expired?lang=zh-CN&theme=dark');
    await button(page, 'English').click();
    await button(page, 'Switch to the light theme').click();
    await expect(page).toHaveURL(/expired$/);
    await page.reload();
    await expect(title(page)).toHaveText('This share has expired');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  });
});
