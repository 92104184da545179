import {
  button,
  expect,
  listCount,
  rowIds,
  rows,
  section,
  test,
  title,
} from '../support/fixtures.js';
import { findingsOf, holdBack, watchConcurrency } from '../support/site.js';

const search = (page) => page.getByRole('searchbox');
const isLaidOut = (page) =>
  expect.poll(() => page.evaluate(() => document.body.scrollHeight)).toBeGreaterThan(3000);

test('search marks its matches in both languages, and lives in the address', async ({
  page,
  open,
  site,
}) => {
  site.config = { autoLoad: 0 };
  await open('#/share/demo');
  await search(page).pressSequentially('ＳＱＬ orders');
  await expect(rows(page)).toHaveCount(1);
  await expect(rows(page).locator('mark')).toContainText(['SQL', 'orders']);
  await search(page).fill('穿越');
  await expect(rows(page).locator('mark')).toHaveText('穿越');
  await expect(page).toHaveURL(/q=%E7%A9%BF%E8%B6%8A$/);
  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  await expect(listCount(page)).toHaveText('1 of 15 findings');
  await search(page).fill('nothing like it');
  await button(page, 'Load all details').click();
  await expect(page.getByText('Nothing matches these filters')).toBeVisible();
  await button(page, 'Clear filters').click();
  await expect(rows(page)).toHaveCount(15);
});

test('severity, sort and group change the list and survive a reload', async ({ page, open }) => {
  await open('#/share/demo');
  await button(page, 'Critical 3').click();
  await button(page, 'Low 3').click();
  await page.getByLabel('Sort by').selectOption('Name');
  await expect(page).toHaveURL(/\?severity=critical,low&sort=name$/);
  await page.reload();
  await expect(rows(page)).toHaveCount(6);
  await expect(rows(page).first()).toContainText('Expression Language Injection');
  await expect(button(page, 'Low 3')).toHaveAttribute('aria-pressed', 'true');

  await open('#/share/demo?q=injection');
  await page.getByLabel('Group by').selectOption('Category');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText([
    'SQL Injection 3 findings Critical 1 High 1 Medium 1',
    'Expression Language Injection 1 finding Critical 1',
  ]);
  expect(await rowIds(page)).toEqual(['v1', 'v12', 'v14', 'v6']);
  await page.getByLabel('Group by').selectOption('Endpoint');
  await expect(page.getByRole('heading', { level: 3 }).first()).toContainText(
    'GET /api/products/search',
  );
  await page.getByLabel('Group by').selectOption('File');
  await expect(page.getByRole('heading', { level: 3 }).first()).toContainText(
    'ProductRepository.java',
  );
});

test('"Load all details" widens the search, with cancel and retry', async ({
  page,
  open,
  site,
}) => {
  site.share(
    's',
    findingsOf(20, (number) => (number % 10 ? {} : { description: 'A needle in the text' })),
  );
  site.config = { autoLoad: 19 };
  await open('#/share/s?q=needle');
  await expect(page.getByText('Search covers only the summary of 20 findings')).toBeVisible();

  const release = holdBack(site, ({ path }) => path?.includes('/vuls/'));
  await button(page, 'Load all details').click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('max', '20');
  await expect.poll(() => site.calls.length).toBe(5);
  await button(page, 'Cancel').click();
  release();
  await expect(page.getByText('only the summary of 16 findings')).toBeVisible();

  const most = watchConcurrency(site);
  site.reply('s/vuls/f20', {}, 500);
  await button(page, 'Load all details').click();
  await expect(
    page.getByText('The details of 1 finding could not be loaded').first(),
  ).toBeVisible();
  await expect(rows(page)).toHaveText([/A needle in the text/]);
  site.restore('s/vuls/f20');
  await button(page, 'Try again').click();
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByText('Search covers the full text').first()).toBeVisible();
  expect(most()).toBeLessThanOrEqual(12);
});

for (const [count, index] of [
  [60, 40],
  [3000, 1500],
])
  test(`Back restores scroll and focus in a list of ${count}`, async ({ page, open, site }) => {
    site.share('s', findingsOf(count));
    await open('#/share/s');
    await isLaidOut(page);
    await page.evaluate((share) => scrollTo(0, document.body.scrollHeight * share), index / count);
    const middle = () =>
      page.evaluate(
        () => document.elementFromPoint(600, 360).closest('[data-finding]')?.dataset.finding,
      );
    await expect.poll(middle).toBeTruthy();
    const row = page.locator(`[data-finding=${await middle()}]`);
    await row.hover();
    const before = (await row.boundingBox()).y;
    await row.click();
    await expect(section(page, 'description')).toBeVisible();
    await page.goBack();
    await expect(row).toBeFocused();
    await expect.poll(async () => Math.abs((await row.boundingBox()).y - before)).toBeLessThan(3);
  });

