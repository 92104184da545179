import { generateFindings } from '../../src/demo/generator/scan.ts';
import {
  button,
  clipboard,
  codeField,
  downloaded,
  enterCode,
  expect,
  listCount,
  openExportMenu,
  planEntries,
  planIsWhole,
  rowIds,
  rows,
  test,
} from '../support/fixtures.js';
import { markRow, mergeCard, selectionBar, storedMarks } from '../support/handing-on.js';
import { headline, keepCopy } from '../support/my-reports.js';
import { findingsOf } from '../support/site.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copiedLink(page, name = 'Copy progress link') {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  await expect.poll(() => clipboard(page)).toContain('?marks=');
  return clipboard(page);
}

/** The same browser stands in for a colleague's, once it has forgotten who it is. */
async function arriveBy(page, link) {
  await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
  await page.goto('about:blank');
  await page.goto(link);
}

const graded = (count) => findingsOf(count, (at) => ({ severity: at <= 3 ? 'critical' : 'low' }));

test('the headline counts what is open at once, and closed rows sink only on the next visit', async ({
  page,
  open,
  site,
}) => {
  site.share(
    's',
    findingsOf(6, (at) => ({
      severity: at <= 4 ? 'critical' : 'low',
      ...(at === 1 && { status: 'fixed' }),
    })),
  );
  await open('#/share/s?group=none');
  await expect(headline(page)).toHaveText('3 of 4 Critical open, 5 of 6 in all');
  await expect.poll(() => rowIds(page)).toEqual(['f2', 'f3', 'f4', 'f5', 'f6', 'f1']);
  await markRow(page, 'Weakness 2', 'Fixed');
  await markRow(page, 'Weakness 3', 'Disputed');
  await markRow(page, 'Weakness 5', 'Risk accepted');
  const text = '2 of 4 Critical open, 3 of 6 in all';
  await expect(headline(page)).toHaveText(text);
  await expect(button(page, 'Critical 2/4')).toBeVisible();
  await expect(page.getByText('3 of 6 findings open')).toBeVisible();
  await rows(page).first().click();
  await expect(page.getByRole('radio', { name: 'Fixed' })).toBeChecked();
  await page.goBack();
  await page.getByLabel('Search').fill('weakness');
  await expect(page).toHaveURL(/q=weakness/);
  expect(await rowIds(page)).toEqual(['f2', 'f3', 'f4', 'f5', 'f6', 'f1']);

  await openExportMenu(page);
  await button(page, 'Copy as text').click();
  await expect.poll(() => clipboard(page)).toContain(text);
  expect(await clipboard(page)).not.toMatch(/dealt with|of \d+ fixes/);

  await open('#/share/s?group=none');
  await expect.poll(() => rowIds(page)).toEqual(['f3', 'f4', 'f6', 'f1', 'f2', 'f5']);
  await markRow(page, 'Weakness 2', 'To do');
  await expect(headline(page)).toHaveText('3 of 4 Critical open, 4 of 6 in all');
  expect(await rowIds(page)).toEqual(['f3', 'f4', 'f6', 'f1', 'f2', 'f5']);
});

test('a link to a selection or a filter plans those findings', async ({ page, open, site }) => {
  site.share('s', graded(8));
  for (const [query, count, first] of [
    ['ids=f6,f7', 2, 'Weakness 7'],
    ['severity=low', 3, /Weakness [4-8]/],
    ['q=%22number+8%22', 1, 'Weakness 8'],
  ]) {
    await open(`#/share/s?${query}`);
    await expect(planEntries(page)).toHaveCount(count);
    await expect(planEntries(page).first()).toContainText(first);
    await expect(page.locator('.plan')).toContainText('only the findings that match');
    await expect(page.locator('.opening')).toContainText('within this filter: fix');
    await expect(page.locator('.opening a')).toContainText(first);
    await expect(headline(page)).toHaveText('8 findings, 3 of them Critical');
  }
  await button(page, 'Clear filters').click();
  await expect(planEntries(page).first()).toContainText('Weakness 1');
  await expect(page.locator('.plan')).not.toContainText('only the findings that match');
});

test('a progress link is merged behind a code, with notes only when asked', async ({
  page,
  open,
  site,
}) => {
  site.share('s', graded(8), { code: 'Zq7xW9' });
  await open('#/share/s?code=Zq7xW9');
  await markRow(page, 'Weakness 1', 'Fixed', 'Shipped in 4.2.1');
  await markRow(page, 'Weakness 5', 'Disputed');
  const bare = await copiedLink(page);
  await expect(page.getByText('The link holds 2 marks, and no note.')).toBeVisible();
  const noted = await copiedLink(page, 'Copy it with the notes');
  expect(bare + noted).not.toContain('Zq7xW9');

  await arriveBy(page, `${bare}.`);
  await expect(codeField(page)).toBeVisible();
  await page.reload();
  await enterCode(page, 'Zq7xW9');
  await expect(mergeCard(page)).toContainText('This link brings 2 marks, without notes.');
  await expect(page).toHaveURL(site.link('#/share/s'));
  expect(await storedMarks(page, 's')).toEqual([]);
  await button(page, 'Merge 2 marks').click();
  await expect(headline(page)).toHaveText('2 of 3 Critical open, 7 of 8 in all');
  await expect(page.getByText('2 marks are not yet saved to a file')).toBeVisible();
  expect(await storedMarks(page, 's')).toMatchObject([
    { id: 'f1', status: 'fixed', note: '' },
    { id: 'f5' },
  ]);
  await button(page, 'Undo').click();
  expect(await storedMarks(page, 's')).toEqual([]);

  await open(new URL(noted).hash);
  await button(page, 'Merge 2 marks').click();
  await open(new URL(bare).hash);
  await expect(mergeCard(page)).toContainText('There is nothing to change.');
  expect((await storedMarks(page, 's'))[0].note).toBe('Shipped in 4.2.1');
  expect(JSON.stringify([site.calls, site.fetched])).not.toContain('marks=');
});

