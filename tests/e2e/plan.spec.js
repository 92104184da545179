import {
  button,
  clipboard,
  expect,
  exported,
  listCount,
  menuButton,
  planEntries,
  planIsWhole,
  rows,
  test,
} from '../support/fixtures.js';
import { findingsOf, holdBack } from '../support/site.js';

const figures = 'Of the 120, 94 are proven. Details are not included for 10.';
const firstReason =
  'Critical, proven. 20 findings at SortClause.java:146. Probably breaks 2 chains.';
const squeezed = (text) => text.replace(/[\s*`\\]|<[^>]*>/g, '');

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test('the first screen has the figures, the severities and the first fix', async ({
    page,
    open,
  }) => {
    await open('#/share/large');
    await expect(planEntries(page).first()).toContainText(firstReason);
    for (const part of [page.getByText(figures), button(page, 'Low 12'), planEntries(page).first()])
      await expect(part).toBeInViewport({ ratio: 1 });
  });

  for (const [name, count] of [
    ['Critical 10', 10],
    ['13: Path Injection, High', 13],
    ['21: Path Injection', 21],
  ])
    test(`"${name}" shows its rows at once, with one count`, async ({ page, open }) => {
      await open('#/share/large');
      await planIsWhole(page);
      await button(page, name).click();
      await expect(page.getByText(/\d+ of 120 findings/)).toHaveText([`${count} of 120 findings`]);
      await expect(listCount(page)).toBeInViewport();
      await expect(page.locator('[data-list]').getByRole('listitem').first()).toBeInViewport();
      await page.reload();
      await expect(rows(page)).toHaveCount(count);
    });
});

test('the demo’s plan names every Critical', async ({ page, open }) => {
  await open('#/share/demo?severity=critical');
  await planIsWhole(page);
  const addresses = (links) => links.evaluateAll((all) => all.map(({ href }) => href).sort());
  expect(await addresses(planEntries(page).getByRole('link'))).toEqual(
    expect.arrayContaining(await addresses(rows(page))),
  );
});

test('a share with no chains has a plan, which marks shorten', async ({ page, open, site }) => {
  site.share(
    's',
    findingsOf(9, (number) => ({ severity: number > 2 ? 'critical' : 'low' })),
  );
  await open('#/share/s');
  await expect(planEntries(page)).toHaveCount(5);
  await expect(page.getByText('2 more Critical fixes, then 2 others.')).toBeVisible();
  await page.getByText('Suggested order').click();
  await expect(page.getByText('doesn’t prove that one change closes them')).toBeVisible();
  for (const [status, left] of [
    ['Fixed', 8],
    ['Risk accepted', 7],
    ['Disputed', 7],
  ]) {
    const name = await planEntries(page).getByRole('link').first().textContent();
    await planEntries(page).getByRole('link').first().click();
    await page.getByRole('radio', { name: status }).check();
    await page.goBack();
    await expect(page.getByText(`${left} of 9 findings open`)).toBeVisible();
    await expect(planEntries(page).filter({ hasText: name })).toHaveCount(
      Number(status === 'Disputed'),
    );
  }
  await button(page, 'Show more').click();
  await expect(planEntries(page)).toHaveCount(7);
  await expect(planEntries(page).nth(5).getByRole('link')).toBeFocused();
});

test('what needs details is unknown until they are loaded', async ({ page, open, site }) => {
  site.config = { autoLoad: 0 };
  await open('#/share/large');
  await expect(page.getByText('What is proven is not known without the details.')).toBeVisible();
  await expect(page.locator('.plan')).toContainText('so this order may change');
  await button(page, 'Load all details').click();
  await expect(page.getByText(figures)).toBeVisible();
});

for (const [share, marked] of [['large'], ['demo', 'v1']])
  test(`every report of ${share} has the page’s plan`, async ({ page, open }) => {
    await open(`#/share/${share}`);
    if (marked) {
      await page.locator(`[data-finding=${marked}]`).click();
      await page.getByRole('radio', { name: 'Fixed' }).check();
      await page.goBack();
      await expect(page.getByText('14 of 15 findings open')).toBeVisible();
    }
    await planIsWhole(page);
    const said = await page.locator('.headline, .opening p, .plan li p').allTextContents();
    expect(said.length).toBeGreaterThan(3);
    for (const format of ['Markdown', 'HTML']) {
      const text = squeezed((await exported(page, format)).text);
      const positions = said.map((each) => text.indexOf(squeezed(each)));
      expect(positions).not.toContain(-1);
      expect(positions).toEqual(positions.toSorted((a, b) => a - b));
    }
  });

