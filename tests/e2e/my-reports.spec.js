import { readFileSync } from 'node:fs';
import { violationsIn } from '../support/axe.js';
import {
  blockStorage,
  button,
  codeField,
  downloaded,
  enterCode,
  expect,
  fillStorage,
  menuButton,
  planIsWhole,
  sidewaysScroll,
  test,
  title,
} from '../support/fixtures.js';
import { storedMarks } from '../support/handing-on.js';
import {
  askToForget,
  goHome,
  headline,
  keepCopy,
  listed,
  myReports,
  storageOf,
} from '../support/my-reports.js';
import { findingsOf } from '../support/site.js';
import { shortControls } from '../support/tap-targets.js';

const sample = (name) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8').trim();
const nothing = { local: {}, session: {}, indexed: [], other: [] };
const secretId = 'c0ffee00d15ea5e5c0ffee';

function addProtected(site) {
  const record = {
    title: 'Merger portal audit',
    projectName: 'osprey',
    expiresAt: '2036-12-31T00:00:00Z',
  };
  site.share(secretId, findingsOf(4), { code: 'Zq7xW9', record });
}

async function paste(page, text) {
  await page.getByLabel('Link, report ID or message').fill(text);
  await button(page, 'Open').click();
}

test('a protected report leaves no code and none of its text, and nothing once forgotten', async ({
  page,
  open,
  site,
}) => {
  addProtected(site);
  await open(`#/share/${secretId}`);
  await enterCode(page, 'Zq7xW9');
  await page.locator('.plan').getByRole('link').first().click();
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await page.getByRole('link', { name: 'Next' }).click();
  await goHome(page);
  await expect(myReports(page).getByRole('listitem')).toHaveText(
    /^Protected report c0ffee00\s*Forget [^]*Last used \d+ \w+ 20\d\d\s*c0ffee00\s*$/,
  );

  const { local, session, ...rest } = await storageOf(page);
  expect(rest).toEqual({ indexed: [], other: [] });
  expect(Object.keys(local).sort()).toEqual([
    `vulshare:checklist:${secretId}`,
    `vulshare:report:/:${secretId}`,
    'vulshare:writer',
  ]);
  expect(JSON.parse(local[`vulshare:report:/:${secretId}`])).toEqual({
    ...{ version: 1, openedAt: expect.any(String), isProtected: true },
    ...{ gone: null, about: null, progress: null, settings: null },
  });
  // The tab holds the code until it closes, so that a reload does not ask again.
  const { [`vulshare:code:/:${secretId}`]: code, ...tab } = session;
  expect(code).toBe('Zq7xW9');
  expect(JSON.stringify([local, tab])).not.toMatch(
    /Zq7xW9|Merger|osprey|Weakness|About number|\/path\//i,
  );

  await askToForget(page, 'Protected report');
  await button(page, 'Forget this report').click();
  await expect(myReports(page)).toBeHidden();
  expect(await storageOf(page)).toEqual({
    ...nothing,
    local: { 'vulshare:writer': expect.any(String) },
  });
  await page.goBack();
  await expect(codeField(page)).toBeVisible();
});

