// The page tells the truth while details are late, missing or out of order.
import { setTimeout as pause } from 'node:timers/promises';
import {
  button,
  chooseFile,
  expect,
  exported,
  listCount,
  planEntries,
  planIsWhole,
  rows,
  section,
  test,
} from '../support/fixtures.js';
import { flawsOf } from '../../src/demo/generator/flaws.ts';
import { answer, findingsOf, holdBack } from '../support/site.js';

const isDetail = ({ path }) => path?.includes('/vuls/');
const status = (page) => page.locator('.load-status');
const serviceShare = (site, count, more) =>
  site.share('s', findingsOf(count, more), { isServiceForm: true });
const delayDetails = (site, ms) =>
  (site.before = async (call) => void (isDetail(call) && (await pause(ms))));

for (const reloadAt of [null, 20])
  test(`from the plan, Next shows each finding once${reloadAt ? ', across a reload' : ''}`, async ({
    page,
    open,
    site,
  }) => {
    test.slow();
    delayDetails(site, 600);
    await open('#/share/large');
    // After a reload the list is bare again, so that walk begins from the whole one.
    if (reloadAt) await expect(status(page)).toContainText('120 of 120', { timeout: 60_000 });
    await planEntries(page).nth(1).getByRole('link').click();
    const seen = new Set();
    for (let position = 1; position <= 120; position++) {
      if (position > 1) await page.locator('a[rel=next]').dispatchEvent('click');
      if (position === reloadAt) await page.waitForURL((url) => !seen.has(url.hash));
      if (position === reloadAt) await page.reload();
      await expect(page.locator('.pager')).toContainText(`Previous ${position} of 120`);
      seen.add(new URL(page.url()).hash);
    }
    expect(seen.size).toBe(120);
    await expect(page.locator('a[rel=next]')).toHaveCount(0);
  });

test('a view that needs details never says that nothing matches, and has one button for them', async ({
  page,
  open,
  site,
}) => {
  test.slow();
  serviceShare(site, 2000, (number) => ({
    description: 'A weakness.',
    apiPath: number % 10 ? '/other' : '/needle',
  }));
  const matching = flawsOf(2000).filter(({ isVerified }, at) => isVerified && at % 10 === 9);
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (/Nothing (is known to )?match/.test(document.body?.textContent))
        window.saidNothing = true;
    }).observe(document, { subtree: true, childList: true, characterData: true }),
  );
  await open('#/share/s?q=needle&proof=verified');
  await expect(page.locator('[data-list]')).toContainText(
    'This view needs the details. Search covers only the summary of 2,000 findings.',
  );
  await expect(listCount(page)).not.toContainText('0 of');
  await button(page, 'Load all details').click();
  await expect(listCount(page)).toContainText(`${matching.length} of 2,000`, { timeout: 90_000 });
  expect([matching.length > 0, await page.evaluate(() => window.saidNothing)]).toEqual([
    true,
    undefined,
  ]);
});

test('when every detail hangs, progress counts none, and the first timeouts are named at once', async ({
  page,
  open,
  site,
}) => {
  await page.clock.install();
  holdBack(site, isDetail);
  await open('#/share/large');
  await expect.poll(() => site.calls.filter(isDetail)).toHaveLength(4);
  await page.clock.fastForward(21_000);
  await expect(status(page)).toContainText(/The details of \d findings? could not be loaded/);
  await expect(status(page)).toContainText('in time');
  await expect(status(page)).toContainText('Loading details: 0 of 120');
});

test('the reader’s load goes on while a finding is open, and after Back', async ({
  page,
  open,
  site,
}) => {
  serviceShare(site, 400);
  await open('#/share/s');
  const release = holdBack(site, (call) => isDetail(call) && /f3\d\d$/.test(call.path));
  await button(page, 'Load all details').click();
  await rows(page).first().click();
  await expect(section(page, 'fix')).toBeVisible();
  await page.goBack();
  await expect(status(page)).toContainText('299 of 400');
  await expect(button(page, 'Cancel')).toBeVisible();
  release();
  await expect(status(page)).toHaveText('Details loaded: 400 of 400');
});

test('the end of the reader’s load leaves the row that they have moved to', async ({
  page,
  open,
  site,
}) => {
  serviceShare(site, 350);
  await open('#/share/s?group=file');
  const release = holdBack(site, isDetail);
  await button(page, 'Load all details').click();
  await rows(page).nth(200).focus();
  release();
  await expect(button(page, 'Update the list with the details')).toBeAttached();
  await expect(rows(page).nth(200)).toBeFocused();
  await expect(page.locator('[data-finding=f201]')).toBeInViewport();
});

test('a search that began with no rows ends with all of them', async ({ page, open, site }) => {
  serviceShare(site, 30);
  const release = holdBack(site, (call) => isDetail(call) && !call.path.endsWith('/f1'));
  let releaseFirst;
  const hold = site.before;
  const first = new Promise((resolve) => (releaseFirst = resolve));
  site.before = async (call) => (isDetail(call) && (await first), hold(call));
  await open('#/share/s');
  await page.getByRole('searchbox').fill('/path/1');
  await expect(page.getByText('This view needs the details')).toBeVisible();
  releaseFirst();
  await expect(rows(page)).toHaveCount(1);
  release();
  await expect(rows(page)).toHaveCount(11);
});

