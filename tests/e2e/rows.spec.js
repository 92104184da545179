import { large } from '../../src/demo/generator/shares.ts';
import { button, expect, listCount, planIsWhole, rowIds, rows, test } from '../support/fixtures.js';
import { findingsOf } from '../support/site.js';

const search = (page) => page.getByRole('searchbox');
const shownRows = (page) => rows(page).filter({ visible: true });
const groups = (page) => page.locator('[data-group]');

test('the findings of one fix fold into one row, and ten rows fit a laptop’s screen', async ({
  page,
  open,
}) => {
  await open('#/share/large');
  await planIsWhole(page);
  await expect(page.getByLabel('Group by')).toHaveValue('fix');
  await expect(rows(page)).toHaveCount(120);
  const lines = page.locator('[data-list]').getByRole('listitem');
  await expect(lines).toHaveCount(65);
  await expect(lines.first()).toContainText(
    /SQL Injection 20 findings.*SortClause\.java:146 …\/common\//s,
  );
  await lines.first().evaluate((line) => line.scrollIntoView());
  await expect(lines.nth(9)).toBeInViewport({ ratio: 1 });

  await groups(page).first().click();
  await expect(lines).toHaveCount(85);
  const id = await shownRows(page).nth(12).getAttribute('data-finding');
  await shownRows(page).nth(12).click();
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await button(page, 'Add a note').click();
  await page.keyboard.type('In release 7');
  await page.goBack();
  await expect(page.locator(`[data-finding="${id}"]`)).toBeFocused();
  await expect(page.locator(`[data-finding="${id}"]`)).toContainText(/Fixed.*In release 7/s);
  await expect(groups(page).first()).toContainText('Fixed 1 1 note');
  await search(page).fill('"in release 7"');
  await expect.poll(() => rowIds(page)).toEqual([id]);
});

for (const [group, first] of [
  ['directory', '…/common/document/convert 5 findings Critical 5'],
  ['owasp', 'A05:2025 Injection 55 findings Critical 10 High 25 Medium 20'],
])
  test(`groups by ${group} count every finding once, and collapse`, async ({ page, open }) => {
    await open(`#/share/large?group=${group}`);
    await planIsWhole(page);
    await expect(shownRows(page)).toHaveCount(120);
    await expect(groups(page).first()).toHaveText(first);
    const sizes = (await groups(page).locator('.size').allTextContents()).map((text) =>
      parseInt(text),
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBe(120);
    await groups(page).first().click();
    await expect(shownRows(page)).toHaveCount(120 - sizes[0]);
    await button(page, 'Collapse all').click();
    await expect(shownRows(page)).toHaveCount(0);
  });

test('the proof filter takes one state or several', async ({ page, open }) => {
  await open('#/share/large');
  await planIsWhole(page);
  await page.getByLabel('Result').selectOption('Proven');
  await expect(page).toHaveURL(/proof=verified$/);
  await expect(listCount(page)).toHaveText('94 of 120 findings');
  await open('#/share/large?proof=unverified,withheld');
  // Six more findings have a word that the viewer doesn't know, and so are in neither state.
  await expect(listCount(page)).toHaveText('20 of 120 findings');
  await expect(page.getByLabel('Result').locator(':checked')).toHaveText(
    'Not proven, Details not included',
  );
});

test('controls with no work to do are hidden', async ({ page, open, site }) => {
  site.share('few', findingsOf(3), { record: { title: 'Heron', projectName: 'heron' } });
  await open('#/share/few');
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByRole('search')).toBeHidden();
  await expect(page.getByText('Project')).toBeHidden();
  const sorts = page.getByLabel('Sort by').getByRole('option');
  await open('#/share/demo');
  await expect(sorts).toContainText(['Score']);
  await open('#/share/large');
  await planIsWhole(page);
  await expect(sorts).toHaveText(['Severity', 'Name', 'Location', 'As listed']);
});

