import { button, expect, exported, openExportMenu, section, test } from '../support/fixtures.js';
import { pageCount, print, printedText } from '../support/printing.js';
import { findingsOf } from '../support/site.js';

const long = {
  pocScript: `${'a'.repeat(600)}TAIL`,
  pocScriptOutput: Array.from({ length: 150 }, (_, index) => `line ${index + 1}`).join('\n'),
  folded: `${'word '.repeat(200)}UNFOLDED`,
};

test('the PDF has a cover, page numbers and every finding’s last line, Chinese included @whole-browser', async ({
  page,
  open,
  site,
}) => {
  const lastLine = (number) => `第${number}个漏洞的最后一行 END${number}.`;
  const { findings } = site.shares[0];
  findings.forEach((finding, index) => (finding.closing = `first\n${lastLine(index)}`));
  Object.assign(findings[1], long);
  await open('#/share/demo');
  await openExportMenu(page);
  await print(page, 'Print');
  const text = await printedText(page);
  for (const index of findings.keys()) expect(text).toContain(lastLine(index).replace(' ', ''));
  for (const part of ['aTAIL', 'line150', 'UNFOLDED', '路径穿越', `${site.url}/assess/api/v1`])
    expect(text).toContain(part);
  expect(text).toMatch(/2\/\d\d/);
  expect(text).not.toContain('15listed');
});

test('Ctrl+P on a finding unfolds everything, and leaves the controls out', async ({
  page,
  openFinding,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openFinding(long);
  await section(page, 'proof').waitFor();
  const text = await printedText(page);
  for (const part of ['aTAIL', 'line150', 'UNFOLDED']) expect(text).toContain(part);
  expect(text).not.toMatch(/Copy|Ownersignin|Showall/);
});

test('Ctrl+P on a long list prints every row', async ({ page, open, site }) => {
  site.share('s', findingsOf(300));
  await open('#/share/s');
  await button(page, 'Keyboard shortcuts').waitFor();
  expect(new Set((await printedText(page)).match(/\/path\/\d+/g)).size).toBe(300);
});

for (const [language, menu, summary, counts] of [
  ['en', 'Export', 'Summary', '120findings'],
  ['zh-CN', '导出', '摘要', '120个漏洞'],
])
  test(`the summary of the large share fits two A4 pages, in ${language}`, async ({
    page,
    open,
    site,
  }) => {
    site.config = { notice: 'For the board only.' };
    await open(`#/share/large?lang=${language}`);
    await button(page, menu).click();
    await print(page, summary);
    expect(await pageCount(page)).toBeLessThanOrEqual(2);
    const text = await printedText(page);
    for (const part of [counts, 'Fortheboardonly.', 'A05:2025', '通过回调探测内网'])
      expect(text).toContain(part);
  });

test('what is printed is what the HTML file holds', async ({ page, context, open }) => {
  await open('#/share/demo');
  const file = await context.newPage();
  await file.setContent((await exported(page, 'HTML')).text);
  await print(page, 'Print');
  const timeless = async (tab) =>
    (await tab.locator('.report').textContent()).replace(/Exported.*?Z/, '').replace(/\s/g, '');
  expect(await timeless(page)).toBe(await timeless(file));
  await expect(page.locator('#paper svg')).toHaveCount(await file.locator('svg').count());
});

test('J10: the steps of a flow of 122 keep their numbers on paper', async ({
  page,
  open,
  site,
}) => {
  const dataFlow = Array.from({ length: 122 }, (_, at) => ({
    file: `Step${at + 1}.java`,
    line: 7,
  }));
  site.share('s', [{ vulId: 'v', category: 'Long', severity: 'high', dataFlow }]);
  await open('#/share/s');
  await openExportMenu(page);
  await print(page, 'Print');
  const text = await printedText(page);
  for (const number of [1, 99, 100, 101, 122])
    expect(text).toMatch(new RegExp(`${number}\\.\\D+Step${number}\\.java`));
});

test('J10: after the filter changes, neither Print nor Ctrl+P gives the old report', async ({
  page,
  open,
}) => {
  await open('#/share/demo?severity=critical');
  await openExportMenu(page);
  await page.getByRole('radio', { name: /The current filter/ }).check();
  await print(page, 'Print');
  expect(await printedText(page)).toContain('Severity:Critical');

  await page.getByRole('button', { name: /^Low/ }).first().click();
  await page
    .getByRole('button', { name: /^Critical/ })
    .first()
    .click();
  expect(await printedText(page)).not.toContain('Severity:Critical');
  await print(page, 'Print');
  expect(await printedText(page)).toContain('Severity:Low');
  expect((await exported(page, 'CSV')).name).toMatch(/-filtered.*\.csv$/);
});
