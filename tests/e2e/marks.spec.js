// A mark is someone's statement, and is never lost.
import {
  button,
  clipboard,
  downloaded,
  expect,
  fillStorage,
  planEntries,
  planIsWhole,
  rowIds,
  rows,
  test,
} from '../support/fixtures.js';
import {
  markRow,
  mergeCard,
  openChecklist,
  retestWithLink,
  savedChecklist,
  selectionBar,
  storedMarks,
  tickOf,
} from '../support/handing-on.js';
import { findingsOf } from '../support/site.js';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const reply = (page) => page.getByLabel('Your reply');
const savedNow = (page) => downloaded(page, () => button(page, 'Save now').click());

async function merge(page, file, count) {
  await openChecklist(page, file.bytes);
  await button(page, `Merge ${count}`).click();
}

test('a finding can be confirmed, stays open, and the reply is shown and edited before it is copied', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open('#/share/single');
  await button(page, 'Reply').click();
  await expect(reply(page)).toHaveValue(/About this finding:\n- SQL Injection at SortClause/);
  await radio(page, 'Confirmed').check();
  await button(page, 'Add a note').click();
  await page.keyboard.type('Fix due Friday');
  await expect(reply(page)).toHaveValue(/Confirmed \(1\)\n.*\n {2}> Fix due Friday/);

  const edited = `${await reply(page).inputValue()}Which version did you test?`;
  await reply(page).fill(edited);
  await button(page, 'Copy reply').click();
  await expect.poll(() => clipboard(page)).toBe(edited);
  await radio(page, 'Risk accepted').check();
  await expect(page.getByText('Later changes to the marks are not in it')).toBeVisible();
  await page.getByRole('banner').getByRole('link').first().click();
  await expect(reply(page)).toBeHidden();
  await page.goBack();
  await button(page, 'Reply').click();
  await expect(reply(page)).toHaveValue(edited);
  await button(page, 'Discard my edits').click();
  await expect(reply(page)).toHaveValue(/Risk accepted \(1\)/);

  await open('#/share/demo/vuls/v1');
  await radio(page, 'Confirmed').check();
  await open('#/share/demo');
  await expect(page.getByText('15 of 15 findings open')).toBeVisible();
});

for (const way of ['the retest', 'a file'])
  test(`Fixed, carried by ${way} to a later scan that reports it, is open, flagged and first in its severity`, async ({
    page,
    open,
    site,
  }) => {
    const scanned = (id, createdAt) =>
      site.share(
        id,
        findingsOf(4, () => ({ severity: 'high', createdAt })).map((each) => ({
          ...each,
          vulId: id + each.vulId,
        })),
      );
    scanned('old', '2027-01-01T00:00:00Z');
    scanned('new', '2027-03-01T00:00:00Z');
    site.share('relinked', site.shares.at(-2).findings, {
      record: { createdAt: '2027-03-01T00:00:00Z' },
    });
    await page.clock.setFixedTime('2027-02-01T00:00:00Z');
    await open('#/share/old');
    await markRow(page, 'Weakness 3', 'Fixed', 'Escaped it');
    const file = await savedChecklist(page);

    async function carryTo(id, said) {
      await open(`#/share/${id}`);
      if (way === 'a file') await openChecklist(page, file.bytes);
      else {
        await retestWithLink(page, site.link('#/share/old'));
        await button(page, 'Carry 1 mark over').click();
      }
      await expect(mergeCard(page)).toContainText(said);
      await button(page, 'Merge 1 mark').click();
      if (way !== 'a file') await page.goBack();
    }

    await carryTo('new', 'still reported here, and will be open');
    await expect(rows(page).first()).toContainText(
      /Weakness 3.*Marked fixed, but still reported.*Escaped it/s,
    );
    await expect(planEntries(page).first()).toContainText(
      /Weakness 3.*Marked fixed, but still reported/s,
    );
    await button(page, 'Reply').click();
    await expect(reply(page)).not.toHaveValue(/Fixed|Escaped/);
    const order = await rowIds(page);
    await markRow(page, 'Weakness 3', 'Confirmed');
    expect(await rowIds(page)).toEqual(order);

    await carryTo('relinked', '1 finding stays Fixed');
    expect(await storedMarks(page, 'relinked')).toMatchObject([{ status: 'fixed' }]);
  });

test('a colleague’s Fixed keeps their name, spares a private note, and goes when they reopen it', async ({
  page,
  browser,
  open,
  site,
}) => {
  const elsewhere = await browser.newContext();
  const colleague = await elsewhere.newPage();
  await open('#/share/single');
  await button(page, 'Add a note').click();
  await page.keyboard.type('Private doubt');

  await colleague.goto(site.link('#/share/single'));
  await radio(colleague, 'Fixed').check();
  await button(colleague, 'Add a note').click();
  await colleague.keyboard.type('Shipped');
  const fixed = await savedChecklist(colleague, 'Platform team');
  await merge(page, fixed, '1 mark');
  await expect(radio(page, 'Fixed')).toBeChecked();
  await expect(page.getByLabel('Note, kept under your “To do”')).toHaveValue('Private doubt');
  await button(page, 'Reply').click();
  await expect(reply(page)).toHaveValue(/Fixed \(1\)\n.*\n {2}> Platform team: Shipped\n\n/);

  await radio(colleague, 'To do').check();
  await merge(page, await savedNow(colleague), '1 mark');
  await elsewhere.close();
  await expect(radio(page, 'To do')).toBeChecked();
  await expect(page.getByRole('main')).toContainText('Platform team: To do');
  await openChecklist(page, fixed.bytes);
  await expect(mergeCard(page)).toContainText('There is nothing to change.');
});

