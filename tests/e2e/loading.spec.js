// Many details: what loads by itself, and what a page says when a load goes wrong.
import { maxConcurrency } from '../../src/lib/app/details/concurrency.ts';
import {
  button,
  clipboard,
  codeField,
  downloaded,
  enterCode,
  expect,
  exported,
  menuButton,
  openExportMenu,
  rowIds,
  rows,
  section,
  test,
} from '../support/fixtures.js';
import { answer, findingsOf, holdBack } from '../support/site.js';

const details = (site) => site.calls.filter(({ path }) => path.includes('/vuls/'));
const isDetail = ({ path }) => path?.includes('/vuls/');
const update = (page) => button(page, 'Update the list with the details');
const chainsOf = (length) =>
  Array.from({ length }, (_, index) => ({
    vulId: `c${index + 1}`,
    title: 'A chain',
    steps: [{ vulId: 'f1' }, 'Impact'],
  }));
const serviceShare = (site, count, rest) =>
  site.share('s', findingsOf(count), { isServiceForm: true, ...rest });

test('details load by themselves, and the list waits for them, though not for one that hangs', async ({
  page,
  open,
  site,
}) => {
  serviceShare(site, 12).findings.forEach(
    (finding, index) => (finding.apiPath = `/path/${12 - index}`),
  );
  const release = holdBack(site, ({ path }) => path === 's/vuls/f12');
  await open('#/share/s?group=endpoint');
  await expect(page.getByText('Loading details: 11 of 12')).toBeVisible();
  await expect(page.getByRole('heading', { level: 3 }).last()).toHaveText(
    'Not stated 1 finding High 1',
  );
  release();
  await expect(page.getByRole('heading', { level: 3, name: '/path/' })).toHaveCount(12);
  await expect(page.getByText(/Loading details|Load all details|Update the list/)).toBeHidden();
  await rows(page).first().click();
  await expect(section(page, 'description')).toBeVisible();
  expect(details(site)).toHaveLength(12);
});

for (const [how, use] of Object.entries({
  'has scrolled': (page) => page.evaluate(() => scrollTo(0, 300)),
  'points at a row': (page) => rows(page).nth(1).hover(),
  'is on a row': (page) => rows(page).nth(1).focus(),
  'is searching': (page) => page.getByRole('searchbox').fill('weakness'),
}))
  test(`a reader who ${how} is offered the new list instead`, async ({ page, open, site }) => {
    serviceShare(site, 30);
    const release = holdBack(site, isDetail);
    await open('#/share/s');
    await expect(page.getByText('Loading details: 0 of 30')).toBeVisible();
    await use(page);
    release();
    await expect(update(page)).toBeVisible();
    await expect(rows(page).first()).not.toContainText('/path/1');
    await update(page).click();
    await expect(rows(page).first()).toContainText('/path/1');
  });

test('a search that has found nothing yet is brought up to date unasked', async ({
  page,
  open,
  site,
}) => {
  serviceShare(site, 12);
  const release = holdBack(site, isDetail);
  await open('#/share/s');
  await page.getByRole('searchbox').fill('/path/12');
  await expect(page.getByText('This view needs the details')).toBeVisible();
  release();
  await expect(rows(page)).toHaveCount(1);
});

for (const [how, prepare] of Object.entries({
  '`autoLoad: 0`': (_, site) => (site.config = { autoLoad: 0 }),
  'the data saver': (page) =>
    page.addInitScript(() =>
      Object.defineProperty(navigator.connection, 'saveData', { value: true }),
    ),
}))
  test(`with ${how}, only the open page’s own detail is asked for`, async ({
    page,
    open,
    site,
  }) => {
    serviceShare(site, 5, { chains: chainsOf(1) });
    await prepare(page, site);
    await page.clock.install();
    await open('#/share/s/vuls/f2');
    await expect(section(page, 'fix')).toBeVisible();
    await site.quiet();
    await page.clock.runFor(5000);
    // The two are sent together, so either may arrive first.
    expect(site.calls.map(({ path }) => path).sort()).toEqual(['s', 's/vuls/f2']);
    await page.getByRole('link', { name: 'Test share' }).click();
    await expect(button(page, 'Load all details')).toBeVisible();
    await rows(page).last().hover();
    await page.clock.runFor(5000);
    await expect(page.getByText('Probably breaks 1 chain.').first()).toBeVisible();
    expect(details(site)).toHaveLength(1);
  });

test('chains and a hovered row that answer 403 do not take the report away', async ({
  page,
  open,
  site,
}) => {
  site.config = { autoLoad: 1 };
  site.before = async ({ path }, response) =>
    path?.includes('/') && !answer(response, 403, { message: 'Forbidden' });
  await open('#/share/protected?code=k7Qp');
  await expect(page.getByText('1 chain could not be loaded: the service refused')).toBeVisible();
  const refused = page.waitForResponse(/vuls\/v3/);
  await page.locator('[data-finding=v3]').hover();
  await refused;
  await page.reload();
  await expect(rows(page)).toHaveCount(8);
  await expect(page.getByText('not accepted')).toBeHidden();
});

