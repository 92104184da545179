import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { findProgram } from '../../scripts/shell.js';
import { violationsIn } from '../support/axe.js';
import {
  blockStorage,
  button,
  clipboard,
  expect,
  planIsWhole,
  section,
  test,
} from '../support/fixtures.js';
import { listen } from '../support/servers.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const run = (program, args) =>
  promisify(execFile)(program, args, { env: { PATH: process.env.PATH } });
const testHost = 'https://t-7f3a.sandbox.example:21788';
const session = '5F1C9A7E3B2D48E6A0C4D8B1F7E93A26';

async function choose(page, item) {
  await button(page, 'Use this finding').click();
  await button(page, item).click();
}

async function enter(page, label, value) {
  await page.getByLabel(label).fill(value);
  await page.getByLabel(label).press('Enter');
}

async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.getByRole('button', { name }).click();
  await expect.poll(() => clipboard(page)).not.toBe('');
  return clipboard(page);
}

const stored = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(':project:')));

test.describe('Run it on my host', () => {
  let mine;
  let arrived;
  test.beforeEach(async () => {
    arrived = [];
    mine = await listen(async (request, response) => {
      const { method, url, headers } = request;
      arrived.push({ method, url, headers, body: await text(request) });
      response.end('seen');
    });
  });
  test.afterEach(() => mine.stop());

  test('a Python PoC runs against the reader’s host, with nothing else changed', async ({
    page,
    openFinding,
  }) => {
    test.skip(!findProgram(['python3']), 'python3 is not installed');
    const scriptFor = (base) => `import urllib.request
CALLBACK = "http://callback.example/hit"
request = urllib.request.Request(
    "${base}/api/fetch",
    data=("u=" + CALLBACK + "&note=it's $(id)\\n").encode(),
    headers={"Cookie": "SID=${session}", "Referer": "${base}/admin"},
)
print(urllib.request.urlopen(request).read().decode())`;
    await openFinding({ apiPath: '/api/fetch', pocScript: scriptFor(testHost) });
    await choose(page, 'Run it on my host');
    await enter(page, 'Address of your own test copy', mine.url.replace('http://', ''));
    await expect(page.getByText(/Read it first.*doesn’t prove a fix/).first()).toBeVisible();
    await expect(page.locator('[data-look=replace]')).toHaveText(['callback.example', session]);
    const script = await copied(page, 'Copy Script, for your host');
    expect(script).toBe(scriptFor(mine.url));
    expect(arrived).toEqual([]);

    expect((await run('python3', ['-c', script])).stdout).toBe('seen\n');
    expect(arrived).toMatchObject([
      {
        url: '/api/fetch',
        body: "u=http://callback.example/hit&note=it's $(id)\n",
        headers: { referer: `${mine.url}/admin` },
      },
    ]);
  });

  test('an authorization finding becomes a command in which its text is data', async ({
    page,
    openFinding,
  }, info) => {
    test.skip(!findProgram(['curl']), 'curl is not installed');
    const trace = info.outputPath('ran');
    const attack = `'"; touch ${trace}; $(touch ${trace}) \`touch ${trace}\` \\'`;
    const postData = `{"note":"${attack}"}\r\n\ntouch ${trace}\n`;
    await openFinding({
      category: 'Incorrect Authorization',
      apiMethod: 'PUT',
      apiPath: `${testHost}/orders/7?x=$(id)'`,
      pocScript: JSON.stringify({ postData, headers: { 'X-Note': attack, Origin: testHost } }),
    });
    await choose(page, 'Run it on my host');
    await enter(page, 'Address of your own test copy', mine.url);
    await run('sh', ['-c', await copied(page, /^Copy Command/)]);
    expect(arrived).toMatchObject([
      {
        method: 'PUT',
        url: "/orders/7?x=$(id)'",
        body: postData,
        headers: { 'x-note': attack, origin: mine.url },
      },
    ]);
    expect(existsSync(trace)).toBe(false);
  });
});

test('a wrong address is refused with its cause, and the last good one stays', async ({
  page,
  open,
}) => {
  await open('#/share/single');
  await choose(page, 'Run it on my host');
  await enter(page, 'Address of your own', 'localhost:8080');
  await enter(page, 'Address of your own', 'http://admin:hunter2@localhost');
  await expect(page.getByRole('alert')).toContainText('no user name, password or query');
  expect(JSON.stringify(await stored(page))).toContain('"http://localhost:8080');
  await enter(page, 'Address of your own', '');
  expect(await stored(page)).toEqual([]);
});