test('Forget says what it would erase, saves that first, and reaches every tab', async ({
  page,
  context,
  open,
  site,
}) => {
  addProtected(site);
  const other = await context.newPage();
  await other.goto(site.link(`#/share/${secretId}?code=Zq7xW9`));
  await open(`#/share/${secretId}/vuls/f1?code=Zq7xW9`);
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await (await menuButton(page, 'Run it on my host')).click();
  await page.getByLabel('Address of your own').fill('http://localhost:8080');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Merger portal audit' }).click();
  await keepCopy(page);
  await expect(button(other, 'Kept on this device')).toBeVisible();
  await goHome(page);
  await expect(myReports(page)).toContainText(/osprey[^]*Merger portal audit[^]*3 of 4 High open/);

  await askToForget(page, 'Merger');
  const warning = page.getByRole('group', { name: 'What would be erased' });
  await expect(warning).toContainText(/test host[^]*1 mark is kept[^]*A copy from/);
  await button(warning, 'Cancel').click();
  expect((await storageOf(page)).indexed).toHaveLength(1);
  await askToForget(page, 'Merger');
  const marks = await downloaded(page, () => button(page, 'Save the marks').click());
  expect(JSON.parse(marks.text).marks).toMatchObject([
    {
      id: 'f1',
      status: 'fixed',
      category: 'Weakness 1',
      endpoint: expect.stringContaining('/path/1'),
    },
  ]);
  const copy = await downloaded(page, () => button(page, 'Save it as a file').click());
  expect(copy.text).toBe((await storageOf(page)).indexed[0][1].file);
  expect(copy.text).not.toContain('Zq7xW9');

  await button(page, 'Forget this report').click();
  await expect(headline(other)).toHaveText('4 findings, rated High');
  await expect(button(other, 'Keep on this device')).toBeVisible();
  for (const tab of [page, other])
    await expect
      .poll(() => storageOf(tab))
      .toEqual({ ...nothing, local: { 'vulshare:writer': expect.any(String) } });

  // What is marked after that must be on the list again, where it can be erased.
  await other.locator('.plan').getByRole('link').first().click();
  await other.getByRole('radio', { name: 'Fixed' }).check();
  await expect(listed(page, 'Protected report')).toBeVisible();
});

test('forgetting one report leaves the others whole, and Forget all leaves none', async ({
  page,
  open,
}) => {
  for (const id of ['demo/vuls/v1', 'single']) {
    await open(`#/share/${id}`);
    await page.getByRole('radio', { name: 'Fixed' }).check();
  }
  await keepCopy(page);
  await open('#/share/empty');
  await expect(page.getByText('No findings')).toBeVisible();
  await goHome(page);
  await expect(myReports(page).getByRole('heading', { level: 3 })).toHaveText([
    'lantern-shop',
    'heron-freight',
  ]);
  await askToForget(page, 'help pages');
  await button(page, 'Forget this report').click();
  await expect(myReports(page).getByRole('listitem')).toHaveCount(2);
  expect(await storedMarks(page, 'demo')).toHaveLength(1);

  await button(page, 'Forget all').click();
  await expect(button(page, 'Save the marks')).toHaveCount(2);
  await expect(button(page, 'Save it as a file')).toHaveCount(1);
  await button(page, 'Forget 2 reports').click();
  await expect(title(page)).toBeFocused();
  expect(await storageOf(page)).toEqual({
    ...nothing,
    local: { 'vulshare:writer': expect.any(String) },
  });
});

test('pasting several links lists them all, and a code is sent only when its report is opened', async ({
  page,
  open,
  site,
}) => {
  addProtected(site);
  await open('#/');
  await paste(
    page,
    [
      `First: ${site.link('#/share/large')}`,
      `${site.link(`#/share/${secretId}`)} code: Zq7xW9`,
      site.link('#/share/expired'),
      site.link('#/share/missing'),
    ].join('\n'),
  );
  await expect(page.getByText('4 reports are now under')).toBeVisible();
  await expect(listed(page, 'large')).toContainText('120 findings, 10 of them Critical');
  await expect(listed(page, 'missing')).toContainText('Not found');
  await expect(listed(page, 'expired')).toContainText('Expired');
  expect(JSON.stringify([site.calls, await storageOf(page)])).not.toContain('Zq7xW9');
  await listed(page, 'Protected report').getByRole('link').click();
  await expect(title(page)).toHaveText('Merger portal audit');
});

