import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  fillStorage,
  planIsWhole,
  rowIds,
  rows,
  test,
  title,
} from '../support/fixtures.js';

const key = 'vulshare:checklist:demo';
const sample = (name) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8').trim();
const stored = (page, name) => page.evaluate((item) => localStorage.getItem(item), name);

const time = expect.stringMatching(/^20.*Z$/);
const head = { version: 3, writerId: expect.any(String), writes: expect.any(Object) };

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
    ...head,
    marks: [{ id: 'v1', status: 'fixed', note: 'Done', at: time, editedAt: time }],
  });

  await open('#/share/demo');
  await expect(page.getByText('14 of 15 findings open')).toBeVisible();
  await page.getByLabel('Checklist', { exact: true }).selectOption('To do');
  await expect(rows(page)).toHaveCount(14);
  await expect(page).toHaveURL(/status=todo$/);
  await button(page, 'Clear the checklist').click();
  await button(page, 'Delete every mark and note').click();
  await expect(rows(page)).toHaveCount(15);
  expect(await stored(page, key)).toBeNull();
});

test('marking a finding out of the filter keeps previous and next, also after Back', async ({
  page,
  open,
}) => {
  await open('#/share/demo?status=todo');
  await button(page, 'Keyboard shortcuts').waitFor();
  const [before, own, after] = await rowIds(page);
  await rows(page).nth(1).click();
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByText('2 of 14')).toBeVisible();
  for (const [key, to] of [
    ['j', after],
    ['k', before],
  ]) {
    await page.goBack();
    await expect(page).toHaveURL(new RegExp(`/${own}\\?`));
    await expect(page.getByText('Not in the filter')).toBeVisible();
    await page.keyboard.press(key);
    await expect(page).toHaveURL(new RegExp(`/${to}\\?`));
  }
});

test('a double click clears nothing, and a clearing can be undone', async ({ page, open }) => {
  await store(page, open, key, sample('checklist-v1.json'));
  await open('#/share/demo');
  await planIsWhole(page);
  await button(page, 'Clear the checklist').dblclick();
  expect(await stored(page, key)).toBe(sample('checklist-v1.json'));
  await button(page, 'Delete every mark and note').dblclick();
  expect(await stored(page, key)).toBeNull();
  await button(page, 'Undo').click();
  await expect(button(page, 'Clear the checklist')).toBeFocused();
  expect(JSON.parse(await stored(page, key))).toEqual({
    ...JSON.parse(sample('checklist-v1.json')),
    ...head,
  });
});

test('a mark never moves to another finding with no id', async ({ page, open, site }) => {
  const vuls = ['One', 'Two', 'Three'].map((category) => ({
    category,
    severity: 'high',
    description: category,
  }));
  site.reply('s', { title: 'T', vuls });
  await open('#/share/s');
  await rows(page).first().click();
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await expect.poll(() => stored(page, 'vulshare:checklist:s')).toContain('~#');
  site.reply('s', { title: 'T', vuls: vuls.slice(1) });
  await open('#/share/s');
  await expect(
    page.getByText('1 mark is kept for findings that the report no longer lists'),
  ).toBeVisible();
  await expect(rows(page).filter({ hasText: 'Fixed' })).toHaveCount(0);
  site.reply('s', { title: 'T', vuls: vuls.toReversed() });
  await open('#/share/s');
  await expect(rows(page).filter({ hasText: 'Fixed' })).toHaveText([/One/]);
});

test('two tabs stay in step', async ({ page, context, open, site }) => {
  await open('#/share/demo/vuls/v1');
  const other = await context.newPage();
  await other.goto(site.link('#/share/demo/vuls/v2'));
  await other.getByRole('radio', { name: 'Disputed' }).check();
  await page.getByRole('radio', { name: 'Risk accepted' }).check();
  await other.getByRole('link', { name: 'Lantern Shop security assessment' }).click();
  await expect(other.locator('[data-finding=v2]')).toContainText('Disputed');
  await expect(other.getByText('14 of 15 findings open')).toBeVisible();
  await page.getByRole('radio', { name: 'To do' }).check();
  await expect(other.getByText('15 of 15 findings open')).toBeVisible();
});