test('the plan follows the details when the first page was a finding’s', async ({
  page,
  open,
  site,
}) => {
  const release = holdBack(site, ({ path }) => /vuls\/v(?!1$)/.test(path));
  await open('#/share/demo/vuls/v1');
  await button(page, 'Keyboard shortcuts').waitFor();
  await page.getByRole('link', { name: 'Lantern Shop security assessment' }).click();
  await expect(page.locator('.plan')).toContainText('Reading the details');
  release();
  await planIsWhole(page);
  await expect(planEntries(page).first()).toContainText('Critical, proven.');
});

test('a near expiry is counted down, with an offer to save a copy', async ({
  page,
  open,
  site,
}) => {
  for (const [id, hours] of [
    ['near', 49],
    ['far', 24 * 30],
  ])
    site.share(id, findingsOf(2), {
      record: { title: 'T', expiresAt: new Date(Date.now() + hours * 3_600_000).toISOString() },
    });
  await open('#/share/near');
  await expect(page.getByText('Expires in 2 days.')).toBeVisible();
  await expect(button(page, 'Save a copy')).toBeVisible();
  await open('#/share/far');
  await rows(page).first().waitFor();
  await expect(page.getByText('Expires in')).toBeHidden();
});

test('the operator’s notice is on every share page and in every report', async ({
  page,
  context,
  open,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const [english, chinese] = ['Confidential <b>under the agreement</b>', '机密'];
  site.config = { notice: { en: english, 'zh-CN': chinese } };
  for (const path of ['protected', 'demo/exploit-chains/c1', 'demo/vuls/v1']) {
    await open(`#/share/${path}`);
    await expect(page.getByRole('note')).toHaveText(english);
  }
  await (await menuButton(page, 'Copy as ticket')).click();
  await expect.poll(() => clipboard(page)).toContain('under the agreement');
  await open('#/share/demo');
  for (const format of ['Markdown', 'HTML']) {
    const { text } = await exported(page, format);
    expect(text).toContain('under the agreement');
    expect(text).not.toMatch(/[^\\]<b>/);
  }
  await button(page, '中文').click();
  await expect(page.getByRole('note')).toHaveText(chinese);
});

test('a filter by proof claims nothing of findings whose proof is unknown', async ({
  page,
  open,
  site,
}) => {
  site.config = { autoLoad: 0 };
  await open('#/share/large?proof=verified');
  await expect(page.getByText('This filter, order or grouping needs details')).toBeVisible();
  await expect(page.getByText(/Nothing .*match/)).toBeHidden();
  await button(page, 'Load all details').click();
  await expect(listCount(page)).toContainText('94');
});

test('the category table keeps words whole beside every severity, on a phone', async ({
  page,
  open,
  site,
}) => {
  const severities = ['critical', 'high', 'medium', 'low', 'info'];
  site.share(
    's',
    findingsOf(5, (number) => ({
      severity: severities[number - 1],
      category: number > 2 ? 'Deserialization' : 'XSS',
    })),
  );
  await page.setViewportSize({ width: 360, height: 740 });
  await open('#/share/s');
  const lines = await page.getByRole('rowheader', { name: 'Deserialization' }).evaluate((cell) => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});