test('twelve failing details are named, and the other 28 exported', async ({
  page,
  open,
  site,
}) => {
  serviceShare(site, 40);
  for (let number = 3; number <= 14; number++) site.reply(`s/vuls/f${number}`, {}, 500);
  await open('#/share/s');
  await expect(
    page.getByText('12 findings could not be loaded: the service had an error.'),
  ).toBeVisible();
  expect((await exported(page, 'Markdown')).text).toContain('Findings: 28 of 40 retrieved.');
});

test('a rate limit is shown and waited out, and an export before that says what was not asked for', async ({
  page,
  open,
  site,
}) => {
  await page.clock.install();
  serviceShare(site, 400);
  site.before = async (call, response) =>
    isDetail(call) &&
    details(site).length > 100 &&
    !answer(response, 429, {}, { 'Retry-After': '600' });
  await open('#/share/s');
  await button(page, 'Load all details').click();
  await expect(page.getByRole('timer')).toContainText('Loading goes on in 10 minutes');
  await expect(page.getByText('100 of 400')).toBeVisible();

  await openExportMenu(page);
  await button(page, 'Saved copy (JSON)').click();
  const menu = page.getByRole('region', { name: 'Export' });
  const { text } = await downloaded(page, () => button(menu, 'Go on with what has loaded').click());
  const { version, missing, completeness } = JSON.parse(text);
  const notAsked = 400 - details(site).length;
  expect(notAsked).toBeGreaterThanOrEqual(300 - maxConcurrency);
  expect([version, missing.length]).toEqual([3, 300]);
  expect(missing.filter(({ reason }) => reason === 'not-asked:rate-limited')).toHaveLength(
    notAsked,
  );
  expect(completeness).toContain(
    `${notAsked} were not asked for, because the service was limiting requests`,
  );

  site.before = async () => false;
  await page.clock.fastForward(600_000);
  // 300 requests are still to come, so this waits for as long as the test may run.
  await expect(page.getByText('Details loaded: 400 of 400').first()).toBeVisible({ timeout: 0 });
});

test('a share that expires during a load stops it, and what has loaded can be saved', async ({
  page,
  open,
  site,
}) => {
  const share = serviceShare(site, 200);
  site.before = async () => void (share.expired = details(site).length > 20);
  await open('#/share/s');
  await expect(page.getByText('Loading stopped, because the report had expired.')).toBeVisible();
  const sent = site.calls.length;
  expect(sent).toBeLessThanOrEqual(21 + maxConcurrency);
  await button(page, 'Save what has loaded').click();
  const { text } = await downloaded(page, () => button(page, 'CSV').click());
  expect(text).toContain('Findings: 20 of 200 retrieved.');
  expect(text).toContain('not asked for, because the report had expired');
  expect(site.calls).toHaveLength(sent);
});

test('a code that changes during a load is asked for beside the list, and the load goes on', async ({
  page,
  open,
  site,
}) => {
  const share = serviceShare(site, 30, { code: 'k7Qp' });
  site.before = async () => void (details(site).length > 10 && (share.code = 'next'));
  await open('#/share/s?code=k7Qp');
  await expect(
    page.getByText('Loading stopped, because the service refused the code.'),
  ).toBeVisible();
  await expect(codeField(page)).toBeHidden();
  expect(await rowIds(page)).toHaveLength(30);
  await button(page, 'Enter a code').click();
  await expect(codeField(page)).toBeFocused();
  await enterCode(page, 'next');
  await expect(page.locator('.load-status')).toBeFocused();
  await expect(rows(page).last()).toContainText('/path/30');
  await expect(page.getByText('Loading stopped')).toBeHidden();
});

test('a load waits while the reader is offline', async ({ page, context, open, site }) => {
  serviceShare(site, 30);
  const release = holdBack(site, isDetail);
  await open('#/share/s');
  await expect.poll(() => details(site)).toHaveLength(4);
  await context.setOffline(true);
  release();
  await expect(page.getByText('You are offline')).toBeVisible();
  await context.setOffline(false);
  await expect(rows(page).last()).toContainText('/path/30');
});

test('twelve chains that all fail end in the failure and a retry', async ({ page, open, site }) => {
  serviceShare(site, 2, { chains: chainsOf(12) });
  site.before = async ({ path }, response) =>
    path?.includes('exploit-chains') && !answer(response, 503, {});
  await open('#/share/s');
  await expect(
    page.getByText('12 chains could not be loaded: the service had an error.'),
  ).toBeVisible();
  site.before = async () => false;
  await button(page, 'Try again').click();
  await expect(page.getByText('Probably breaks 12 chains.')).toBeVisible();
});

test('a ticket and a count of chains own up to a detail that failed', async ({
  page,
  context,
  open,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  serviceShare(site, 3, { chains: chainsOf(2) });
  site.reply('s/vuls/f3', {}, 500);
  await open('#/share/s');
  await expect(page.getByText('may name more chains')).toBeVisible();
  expect((await exported(page, 'Markdown')).text).toContain(
    'Exploit chains: 2 of 2 retrieved. A finding whose details were not retrieved may name more chains.',
  );
  await page.locator('[data-finding=f3]').click();
  await expect(page.getByRole('heading', { name: 'The service had a problem' })).toBeVisible();
  await (await menuButton(page, 'Copy as ticket')).click();
  await expect(button(page, 'Copied, without the details')).toBeVisible();
  expect(await clipboard(page)).toContain(
    'The details were not retrieved: the service had an error.',
  );
});