for (const version of [1, 2])
  test(`a version ${version} checklist opens whole, and stays whole after a change`, async ({
    page,
    open,
  }) => {
    const text = sample(`checklist-v${version}.json`);
    await store(page, open, key, text);
    await open('#/share/demo?status=fixed,disputed,accepted');
    await expect.poll(() => rowIds(page)).toEqual(['v3', 'v1', 'v5']);
    await page.locator('[data-finding=v1]').click();
    // In version 2 that note is a colleague's, and so is shown under their name.
    if (version === 1)
      await expect(page.getByLabel('Note')).toHaveValue('Shipped in 4.2.1\n已复测');
    else
      await expect(page.getByRole('main')).toContainText(
        /支付组: Fixed.*Shipped in 4.2.1\s已复测/s,
      );
    await open('#/share/demo/vuls/v6');
    await expect(page.getByLabel('Note')).toHaveValue('Ask the pricing team');
    expect(await stored(page, key)).toBe(text);

    await open('#/share/demo/vuls/v2');
    await page.getByRole('radio', { name: 'Fixed' }).check();
    expect(JSON.parse(await stored(page, key))).toMatchObject({
      ...head,
      marks: [...JSON.parse(text).marks, expect.objectContaining({ id: 'v2' })],
    });
  });

test('a newer checklist is left as it is, and the reader is told', async ({ page, open }) => {
  await store(page, open, key, '{"version":4,"marks":[]}');
  await open('#/share/demo/vuls/v1');
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await expect(page.getByRole('alert')).toContainText('won’t be kept');
  expect(await stored(page, key)).toBe('{"version":4,"marks":[]}');
});

test('full storage is reported, and unsaved marks outlast another tab’s write', async ({
  page,
  context,
  open,
  site,
}) => {
  const mark = {
    id: 'v9',
    status: 'accepted',
    note: 'x'.repeat(150),
    at: new Date(0).toISOString(),
  };
  await store(page, open, key, JSON.stringify({ version: 2, marks: [mark] }));
  await open('#/share/demo/vuls/v1');
  await fillStorage(page);
  for (const position of [1, 2, 3]) {
    await expect(page.getByText(`${position} of 15`)).toBeVisible();
    await page.getByRole('radio', { name: 'Fixed' }).check();
    await expect(page.getByRole('alert')).toContainText('blocked or full');
    await page.getByRole('link', { name: 'Next' }).click();
  }
  await page.getByRole('link', { name: 'Lantern Shop security assessment' }).click();

  const other = await context.newPage();
  await other.goto(site.link('#/share/demo/vuls/v9'));
  // This makes room for the other tab's mark, but not for this tab's three.
  await other.getByLabel('Note').clear();
  await other.getByRole('radio', { name: 'Disputed' }).check();
  await expect(page.locator('[data-finding=v9]')).toContainText('Disputed');
  await expect(page.getByText('12 of 15 findings open')).toBeVisible();
  await expect(page.getByText('blocked or full')).toBeVisible();
});

test('two tabs each change one preference, and both are kept', async ({
  page,
  context,
  open,
  site,
}) => {
  await open('#/share/demo');
  const other = await context.newPage();
  await other.goto(site.link('#/share/demo'));
  await button(other, 'Switch to the dark theme').click();
  await button(page, '中文').click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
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
    await page.getByText('编号、日期和原始记录').click();
    await expect(page.getByText('2026年11月12日')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

    await open('#/share/expired?lang=zh-CN&theme=dark');
    await button(page, 'English').click();
    await button(page, 'Switch to the light theme').click();
    await expect(page).toHaveURL(/expired$/);
    await page.reload();
    await expect(title(page)).toHaveText('This report has expired');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  });
});