test('several people’s links, pasted at once, are previewed in turn', async ({
  page,
  open,
  site,
}) => {
  site.share('s', graded(4));
  await open('#/');
  const links = [site.link('#/share/s')];
  for (const name of ['Weakness 1', 'Weakness 2']) {
    await arriveBy(page, site.link('#/share/s'));
    await markRow(page, name, 'Fixed');
    links.push(await copiedLink(page));
  }
  await arriveBy(page, site.link('#/'));
  await page.getByLabel('Link, report ID or message').fill(links.join('\n'));
  await button(page, 'Open').click();
  for (const left of ['2 of 3 Critical open, 3 of 4', '1 of 3 Critical open, 2 of 4']) {
    await button(page, 'Merge 1 mark').click();
    await expect(headline(page)).toContainText(left);
  }
  await expect(mergeCard(page)).toBeHidden();
});

test('a cut or oversized link says so, and changes nothing', async ({ page, open }) => {
  await open('#/share/single');
  await page.getByRole('radio', { name: 'Fixed' }).check();
  const { hash } = new URL(await copiedLink(page));
  await page.getByRole('radio', { name: 'Disputed' }).check();
  const before = await storedMarks(page, 'single');
  for (const [address, words] of [
    [hash.slice(0, -9), 'cut off or changed'],
    ['#/share/single?marks=', 'cut off or changed'],
    [hash + 'x'.repeat(200_000), 'longer than 2,000 characters'],
  ]) {
    await open(address);
    await expect(mergeCard(page).getByRole('alert')).toContainText(words);
    await expect(mergeCard(page)).toContainText('Nothing was changed.');
    await expect(page).toHaveURL(/single$/);
  }
  expect(await storedMarks(page, 'single')).toEqual(before);
});

test('all of a large report’s marks fit a link, and past the limit the file is offered', async ({
  page,
  open,
  site,
}) => {
  const markAll = async () => {
    await page.getByLabel('Select all').check();
    await button(selectionBar(page), 'Confirmed').click();
  };
  await open('#/share/large');
  await planIsWhole(page);
  await markAll();
  const link = await copiedLink(page);
  await arriveBy(page, link);
  await expect(button(page, 'Merge 120 marks')).toBeVisible();

  site.share('s', generateFindings(400, { isBrief: true }));
  await open('#/share/s');
  await expect(listCount(page)).toContainText('400');
  await markAll();
  await button(page, 'Copy progress link').click();
  await expect(page.getByText('Nothing was copied')).toBeVisible();
  expect(await clipboard(page)).toBe(link);
  await button(page.locator('.notice'), 'Save as a file').click();
  const file = await downloaded(page, () => button(page, 'Save the checklist').click());
  expect(JSON.parse(file.text).marks).toHaveLength(400);
});

test('a link’s mark on a finding with no id never passes to its neighbour', async ({
  page,
  open,
  site,
}) => {
  const findings = ['One', 'Two', 'Three', 'Four'].map((name) => ({
    category: `Flaw ${name}`,
    severity: 'high',
    description: name,
  }));
  site.reply('s', { title: 'No ids', findings });
  await open('#/share/s');
  await markRow(page, 'Flaw One', 'Disputed');
  await markRow(page, 'Flaw Two', 'Fixed');
  const link = await copiedLink(page);
  site.reply('s', { title: 'No ids', findings: findings.slice(1) });
  await arriveBy(page, link);
  await expect(mergeCard(page)).toContainText('Not found in this report (1)');
  await button(page, 'Merge 1 mark').click();
  await expect(rows(page).filter({ hasText: 'Fixed' })).toHaveText(/Flaw Two/);
  await page.reload();
  await expect(rows(page).last()).toContainText('Flaw Two');
});

test('a link to a report that has expired is merged into its kept copy', async ({
  page,
  open,
  site,
}) => {
  const share = site.share('s', graded(4));
  await open('#/share/s');
  await keepCopy(page);
  await markRow(page, 'Weakness 1', 'Fixed');
  const link = await copiedLink(page);
  share.expired = true;
  await arriveBy(page, link);
  await button(page, 'Open the kept copy').click();
  await button(page, 'Merge 1 mark').click();
  await expect(headline(page)).toHaveText('2 of 3 Critical open, 3 of 4 in all');
  await expect(page).toHaveURL(/#\/saved\/s$/);
});
