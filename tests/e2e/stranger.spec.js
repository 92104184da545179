// A maintainer is sent one finding out of the blue, and opens it on a phone.
import {
  button,
  clipboard,
  downloaded,
  expect,
  planEntries,
  planIsWhole,
  rows,
  section,
  sidewaysScroll,
  test,
  title,
} from '../support/fixtures.js';
import { pageCount, print, printedText } from '../support/printing.js';

const screen = 740;
const about = 'Kestrel Labs tests open-source software, and tells its maintainers first.';

const bottomOf = (locator) =>
  locator.evaluate((node) => node.getBoundingClientRect().bottom + scrollY);

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: screen }, hasTouch: true });

  for (const [lang, said] of [
    ['en', ['can let an attacker read or change what is in your database', 'Proven']],
    ['zh-CN', ['这类漏洞可能让攻击者读取或修改你数据库中的数据', '已验证']],
  ])
    test(`one finding says what matters on the first screen, and takes at most four, in ${lang}`, async ({
      page,
      open,
      site,
    }) => {
      site.config = { about, contactUrl: 'mailto:team@kestrel.example' };
      await open(`#/share/single?lang=${lang}`);
      const result = section(page, 'proof').getByText('XPATH syntax error');
      await result.waitFor();
      const visible = screen - (await page.locator('.dock').boundingBox()).height;
      const head = page.locator('article > header');
      for (const part of [
        title(page),
        ...[...said, 'SortClause.java:146'].map((text) => head.getByText(text)),
      ])
        expect(await bottomOf(part)).toBeLessThan(visible);
      expect(await bottomOf(page.getByText(about))).toBeLessThan(visible);
      expect(await bottomOf(result)).toBeGreaterThan(visible);
      expect(await bottomOf(result)).toBeLessThan(2 * visible);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
        4 * screen,
      );
      expect(await sidewaysScroll(page)).toBe(0);
      await expect(page.locator('main')).not.toContainText(/Price|价格|User-Agent|column/);
    });

  test('a reply of "confirmed" with a note takes four actions', async ({ page, context, open }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await open('#/share/single');
    await section(page, 'fix').scrollIntoViewIfNeeded();
    /** A tap on what is in view, with no scrolling to find it. */
    const tap = async (control) => {
      await expect(control).toBeInViewport({ ratio: 1 });
      const { x, y, width, height } = await control.boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    };
    await tap(page.getByRole('radio', { name: 'Confirmed' }));
    await tap(button(page, 'Add a note'));
    await page.keyboard.type('Fix due on Friday');
    await tap(button(page, 'Copy reply'));
    await expect
      .poll(() => clipboard(page))
      .toMatch(
        /Confirmed \(1\)\n- SQL Injection at SortClause.java:146.*\n {2}> Fix due on Friday/,
      );
  });

  test('what is folded opens: headers, the flow, the standards and the record', async ({
    page,
    context,
    open,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await open('#/share/single');
    await button(page, 'Copy Script').click();
    expect(await clipboard(page)).toContain('"Sec-Fetch-Mode": "cors"');
    await button(page, 'Headers Script').click();
    await expect(section(page, 'proof')).toContainText('Sec-Fetch-Mode');
    await button(page, 'Data flow').click();
    await expect(section(page, 'flow')).toContainText(/Input \(source\).*Dangerous call \(sink\)/s);
    await button(page, 'Standards CWE-89').click();
    await expect(page.getByRole('link', { name: 'OWASP cheat sheet' })).toHaveAttribute(
      'href',
      /SQL_Injection_Prevention/,
    );
    await page.getByText('Other details and the raw record').click();
    await expect(page.locator('article')).toContainText(/Price\s*100.*Expires/s);
  });
});

