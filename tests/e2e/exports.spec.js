import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { parse } from 'csv-parse/sync';
import { marked } from 'marked';
import { button, downloaded, expect, exported, openExportMenu, test } from '../support/fixtures.js';
import { hasData, readData } from '../support/outside-data.js';
import { findingsOf, holdBack } from '../support/site.js';

const formats = ['CSV', 'SARIF', 'Markdown', 'Saved copy (JSON)', 'HTML'];
const recordsOf = ({ bytes }) => parse(bytes, { bom: true, columns: true });

test('the CSV reads back exactly, and text stays text', async ({ page, open, site }) => {
  const description = 'a, "b"\nc';
  site.share('s', [
    { vulId: 'a', category: '越权访问 é', severity: 'high', description },
    {
      vulId: 'b',
      category: '=1+1',
      severity: 'low',
      cweId: '89',
      fixSuggestion: '- validate input',
      cvssScore: 7.5,
    },
  ]);
  await open('#/share/s/vuls/a');
  await page.getByRole('radio', { name: 'Disputed' }).check();
  await page.getByRole('link', { name: 'Test share' }).click();
  const csv = await exported(page, 'CSV');
  expect(csv.name).toMatch(/^Test-share-\d{4}-\d\d-\d\d\.csv$/);
  expect(csv.text).toMatch(/^\ufeff[^\ufeff]+$/);
  expect(recordsOf(csv)).toMatchObject([
    { Title: '越权访问 é', Description: description, Weakness: '', 'Checklist status': 'Disputed' },
    { Title: "'=1+1", Fix: "'- validate input", 'CVSS score': '7.5' },
  ]);
  expect((await exported(page, 'Saved copy (JSON)')).text[0]).toBe('{');
});

test('the score stays as supplied, and a PoC with backticks stays one block', async ({
  page,
  open,
  site,
}) => {
  const pocScript = 'before\n```\n# not a heading\n```\nafter';
  site.share(
    's',
    findingsOf(1, () => ({
      pocScript,
      cvssScore: 8.8,
      cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:H/A:H',
    })),
  );
  await open('#/share/s');
  const { text } = await exported(page, 'Markdown');
  expect(
    marked
      .lexer(text)
      .filter(({ type }) => type === 'code')
      .map((block) => block.text),
  ).toContain(pocScript);
  for (const file of [text, (await exported(page, 'HTML')).text])
    expect(file).toMatch(/8\.8[^]*The vector gives 9\.0/);
});

test('two failed details are named on screen and in every file, with a retry', async ({
  page,
  open,
  site,
}) => {
  site.share('s', findingsOf(40));
  for (const id of ['f7', 'f23']) site.reply(`s/vuls/${id}`, {}, 500);
  await open('#/share/s');
  for (const format of formats)
    expect((await exported(page, format)).text, format).toMatch(/38 of 40 retrieved[^]*f7[^]*f23/);
  const menu = page.getByRole('region', { name: 'Export' });
  await expect(menu.getByRole('status')).toContainText('38 of 40 retrieved');
  await expect(menu.getByRole('status').getByRole('listitem')).toHaveText([
    /Weakness 7 \(f7\)/,
    /Weakness 23 \(f23\)/,
  ]);

  for (const id of ['f7', 'f23']) site.restore(`s/vuls/${id}`);
  expect(
    (await downloaded(page, () => button(page, 'Try the missing ones again').click())).text,
  ).toContain('40 of 40 retrieved');
  expect(site.callsTo('s/vuls/f1')).toHaveLength(1);
});

test('an export covers the filter when asked, but the snapshot is whole', async ({
  page,
  open,
}) => {
  await open('#/share/demo?severity=critical');
  await openExportMenu(page);
  await page.getByRole('radio', { name: 'The current filter (3)' }).check();
  const findings = recordsOf(await exported(page, 'CSV'));
  expect(findings.map(({ ID }) => ID)).toEqual(['v1', 'v6', 'v11']);
  expect(findings[0].Filter).toContain('Severity: Critical');
  await expect(button(page, 'Saved copy (JSON)')).toHaveAccessibleDescription(
    /Always the whole report/,
  );
  expect(JSON.parse((await exported(page, 'Saved copy (JSON)')).text).replies).toHaveLength(
    1 + 15 + 3,
  );
  await expect(page.getByText('Details are not included for 1 finding')).toBeVisible();
});

test('an export shows its progress, and cancelling writes nothing', async ({
  page,
  open,
  site,
}) => {
  site.share('s', findingsOf(40));
  const release = holdBack(site, ({ path }) => path?.includes('/vuls/'));
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await open('#/share/s');
  await openExportMenu(page);
  await button(page, 'CSV').click();
  await expect(page.getByRole('region', { name: 'Export' }).getByText('0 of 40')).toBeVisible();
  await button(page, 'Cancel').click();
  release();
  await exported(page, 'SARIF');
  expect(downloads).toHaveLength(1);
});

test('no file holds the code, even when the service echoes it', async ({ page, open, site }) => {
  site.share(
    's',
    findingsOf(2, () => ({ extractionCode: 'k7Qp', sharePassword: 'k7Qp' })),
    {
      code: 'k7Qp',
      record: {
        title: 'T',
        extractionCode: 'k7Qp',
        publicUrl: 'https://a.example/s?code=k7Qp',
        shareText: '提取码：k7Qp',
        settings: { password: 'k7Qp' },
      },
    },
  );
  await open('#/share/s?code=k7Qp');
  for (const format of formats) {
    const { text } = await exported(page, format);
    expect(text, format).not.toContain('k7Qp');
    expect(text, format).toContain('was removed');
  }
});

test('the SARIF validates against the schema', async ({ page, open }) => {
  test.skip(!hasData, 'The outside test data is absent');
  await open('#/share/demo');
  const sarif = JSON.parse((await exported(page, 'SARIF')).text);
  const validate = addFormats(new Ajv({ strict: false })).compile(
    readData('sarif/sarif-schema-2.1.0.json'),
  );
  validate(sarif);
  expect(validate.errors).toBeNull();
  expect(sarif.runs[0].results).toHaveLength(15);
});

test('the HTML file opens offline, with no script and no request', async ({
  page,
  context,
  open,
}, info) => {
  await open('#/share/demo');
  await openExportMenu(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'HTML').click(),
  ]);
  await download.saveAs(info.outputPath('report.html'));
  await context.setOffline(true);
  const file = await context.newPage();
  const requests = [];
  file.on('request', (request) => requests.push(request.url()));
  await file.goto(`file://${info.outputPath('report.html')}`);
  await expect(file.getByRole('heading', { name: /Two ways from a staff browser/ })).toBeVisible();
  await expect(file.locator('script')).toHaveCount(0);
  expect(requests).toHaveLength(1);
});

test('a double click on a format saves one file', async ({ page, open }) => {
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await open('#/share/demo');
  await openExportMenu(page);
  await downloaded(page, () => button(page, 'CSV').dblclick({ delay: 100 }));
  await exported(page, 'SARIF');
  expect(names.map((name) => name.split('.').at(-1))).toEqual(['csv', 'sarif']);
});
