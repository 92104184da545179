import { readFileSync } from 'node:fs';
import { violationsIn } from '../support/axe.js';
import {
  button,
  chooseFile,
  codeField,
  downloaded,
  enterCode,
  expect,
  exported,
  planIsWhole,
  test,
  title,
} from '../support/fixtures.js';
import {
  markRow,
  mergeCard,
  openChecklist,
  retestHeadline,
  storedMarks,
} from '../support/handing-on.js';
import {
  askToForget,
  goHome,
  headline,
  keepCopy,
  listed,
  myReports,
  onThisDevice,
  storageOf,
  storeCopy,
} from '../support/my-reports.js';
import { findingsOf, holdBack } from '../support/site.js';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const keptCount = async (page) => (await storageOf(page)).indexed.length;

test('Keep says who can read the copy before it stores one, and asks for lasting storage', async ({
  page,
  context,
  open,
}) => {
  await context.addInitScript(() => {
    window.persists = 0;
    // As in Firefox, where the reader has not answered.
    navigator.storage.persist = () => new Promise(() => window.persists++);
  });
  await open('#/share/protected?code=k7Qp');
  await button(page, 'Keep on this device').click();
  await expect(
    page.getByText('Anyone using this browser can read a kept copy, without the code.'),
  ).toBeVisible();
  expect([await keptCount(page), await page.evaluate(() => window.persists)]).toEqual([0, 0]);
  await button(page, 'Keep it here').dblclick();
  await expect(page.getByText('The copy is kept.')).toBeFocused();
  expect([await keptCount(page), await page.evaluate(() => window.persists)]).toEqual([1, 1]);
  expect(await violationsIn(page)).toEqual([]);

  const [[key, { file, ...record }]] = (await storageOf(page)).indexed;
  const { value } = JSON.parse(sample('kept-copy-v1.json'));
  expect(Object.keys({ ...record, file })).toEqual(Object.keys(value));
  expect(key).toEqual(['/', 'protected', JSON.parse(file).digest]);
  expect((await downloaded(page, () => button(page, 'Save it as a file').click())).text).toBe(file);
  await button(page, 'Erase').click();
  await button(page, 'Erase it for good').click();
  await expect(button(page, 'Keep on this device')).toBeVisible();
  expect(await keptCount(page)).toBe(0);
});

test('Lock locks at once, and asks whether to erase the kept copy', async ({ page, open }) => {
  await open('#/share/protected?code=k7Qp');
  await keepCopy(page);
  await button(page, 'Lock').click();
  await expect(codeField(page)).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('can still read its kept copy');
  await button(page, 'Leave it').click();
  await button(page, 'Open the kept copy').click();
  await expect(title(page)).toHaveText('Lantern Shop checkout review');

  await page.goBack();
  await enterCode(page, 'k7Qp');
  await button(page, 'Lock').click();
  await button(page, 'Erase the copy').click();
  await expect(onThisDevice(page)).toBeHidden();
  const stored = await storageOf(page);
  expect(JSON.stringify(stored)).not.toMatch(/k7Qp|lantern|critical/i);
  await page.goForward();
  await expect(title(page)).toHaveText('This saved copy is not open');
});

test('a lock while the details are on their way keeps nothing', async ({ page, open, site }) => {
  const release = holdBack(site, ({ path }) => path === 'protected/vuls/v2');
  await open('#/share/protected?code=k7Qp');
  await button(page, 'Keep on this device').click();
  await button(page, 'Keep it here').click();
  await button(page, 'Lock').click();
  release();
  await site.quiet();
  expect(await keptCount(page)).toBe(0);
});

test('Save a copy is one tap, and then offers the checklist’s file', async ({
  page,
  open,
  site,
}) => {
  const expiresAt = new Date(Date.now() + 2 * 864e5).toISOString();
  site.share('s', findingsOf(3), { record: { title: 'Soon over', expiresAt } });
  await open('#/share/s');
  const first = await downloaded(page, () => button(page, 'Save a copy').click());
  expect(JSON.parse(first.text)).toMatchObject({ format: 'vulshare-viewer-snapshot', missing: [] });
  await expect(page.getByText(`${first.name} is ready`)).toBeVisible();
  await expect(button(page, 'Save the checklist too')).toBeHidden();

  await page.locator('[data-finding=f2]').click();
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await page.goBack();
  await downloaded(page, () => button(page, 'Save a copy').click());
  const marks = await downloaded(page, () => button(page, 'Save the checklist too').click());
  expect(JSON.parse(marks.text).marks).toMatchObject([{ id: 'f2', status: 'fixed' }]);
});