test('the reader’s code is given once for a project, and each place is then a link', async ({
  page,
  context,
  open,
  site,
}) => {
  const other = await context.newPage();
  await other.goto(site.link('#/share/large'));
  await planIsWhole(other);

  await open('#/share/single');
  await choose(page, 'Open in my code');
  await page.getByLabel('Branch').fill('release/4');
  await page.getByText('If the paths don’t match').click();
  await page.getByLabel('Take this off').fill('freight-platform/');
  await enter(page, 'Repository or folder', 'https://me:ghp_token@github.com/heron/freight.git');
  const href =
    /^https:\/\/github\.com\/heron\/freight\/blob\/release\/4\/freight-service\/.*\/SortClause\.java#L146$/;
  for (const scope of [
    page.locator('article > header dl'),
    section(page, 'flow'),
    other.locator('.plan'),
  ])
    await expect(scope.getByRole('link', { name: 'SortClause.java:146' })).toHaveAttribute(
      'href',
      href,
    );
  expect(JSON.stringify(await stored(page))).not.toContain('ghp_token');

  await open('#/share/demo/vuls/v1');
  await section(page, 'flow').waitFor();
  await expect(page.locator('a[href*="github.com/heron"]')).toHaveCount(0);
});

test('stored settings of version 1 open whole, and a link can’t set them', async ({
  page,
  open,
}) => {
  await open('#/share/single?host=https://evil.example&location=https://github.com/evil/x');
  await choose(page, 'Run it on my host');
  await expect(page.getByLabel('Address of your own')).toHaveValue('');
  const sample = readFileSync('tests/samples/project-v1.json', 'utf8');
  await page.evaluate(
    (value) => localStorage.setItem('vulshare:project:name:heron-freight', value),
    sample,
  );
  await open('#/share/single');
  await expect(page.locator('article > header').getByRole('link')).toHaveAttribute(
    'href',
    /^vscode:\/\/file\/C:\/code\/freight\/server\/src\/main\/.*SortClause\.java:146$/,
  );
  await choose(page, 'Run it on my host');
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Use this finding' })).toContainText(
    '"http://localhost:8080/api/v1/admin',
  );
  expect(JSON.parse((await stored(page))[0][1])).toEqual(JSON.parse(sample));
});

test('with storage blocked, the address works and the page says that it is not kept', async ({
  page,
  context,
  open,
}) => {
  await blockStorage(context);
  await open('#/share/single');
  await choose(page, 'Run it on my host');
  await enter(page, 'Address of your own', 'localhost:8080');
  await expect(page.getByText('lasts only while the report is open')).toBeVisible();
  await expect(button(page, 'Copy Script, for your host')).toBeVisible();
});

test('a task and an advisory hold no session, PoC or link, even with masking off', async ({
  page,
  open,
  site,
}) => {
  await open('#/share/single');
  await section(page, 'proof').waitFor();
  await button(page, 'Use this finding').click();
  expect(await copied(page, 'Copy for a coding agent')).toMatch(
    /^## Task\n.*SortClause\.java:146.*## Done when/s,
  );
  await page.getByRole('checkbox', { name: 'Mask secrets' }).uncheck();
  const task = await copied(page, 'Copy for a coding agent');
  await button(page, 'Draft an advisory').click();
  const advisory = await copied(page, 'Copy Advisory draft');
  expect(advisory).toMatch(/^## Title\n\nSQL Injection in heron-freight\n/);
  for (const part of ['JSESSIONID', 'extractvalue', site.url, '9f50963c'])
    expect(task + advisory).not.toContain(part);
});

for (const [lang, colorScheme, width, names] of [
  [
    'en',
    'light',
    1280,
    ['Use this finding', 'Run it on my host', 'Open in my code', 'Draft an advisory'],
  ],
  ['zh-CN', 'dark', 360, ['处理此漏洞', '在我的主机上运行', '在我的代码中打开', '起草安全公告']],
])
  test(`the menu works by keyboard and passes axe, in ${lang}`, async ({ page, open, site }) => {
    site.config = { about: 'Kestrel Labs', contactUrl: 'mailto:team@kestrel.example' };
    await page.setViewportSize({ width, height: 740 });
    await page.emulateMedia({ colorScheme });
    await open(`#/share/single?lang=${lang}`);
    await section(page, 'proof').waitFor();
    const [menu, runIt, openIt, draft] = names.map((name) => button(page, name));
    async function tabTo(control, key = 'Tab') {
      await control.waitFor();
      for (let presses = 0; presses < 20; presses++) {
        if (await control.evaluate((node) => node === document.activeElement)) break;
        await page.keyboard.press(key);
      }
      await expect(control).toBeFocused();
    }
    const field = page.getByRole('textbox').first();

    await tabTo(page.getByRole('button', { name: 'CWE-89' }));
    await page.keyboard.press('Enter');
    await tabTo(menu);
    await page.keyboard.press('Enter');
    for (const [item, typed, outcome] of [
      [runIt, 'localhost:8080', page.locator('[data-look=replace]').first()],
      [openIt, '/code/freight', page.getByRole('link', { name: /^vscode:/ })],
    ]) {
      await tabTo(item, item === runIt ? 'Tab' : 'Shift+Tab');
      await page.keyboard.press('Enter');
      await tabTo(field);
      await page.keyboard.type(`${typed}\n`);
      await expect(outcome).toBeVisible();
      expect(await violationsIn(page)).toEqual([]);
    }
    await tabTo(draft, 'Shift+Tab');
    await page.keyboard.press('Space');
    await expect(page.locator('article > header pre')).toContainText('CWE-89');
    expect(await violationsIn(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(menu).toBeFocused();
    await expect(draft).toHaveCount(0);
  });