test('search finds a row’s own words, in either language', async ({ page, open }) => {
  await open('#/share/demo');
  await search(page).fill('"GET /api/products/search"');
  await expect(rows(page).first()).toHaveAttribute('data-finding', 'v1');
  await search(page).fill('严重');
  await expect(listCount(page)).toHaveText('3 of 15 findings');
  await button(page, '中文').click();
  await expect(rows(page)).toHaveText([/严重/, /严重/, /严重/]);
});

test.describe('a link that another reader sent', () => {
  const query = 'q=SortClause&sort=location';

  test('gives the same rows once the details have loaded', async ({ page, open }) => {
    await open(`#/share/large?${query}`);
    await planIsWhole(page);
    const expected = large.findings.filter((finding) =>
      JSON.stringify(finding).includes('SortClause'),
    );
    await expect
      .poll(async () => (await rowIds(page)).sort())
      .toEqual(expected.map(({ vulId }) => vulId).sort());
  });

  for (const [options, notice] of [
    [query, 'Search covers only the summary of 110 findings'],
    ['sort=location', 'This filter, order or grouping needs details'],
    ['proof=verified', 'This filter, order or grouping needs details'],
    ['status=fixed', 'you may see other rows than its sender did'],
  ])
    test(`says why ${options} may give other rows`, async ({ page, open, site }) => {
      site.config = { autoLoad: 0 };
      await open(`#/share/large?${options}`);
      await expect(page.getByText(notice)).toBeInViewport();
    });
});

test('the browser’s Find reaches every row of hundreds, and past that the list says so', async ({
  page,
  open,
  site,
}) => {
  const hint = page.getByText('Use the search box, not the browser’s Find');
  site.share('s', findingsOf(380));
  await open('#/share/s');
  await expect.poll(() => page.evaluate(() => window.find('Weakness 380'))).toBe(true);
  await expect(hint).toBeHidden();
  site.share('long', findingsOf(450));
  await open('#/share/long');
  await expect(hint).toBeVisible();
});

test('a folded row opens when the browser finds it', async ({ page, open }) => {
  await open('#/share/large');
  await planIsWhole(page);
  await expect(groups(page).first()).toHaveAttribute('aria-expanded', 'false');
  // No test can open the Find bar. It tells the page of a match with this event.
  await page.locator('[hidden=until-found]').first().dispatchEvent('beforematch');
  await expect(groups(page).first()).toHaveAttribute('aria-expanded', 'true');
});

/** Does what Chrome's translator does to a page: each text becomes a new one, inside `font`. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (
      !text.data.trim() ||
      !text.parentElement.translate ||
      text.parentElement.closest('font, script')
    )
      continue;
    text.replaceWith(
      Object.assign(document.createElement('font'), { textContent: `«${text.data.trim()}»` }),
    );
  }
}

test('a translated page keeps its labels and counts true, and its code as it is', async ({
  page,
  open,
}) => {
  await open('#/share/demo?severity=critical');
  await planIsWhole(page);
  await page.evaluate(translate);
  await expect(listCount(page)).toHaveText('«3 of 15 findings»');
  await page.locator('.chip').filter({ hasText: 'Medium' }).click();
  await page.locator('.chip').filter({ hasText: 'Critical' }).click();
  await page.locator('.chip').filter({ hasText: 'Medium' }).click();
  await expect(listCount(page)).toHaveText('15 of 15 findings');
  await page.evaluate(translate);
  await page.locator('.chip').filter({ hasText: 'Low' }).click();
  await expect(listCount(page)).toHaveText('3 of 15 findings');
  await page.evaluate(translate);
  await expect(rows(page).locator('.severity')).toHaveText(['«Low»', '«Low»', '«Low»']);
  await expect(page.locator('code font')).toHaveCount(0);

  await open('#/share/demo/vuls/v1');
  await page.locator('[data-section=cvss] dl').waitFor();
  await page.evaluate(translate);
  await expect(page.locator('code font, pre font')).toHaveCount(0);
});