for (const width of [360, 1280])
  test(`thirty reports fit ${width} px, and their titles stay text`, async ({
    page,
    open,
    site,
  }) => {
    await page.setViewportSize({ width, height: 740 });
    const hostile = `<img src=x onerror=alert(1)>\u202e${'W'.repeat(5000)}`;
    const ids = Array.from({ length: 30 }, (_, at) => {
      const record = {
        title: at ? `Review ${at}` : hostile,
        projectName: at ? `Project ${at % 4}` : hostile,
        expiresAt: new Date(Date.now() + (at - 3.5) * 864e5).toISOString(),
      };
      return site.share(`r${at}`, findingsOf(1 + (at % 3)), { record }).id;
    });
    await open('#/');
    await paste(page, ids.map((id) => site.link(`#/share/${id}`)).join(' '));
    await expect(listed(page, /Review|<img/)).toHaveCount(30);
    await page.reload();
    await expect(listed(page, 'Expired')).toHaveCount(4);
    await expect(listed(page, 'Expires in')).toHaveCount(7);
    await askToForget(page, '<img');
    await expect(button(page, 'Forget this report')).toBeVisible();
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await violationsIn(page)).toEqual([]);
    if (width === 360) expect(await shortControls(page)).toEqual([]);
    expect((await storageOf(page)).local['vulshare:report:/:r0'].length).toBeLessThan(1000);
  });

test('a report that is given a code later loses its name on the list', async ({
  page,
  open,
  site,
}) => {
  const share = site.share('s', findingsOf(2));
  await open('#/share/s');
  await expect(headline(page)).toBeVisible();
  share.code = 'k7Qp';
  await page.reload();
  await expect(codeField(page)).toBeVisible();
  await goHome(page);
  await expect(listed(page, 'Protected report')).toBeVisible();
  expect(JSON.parse((await storageOf(page)).local['vulshare:report:/:s'])).toMatchObject({
    about: null,
    progress: null,
  });
});

test('a link that never opened is not listed, nor a report of another viewer on this origin', async ({
  page,
  open,
  site,
}) => {
  for (const id of ['missing', 'expired', 'protected', 'demo']) {
    await open(`#/share/${id}`);
    await expect(title(page)).toBeVisible();
  }
  await goHome(page);
  await expect(myReports(page).getByRole('listitem')).toHaveCount(1);
  site.folder = '/other/';
  await open('#/');
  await expect(title(page)).toHaveText('Open a security report');
  await expect(myReports(page)).toBeHidden();
});

test('a listing of version 1 opens whole, beside others that can’t be read', async ({
  page,
  open,
}) => {
  await open('#/share/single');
  await page.getByRole('radio', { name: 'Fixed' }).check();
  const good = sample('report-v1.json');
  const stored = {
    demo: good,
    single: good.slice(0, 90),
    later: good.replace('"version":1', '"version":2'),
    odd: good.replace('1794475800000', '1e99'),
  };
  await page.goto('about:blank');
  await open('#/');
  await page.evaluate(
    (all) =>
      Object.entries(all).forEach(([id, text]) =>
        localStorage.setItem(`vulshare:report:/:${id}`, text),
      ),
    stored,
  );
  await page.reload();
  await expect(listed(page, 'Lantern Shop security assessment')).toContainText(
    '2 of 3 Critical open, 14 of 15 in all Expires 31 December 2036',
  );
  await expect(listed(page, 'can’t be read')).toHaveCount(3);
  await listed(page, 'single').getByRole('link').click();
  await expect(page.getByRole('radio', { name: 'Fixed' })).toBeChecked();
  await goHome(page);
  await expect(listed(page, 'single')).toContainText('0 of 1 finding open');
});

for (const how of ['blocked', 'full'])
  test(`with storage ${how}, the list lasts for the tab and says so`, async ({
    page,
    context,
    open,
    site,
  }) => {
    if (how === 'blocked') await blockStorage(context);
    await open('#/');
    if (how === 'full') await fillStorage(page);
    await paste(page, site.link('#/share/large'));
    await planIsWhole(page);
    await keepCopy(page);
    await goHome(page);
    await expect(listed(page, 'large')).toContainText('120 findings');
    await expect(myReports(page)).toContainText('blocked or full');
    await page.reload();
    await expect(myReports(page)).toContainText('blocked or full');
    await listed(page, 'Report of 17 August 2026').getByRole('link', { name: 'Kept copy' }).click();
    await expect(page.getByText('Its hashes match')).toBeVisible();
  });