for (const [what, spoil] of [
  ['expired', (site, share) => (share.expired = true)],
  ['missing', (site, share) => site.shares.splice(site.shares.indexOf(share), 1)],
  ['unreachable', (site) => site.reply('s', (response) => response.destroy())],
])
  test(`a report that is ${what} opens from its kept copy, at the page that was asked for`, async ({
    page,
    open,
    site,
  }) => {
    const share = site.share('s', findingsOf(3));
    site.reply('s/vuls/f3', {}, 404);
    await open('#/share/s');
    await keepCopy(page);
    spoil(site, share);
    await open('#/share/s/vuls/f2');
    await expect(onThisDevice(page)).toContainText(
      /A copy from \d+ \w+ 20\d\d at .* without the details of 1 finding/,
    );
    expect(await violationsIn(page)).toEqual([]);
    await button(page, 'Open the kept copy').click();
    await expect(page).toHaveURL(/#\/saved\/s\/vuls\/f2$/);
    await expect(page.getByText('About number 2.')).toBeVisible();
    await expect(page.getByText(/Saved on \d+/)).toBeVisible();
  });

test('a kept copy is offered while the service is slow, and opens offline from the home page', async ({
  page,
  context,
  open,
  site,
}) => {
  site.share('s', findingsOf(3));
  await open('#/share/s');
  await keepCopy(page);
  site.reply('s', () => undefined);
  await open('#/share/s');
  await button(page, 'Open the kept copy').click();
  await expect(page).toHaveURL(/#\/saved\/s$/);

  await open('#/');
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await listed(page, 'Test share').getByRole('link', { name: 'Kept copy' }).click();
  await page.locator('[data-finding=f2]').click();
  await expect(page.getByText('About number 2.')).toBeVisible();
});

test('with no copy kept, an expired report still saves its marks, and opens a saved copy', async ({
  page,
  open,
  site,
}) => {
  const share = site.share('s', findingsOf(3));
  await open('#/share/s/vuls/f1');
  await page.getByRole('radio', { name: 'Disputed' }).check();
  await open('#/share/s');
  const copy = await exported(page, 'Saved copy (JSON)');
  share.expired = true;
  await page.reload();
  await expect(onThisDevice(page)).toContainText(/1 mark is kept for it\.\s*Disputed\s*1/);
  const marks = await downloaded(page, () => button(page, 'Save the marks').click());
  await expect(onThisDevice(page)).toContainText('by ID only');

  await page.evaluate(() => localStorage.removeItem('vulshare:checklist:s'));
  await page.reload();
  await expect(onThisDevice(page)).toContainText('No copy');
  await page.evaluate(() => localStorage.clear());
  await chooseFile(page, copy.bytes);
  await expect(headline(page)).toBeVisible();
  const listedKeys = async () => Object.keys((await storageOf(page)).local);
  expect(await listedKeys()).not.toContain('vulshare:report:/:s');
  await openChecklist(page, marks.bytes);
  await button(mergeCard(page), 'Merge 1 mark').click();
  expect(await storedMarks(page, 's')).toMatchObject([{ id: 'f1', status: 'disputed' }]);
  // Only the list can erase those marks.
  expect(await listedKeys()).toContain('vulshare:report:/:s');

  await keepCopy(page);
  expect((await storageOf(page)).indexed[0][1].file).toBe(copy.text);
  await goHome(page);
  await expect(listed(page, 'Test share')).toContainText('3 of 3 High open');
});

test('a first-time reader’s expired page offers a saved copy, and nothing more', async ({
  page,
  open,
}) => {
  await open('#/share/expired');
  await page.getByRole('link', { name: 'a saved copy' }).click();
  await expect(button(page, 'Choose a saved copy')).toBeVisible();
  await expect(myReports(page)).toBeHidden();
});

test('under one link, a retest leaves out the copy of this scan, and reopens what came back', async ({
  page,
  open,
  site,
}) => {
  const [one, two] = findingsOf(2);
  const share = site.share('s', [one, two]);
  await open('#/share/s');
  await markRow(page, 'Weakness 1', 'Fixed');
  await keepCopy(page);
  for (const [at, findings] of [[two], [one, two]].entries()) {
    share.findings = findings;
    await page.reload();
    await button(page, 'Kept on this device').click();
    await button(page, 'Keep a new copy').click();
    await expect(button(page, 'Erase')).toHaveCount(at + 2);
  }
  await open('#/share/s/compare');
  expect(await violationsIn(page)).toEqual([]);
  await button(page, 'Compare with 3 kept copies').click();
  await expect(retestHeadline(page)).toHaveText(
    '1 came back, 1 still present, 0 no longer reported, 0 new',
  );
  await expect(page.getByText('1 kept copy is left out')).toBeVisible();
  await button(page, 'Carry 1 mark over').click();
  await expect(mergeCard(page)).toContainText('is still reported here, and will be open');
  await button(page, 'Merge 1 mark').click();
  expect(await storedMarks(page, 's')).toMatchObject([
    { id: 'f1', status: 'todo', stillReported: true },
  ]);
});

test('a kept copy of version 1 opens whole, beside others that can’t be read', async ({
  page,
  open,
}) => {
  const { key, value } = JSON.parse(sample('kept-copy-v1.json'));
  const file = sample(value.file);
  await open('#/');
  await storeCopy(page, key, { ...value, file });
  await storeCopy(page, ['/', 'cut', 'a'], { ...value, file: file.slice(0, 300) });
  await storeCopy(page, ['/', 'later', 'b'], { ...value, version: 2, file });
  await storeCopy(page, 'stray', { file: '' });
  await page.reload();
  await expect(myReports(page).getByRole('listitem')).toHaveCount(3);
  await listed(page, 's1').getByRole('link', { name: 'Kept copy' }).click();
  await expect(page.getByText(`Its hashes match. Digest: ${key[2]}`)).toBeVisible();

  await open('#/saved/cut');
  await expect(onThisDevice(page).getByRole('alert')).toContainText('cut off');
  await open('#/share/later');
  await expect(onThisDevice(page)).toContainText('damaged, or from a newer viewer');
  expect(await keptCount(page)).toBe(4);
  await goHome(page);
  await expect(listed(page, 'later').getByRole('link', { name: 'Damaged copy' })).toBeVisible();
  await askToForget(page, 'later');
  await button(page, 'Forget this report').click();
  await expect(listed(page, 'later')).toBeHidden();
  expect(await keptCount(page)).toBe(3);
});

test('a copy that does not fit is refused, and what was kept stays', async ({
  page,
  context,
  open,
  site,
}) => {
  await open('#/share/single');
  await page.getByRole('radio', { name: 'Fixed' }).check();
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: site.url, quotaSize: 200_000 });
  await keepCopy(page);
  await open('#/share/large');
  await planIsWhole(page);
  await button(page, 'Keep on this device').click();
  await button(page, 'Keep it here').click();
  await expect(page.getByText('The copy could not be kept')).toBeVisible();
  expect((await downloaded(page, () => button(page, 'Save a copy').click())).name).toMatch(
    /\.json$/,
  );
  expect([await keptCount(page), (await storedMarks(page, 'single')).length]).toEqual([1, 1]);
});

test('with IndexedDB blocked, everything else works, and the page says so', async ({
  page,
  context,
  open,
}) => {
  await context.addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await open('#/share/single');
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await button(page, 'Keep on this device').click();
  await button(page, 'Keep it here').click();
  await expect(page.getByText('The copy could not be kept')).toBeVisible();
  await goHome(page);
  await expect(myReports(page)).toContainText(/blocked or damaged[^]*0 of 1 finding open/);
  await askToForget(page, 'single');
  await expect(myReports(page)).toContainText('any copy in it stays');
  await button(page, 'Forget this report').click();
  await expect(myReports(page)).toBeHidden();
  expect(await storedMarks(page, 'single')).toEqual([]);
});