test('the checklist counts the marks that no file holds, and a file brings them back to an erased browser', async ({
  page,
  open,
}) => {
  await open('#/share/demo/vuls/v1');
  await button(page, 'Add a note').click();
  await page.keyboard.type('Mine');
  await expect(page.getByText('1 mark is not yet saved to a file')).toBeVisible();
  const file = await savedNow(page);
  await page.reload();
  await expect(page.getByLabel('Note')).toHaveValue('Mine');
  await expect(button(page, 'Save now')).toBeHidden();
  await radio(page, 'Fixed').check();
  await expect(button(page, 'Save now')).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await open('#/share/demo');
  await openChecklist(page, file.bytes);
  await page.getByLabel('I saved this file myself').check();
  await button(page, 'Merge 1 mark').click();
  await page.locator('[data-finding=v1]').click();
  await expect(page.getByLabel('Note')).toHaveValue('Mine');
  await expect(button(page, 'Save now')).toBeHidden();
});

test('Undo reverts all three marks and keeps a later note, and a double click does no more', async ({
  page,
  open,
  site,
}) => {
  site.share('s', findingsOf(5));
  await open('#/share/s');
  for (const number of [1, 2, 3]) await tickOf(page, `Weakness ${number}`).check();
  await button(selectionBar(page), 'Fixed').click();
  await page.locator('[data-finding=f2]').click();
  await button(page, 'Add a note').click();
  await page.keyboard.type('Stays');
  await page.goBack();
  await button(page, 'Undo').dblclick();
  expect(await storedMarks(page, 's')).toMatchObject([{ id: 'f2', status: 'todo', note: 'Stays' }]);
  await expect(selectionBar(page)).toContainText('3 selected');
});

test('with full storage, marks last for the tab’s life, and leaving asks first until they are in a file', async ({
  page,
  open,
  site,
}) => {
  site.share('s', findingsOf(30));
  await open('#/');
  await fillStorage(page);
  await page.getByRole('textbox').fill(site.link('#/share/s'));
  await page.keyboard.press('Enter');
  await page.getByLabel('Select all').check();
  await button(selectionBar(page), 'Fixed').click();
  await expect(selectionBar(page)).toContainText('blocked or full');
  await page.goBack();
  await page.goForward();
  await expect(page.getByRole('heading', { name: '0 of 30 findings open' })).toBeVisible();

  const questions = [];
  page.on('dialog', (question) => questions.push(question.type()) && question.accept());
  await page.reload();
  await expect(page.getByRole('heading', { name: '0 of 30 findings open' })).toBeVisible();
  expect(questions).toEqual(['beforeunload']);
  expect(JSON.parse((await savedNow(page)).text).marks).toHaveLength(30);
  await page.reload();
  await expect(page.getByRole('heading', { name: '0 of 30 findings open' })).toBeVisible();
  expect(questions).toHaveLength(1);
});

test('on a phone, the warning is beside the bar that was tapped', async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open('#/share/large');
  await planIsWhole(page);
  await planEntries(page).first().getByRole('link').click();
  await fillStorage(page);
  await page.getByText('Raw record').scrollIntoViewIfNeeded();
  const before = await radio(page, 'Fixed').boundingBox();
  await radio(page, 'Fixed').check();
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Save now')).toBeInViewport({ ratio: 1 });
  expect((await radio(page, 'Fixed').boundingBox()).y).toBe(before.y);
  await button(page, 'Add a note').click();
  await page.keyboard.type('In view');
  const [note, dock] = await Promise.all(
    [page.getByLabel('Note'), page.locator('.dock')].map((each) => each.boundingBox()),
  );
  expect(note.y + note.height).toBeLessThanOrEqual(dock.y);
});

test('two tabs that edit in bulk at the same instant both keep their notes', async ({
  page,
  context,
  open,
  site,
}) => {
  site.share('s', findingsOf(200));
  await open('#/share/s');
  const other = await context.newPage();
  await other.goto(site.link('#/share/s'));
  const tabs = [page, other];
  for (const [at, tab] of tabs.entries()) {
    await tab.getByLabel('Select all').check();
    await button(selectionBar(tab), 'Note').click();
    await selectionBar(tab).getByRole('textbox').fill(`From tab ${at}`);
  }
  // Neither hears of the other's write while it waits.
  const instant = Date.now() + 1500;
  await Promise.all(
    tabs.map((tab) =>
      button(tab, 'Add the note').evaluate((element, time) => {
        while (Date.now() < time);
        element.click();
      }, instant),
    ),
  );
  for (const tab of tabs)
    await expect
      .poll(async () =>
        (await storedMarks(tab, 's')).map(({ note }) => note.split('\n').sort().join()),
      )
      .toEqual(Array(200).fill('From tab 0,From tab 1'));
});

test('a note of 100,000 spaces is merged and shown, and 40 MB of brackets are refused', async ({
  page,
  open,
}) => {
  await open('#/share/single');
  await radio(page, 'Fixed').check();
  const file = JSON.parse((await savedNow(page)).text);
  const note = `a${' '.repeat(100_000)}b`;
  Object.assign(file.marks[0], { writerId: 'other', note });
  await merge(page, { bytes: JSON.stringify(file) }, '1 mark');
  await button(page, 'Reply').click();
  expect((await reply(page).inputValue()).includes(note)).toBe(true);

  await openChecklist(page, '['.repeat(4e7));
  await expect(page.getByRole('alert')).toContainText('not a checklist');
  await openChecklist(page, `{"format":"${file.format}","marks":${'['.repeat(4e7)}`);
  await expect(page.getByRole('alert')).toContainText('damaged');
});