test('the general fix shows, as general, only where the service gives none', async ({
  page,
  openFinding,
}) => {
  await openFinding({ cweId: 'cwe-78', description: 'Seen.' });
  await expect(
    page.getByText('A flaw of this kind can let an attacker run commands on your server.'),
  ).toBeVisible();
  await expect(section(page, 'fix')).toContainText(/Fix, in general\s*Don’t pass input to a shell/);
  await expect(page.getByText('The tested version is not given')).toBeVisible();

  await openFinding({ cweId: 'cwe-78', fixSuggestion: 'Use execFile.', gitCommit: 'ab12' });
  await expect(section(page, 'fix')).toContainText('Use execFile.');
  await expect(page.locator('article')).not.toContainText(/in general|tested version/);

  await openFinding({ cweId: 'cwe-1004', description: 'Seen.' });
  await expect(section(page, 'description')).toBeVisible();
  await expect(page.locator('article')).not.toContainText(/in general|A flaw of this kind/);
});

test('the site says who runs it, as text, before the code and after it', async ({
  page,
  open,
  site,
}) => {
  site.config = {
    about: { en: `<b>${about}</b>`, 'zh-CN': '红隼实验室' },
    contactUrl: 'https://kestrel.example/ask',
  };
  const note = page.getByRole('complementary');
  await open('#/share/protected');
  await expect(note).toHaveText(`About this site <b>${about}</b>`);
  await open('#/share/large?lang=zh-CN');
  await expect(note).toContainText('红隼实验室');
  await expect(note.getByRole('link')).toHaveAttribute('href', 'https://kestrel.example/ask');
});

test('a report of one finding offers Print, Save a copy and Copy, and folds the rest', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open('#/share/single');
  await page.getByRole('radio', { name: 'Fixed' }).check();
  await button(page, 'Export').click();
  const menu = page.getByRole('region', { name: 'Export' });
  await expect(menu.getByRole('button')).toHaveText(['Print', 'Save a copy', 'Copy']);
  await button(menu, 'Copy').click();
  await expect.poll(() => clipboard(page)).toMatch(/^## High: SQL Injection at SortClause/);
  expect((await downloaded(page, () => button(menu, 'Save a copy').click())).text).toContain(
    'price',
  );
  await print(page, 'Print');
  const text = await printedText(page);
  expect(text).toMatch(/canletanattackerreadorchange.*XPATHsyntaxerror.*importrequests/);
  expect(text).not.toMatch(/Price|TaskID/);
  await menu.getByText('Other formats').click();
  await expect(button(menu, 'SARIF')).toBeVisible();
});

test('the landing page and the Summary open with the same sentences', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open('#/share/large');
  await planIsWhole(page);
  const opening = [
    '120 findings, 10 of them Critical',
    'Among the worst is Command Injection, a kind of flaw that can let an attacker run commands on your server. Of the 120, 94 are proven. Details are not included for 10.',
    'Suggested next step: fix SQL Injection at SortClause.java:146, which accounts for 20 findings.',
  ];
  await expect(page.locator('.headline, .opening > p')).toHaveText(opening);
  await button(page, 'Export').click();
  await button(page, 'Copy as text').click();
  await expect.poll(() => clipboard(page)).toContain(opening.join('\n'));
});

test('rows flag what is not proven, and the plan gathers what the list repeats', async ({
  page,
  open,
  site,
}) => {
  const results = ['VERIFY_PASS', 'VERIFY_PASS', 'UNVERIFIED', 'VERIFY_PENDING', undefined];
  site.share(
    's',
    results.map((verifyResult, at) => ({
      vulId: `v${at}`,
      category: 'Deserialization',
      severity: 'Critical',
      location: `Reader${at % 4}.java:${at + 1}`,
      verifyResult,
    })),
  );
  await open('#/share/s');
  await expect(planEntries(page)).toHaveText([
    /Critical\. 5 findings in 4 files, 2 proven\. Start at\s*Reader0.java:1/,
  ]);
  await expect(rows(page)).toContainText([
    /v0\s*Critical/,
    /v1\s*Critical/,
    'Not proven',
    'VERIFY_PENDING',
    'Result unknown',
  ]);
});

test('the large report prints on at most 90 pages', async ({ page, open }) => {
  await open('#/share/large');
  await button(page, 'Export').click();
  await print(page, 'Print');
  expect(await pageCount(page)).toBeLessThanOrEqual(90);
});