test.describe('on a phone, the first screen', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('uses the 118 details that have come, while two hang', async ({ page, open, site }) => {
    await open('#/share/large');
    await planIsWhole(page);
    const firstFix = await planEntries(page).first().textContent();
    const slow = site.calls.filter(isDetail).slice(-2);
    holdBack(site, ({ path }) => slow.some((call) => call.path === path));
    await open('#/share/large');
    await expect(status(page)).toHaveText('Loading details: 118 of 120');
    await expect(status(page)).toBeInViewport();
    await expect(page.locator('.opening')).toContainText(/Of the 120, at least 9\d are proven/);
    await expect(planEntries(page).first()).toHaveText(firstFix);
    await expect(page.locator('[data-list]')).toContainText('.java');
  });

  test('of a share of 2,000 offers its details', async ({ page, open, site }) => {
    serviceShare(site, 2000);
    await open('#/share/s');
    await expect(status(page)).toContainText('Details loaded: 0 of 2,000');
    await expect(button(page, 'Load all details')).toBeInViewport();
  });

  for (const [fault, words, spoil] of [
    [
      'findings and chains fail',
      /1 finding could not be loaded.*6 chains could not be loaded/s,
      ({ path }, response, { findings }) =>
        (path?.includes('exploit-chains') || path?.endsWith(findings[0].vulId)) &&
        !answer(response, 500, {}),
    ],
    [
      'the share expires',
      /Loading stopped, because the report had expired/,
      (_, __, share, count) => void (share.expired = count > 20),
    ],
  ])
    test(`says that ${fault}, with one Try again`, async ({ page, open, site }) => {
      const share = site.shares.find(({ id }) => id === 'large');
      site.before = async (call, response) =>
        spoil(call, response, share, site.calls.filter(isDetail).length);
      await open('#/share/large');
      await expect(button(page, 'Try again')).toBeInViewport();
      await expect(status(page)).toContainText(words);
      site.before = async () => false;
      share.expired = false;
      await button(page, 'Try again').click();
      await expect(status(page)).toHaveText('Details loaded: 120 of 120');
      await planIsWhole(page);
    });
});

test('once a report has loaded, marking in bulk, exporting and a retest work offline', async ({
  page,
  context,
  open,
  site,
}) => {
  await open('#/share/demo');
  const { text: snapshot } = await exported(page, 'Saved copy (JSON)');
  await open('#/share/demo');
  await planIsWhole(page);
  await site.quiet();
  await context.setOffline(true);

  await page.locator('[data-tick]').first().check();
  await page
    .getByRole('region', { name: 'Selection' })
    .getByRole('button', { name: 'Fixed' })
    .click();
  await expect(rows(page).first()).toContainText('Fixed');
  for (const format of ['CSV', 'HTML', 'SARIF'])
    expect((await exported(page, format)).text).toContain('UNION SELECT');
  await page.getByRole('link', { name: 'Compare with an earlier report' }).click();
  await page.locator('textarea').waitFor();
  await chooseFile(page, snapshot);
  await button(page, 'Compare with what is loaded').click();
  await expect(page.locator('main')).toContainText('15 still present');
});

test('a chain that only its own record calls Critical comes first, on the page and in reports', async ({
  page,
  open,
  site,
}) => {
  const chain = (vulId, severity) => ({
    vulId,
    title: `Chain ${vulId}`,
    severity,
    steps: ['A', 'B'],
  });
  site.share('s', findingsOf(2), { chains: [chain('mild', 'high'), chain('grave', 'critical')] });
  site.reply('s', {
    vuls: findingsOf(2),
    exploitChains: [
      { vulId: 'mild', title: 'Chain mild', severity: 'high' },
      { vulId: 'grave', title: 'Chain grave' },
    ],
  });
  await open('#/share/s');
  await expect(page.locator('li:has(> [data-chain])')).toHaveText([
    'Chain grave Critical',
    'Chain mild High',
  ]);
  for (const format of ['Markdown', 'HTML']) {
    const named = (await exported(page, format)).text.match(/Chain (grave|mild)/g);
    expect([named[0], named.at(-1)]).toEqual(['Chain grave', 'Chain mild']);
  }
});

test('a list that holds none of its findings can be tried again', async ({ page, open, site }) => {
  serviceShare(site, 5);
  site.reply('s', { data: [], total: 5 });
  await open('#/share/s');
  await expect(page.getByText('0 of 5')).toBeVisible();
  site.restore('s');
  await button(page, 'Try again').click();
  await expect(rows(page)).toHaveCount(5);
});

test('after a finding has said that the share expired, the list says so too', async ({
  page,
  open,
  site,
}) => {
  const share = serviceShare(site, 400);
  await open('#/share/s');
  await expect(button(page, 'Load all details')).toBeVisible();
  share.expired = true;
  await rows(page).first().click();
  await expect(page.getByRole('heading', { name: /expired/ })).toBeVisible();
  await page.goBack();
  await expect(status(page)).toContainText('the report had expired');
  await button(page, 'Try again').click();
  await site.quiet();
  await expect(status(page)).toContainText('the report had expired');
  share.expired = false;
  await button(page, 'Try again').click();
  await expect(status(page)).toContainText('Details loaded: 1 of 400');
});