for (const count of [150, 3000])
  test(`Back after a reload returns to the row, in a list of ${count}`, async ({
    page,
    open,
    site,
  }) => {
    site.share('s', findingsOf(count));
    await open('#/share/s');
    const row = page.locator('[data-finding=f100]');
    await expect(async () => {
      await page.mouse.wheel(0, 700);
      await expect(row).toBeAttached({ timeout: 200 });
    }).toPass({ intervals: [0] });
    await row.click();
    await expect(section(page, 'description')).toBeVisible();
    await page.reload();
    await expect(page.getByText(/^100 of /)).toBeVisible();
    await page.goBack();
    await expect(row).toBeFocused();
    await expect(row).toBeInViewport();
  });

test('a search outlasts a row that is opened before the typist pauses', async ({ page, open }) => {
  await page.clock.install();
  await open('#/share/demo');
  await expect(rows(page)).toHaveCount(15);
  await page.clock.pauseAt(Date.now() + 60_000);
  await search(page).fill('injection');
  await rows(page).first().click();
  await page.clock.resume();
  await expect(section(page, 'description')).toBeVisible();
  await page.goBack();
  await expect(search(page)).toHaveValue('injection');
});

test('at 10,000 the page stays small, and every finding can be reached', async ({
  page,
  open,
  site,
}) => {
  site.share('s', findingsOf(10_000));
  await open('#/share/s');
  await isLaidOut(page);
  const nodes = async () => {
    // The page is largest at rest. While it scrolls, it keeps no lines behind and ignores the pointer.
    await expect(rows(page).last()).toHaveCSS('pointer-events', 'auto');
    return page.evaluate(() => {
      const walker = document.createTreeWalker(document);
      let count = 0;
      while (walker.nextNode()) count++;
      return count;
    });
  };

  await rows(page).first().focus();
  // A row has two stops: its tick box and its link.
  for (let press = 0; press < 120; press++) await page.keyboard.press('Tab');
  await expect(page.locator('[data-finding=f61]')).toBeFocused();
  expect(await nodes()).toBeLessThan(3000);

  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(page.locator('[data-finding=f10000]')).toBeInViewport({ timeout: 500 });
  }).toPass();
  expect(await nodes()).toBeLessThan(3000);

  await search(page).fill('"weakness 7654"');
  await expect(rows(page)).toHaveText([/Weakness 7654/]);

  await open('#/share/s/vuls/f5000');
  await page.getByRole('link', { name: 'Test share' }).click();
  await expect(page.locator('[data-finding=f5000]')).toBeFocused();
  await expect(page.locator('[data-finding=f5000]')).toBeInViewport();

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(rows(page)).toHaveCount(10_000);
});

test('previous and next follow the filter, by button and by key', async ({ page, open }) => {
  await open('#/share/demo?severity=critical');
  await rows(page).first().click();
  await expect(page.getByText('1 of 3')).toBeVisible();
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByText('2 of 3')).toBeVisible();
  await page.keyboard.press('j');
  await expect(page.getByText('3 of 3')).toBeVisible();
  await expect(title(page)).toBeFocused();
  await page.keyboard.press('k');
  await expect(title(page)).toHaveText('Expression Language Injection');
});

test('shortcuts never fire while typing, and can be turned off', async ({ page, open }) => {
  await open('#/share/demo/vuls/v1');
  await button(page, 'Keyboard shortcuts').waitFor();
  await button(page, 'Add a note').click();
  await page.keyboard.type('jk/?');
  await expect(page.getByLabel('Note')).toHaveValue('jk/?');
  await title(page).focus();
  await page.keyboard.press('/');
  await expect(search(page)).toBeFocused();
  await search(page).blur();
  await page.keyboard.press('?');
  await page.getByRole('dialog').getByLabel('Use keyboard shortcuts').uncheck();
  await page.reload();
  await button(page, 'Keyboard shortcuts').waitFor();
  await page.keyboard.press('/');
  await page.keyboard.press('?');
  await expect(search(page)).not.toBeFocused();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a row that the pointer rests on is fetched ahead, once', async ({ page, open, site }) => {
  site.share('s', findingsOf(5));
  await open('#/share/s');
  await rows(page).nth(2).hover();
  await expect.poll(() => site.callsTo('s/vuls/f3')).toHaveLength(1);
  await rows(page).nth(2).click();
  await expect(section(page, 'description')).toBeVisible();
  expect(site.callsTo('s/vuls/f3')).toHaveLength(1);
});
