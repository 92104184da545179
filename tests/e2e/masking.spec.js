import { large } from '../../src/demo/generator/shares.ts';
import {
  button,
  clipboard,
  downloaded,
  expect,
  exported,
  maskSwitch,
  menuButton,
  openExportMenu,
  planIsWhole,
  rows,
  section,
  test,
} from '../support/fixtures.js';
import { markRow, retestHeadline, retestWithLink } from '../support/handing-on.js';
import { print, printedText } from '../support/printing.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const cookies = [...new Set(JSON.stringify(large).match(/(?<=(SESSIONID|rememberMe)=)\w+/g))];
const holdsCookie = (text) => cookies.some((cookie) => text.includes(cookie));
const secret = '3f2a9c1b7d4e5f60a1b2c3d4e5f60718';
const files = ['CSV', 'Tracker CSV', 'HTML', 'Markdown', 'SARIF'];

async function copied(page, copyButton) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await copyButton.click();
  await expect.poll(() => clipboard(page)).not.toBe('');
  return clipboard(page);
}

test('of all that leaves the large share, only the snapshot and a block’s own Copy hold a cookie', async ({
  page,
  open,
}) => {
  await open('#/share/large');
  await planIsWhole(page);
  await page.locator('.plan').getByRole('link').first().click();
  await button(page, 'Headers Script').click();
  await expect(section(page, 'proof')).toContainText(/JSESSIONID=[\dA-F]{32}/);
  const blockCopy = section(page, 'proof').getByRole('button', { name: /^Copy/ }).first();
  expect(holdsCookie(await copied(page, blockCopy))).toBe(true);
  const texts = { ticket: await copied(page, await menuButton(page, 'Copy as ticket')) };

  await page.goBack();
  for (const format of files) texts[format] = (await exported(page, format)).text;
  texts.tickets = await copied(page, button(page, 'Copy tickets'));
  await print(page, 'Print');
  texts.print = await page.locator('#paper').textContent();
  for (const [name, text] of Object.entries(texts)) {
    expect(holdsCookie(text), name).toBe(false);
    expect(text, name).toContain('JSESSIONID=MASKED_');
    expect(text, name).toContain('The saved copy has the exact values.');
  }
  await expect(button(page, 'Saved copy (JSON)')).toHaveAccessibleDescription(/^Sensitive/);
  expect(holdsCookie((await exported(page, 'Saved copy (JSON)')).text)).toBe(true);
});

test('one switch unmasks everything, lasts through Back, and is on again after a reload', async ({
  page,
  open,
  site,
}) => {
  const findings = [...'ab'].map((vulId) => ({
    ...{ vulId, category: `Kind ${vulId}`, severity: 'high', location: `${vulId}.java:1` },
    pocScript: `curl -H 'X-Shop: ${secret}'`,
  }));
  site.share('s', findings);
  await open('#/share/s');
  await markRow(page, 'Kind a', 'Disputed', `Tried ${secret}`);
  await button(page, 'Reply').click();
  expect(await copied(page, button(page, 'Copy reply'))).toContain('Tried MASKED_1');
  await maskSwitch(page).uncheck();
  await expect(maskSwitch(page)).toHaveAccessibleDescription(/may hold live sessions/);
  expect(await copied(page, button(page, 'Copy reply'))).toContain(secret);

  await rows(page).first().click();
  expect(await copied(page, await menuButton(page, 'Copy as ticket'))).toContain(secret);
  await expect(maskSwitch(page)).not.toBeChecked();
  await page.goBack();
  for (const format of files) {
    const { text } = await exported(page, format);
    expect(text, format).toContain(secret);
    expect(text, format).not.toContain('are masked');
  }
  await page.reload();
  expect((await exported(page, 'CSV')).text).not.toContain(secret);
});

test('the menu says that the link back needs no code, unless it needs one', async ({
  page,
  open,
}) => {
  const menu = page.getByRole('region', { name: 'Export' });
  await open('#/share/demo');
  await openExportMenu(page);
  await expect(menu).toContainText('This report needs no code');
  await open('#/share/protected?code=k7Qp');
  await openExportMenu(page);
  await expect(maskSwitch(menu)).toBeChecked();
  await expect(menu).not.toContainText('needs no code');
});

test('an echo of either share’s code leaves in no file, but that the snapshot keeps a description', async ({
  page,
  open,
  site,
}) => {
  const findingWith = (code) => ({
    ...{ vulId: 'a', category: `Opened with ${code}`, severity: 'high' },
    ...{ description: `Use ${code} to open it.`, request: { extractionCode: code } },
  });
  site.share('s', [findingWith('Zq7xW9')], { code: 'Zq7xW9' });
  site.share('earlier', [{ ...findingWith('830417'), vulId: 'b' }], { code: '830417' });
  await open('#/share/s?code=Zq7xW9');
  for (const format of files)
    expect((await exported(page, format)).text, format).not.toContain('Zq7xW9');
  const { text } = await exported(page, 'Save a copy');
  expect(text).toContain('Use Zq7xW9 to open it.');
  expect(text).not.toContain('\\"extractionCode');

  await retestWithLink(page, site.link('#/share/earlier?code=830417'));
  await retestHeadline(page).waitFor();
  const retestFile = async () =>
    (await downloaded(page, () => button(page, 'Export as CSV').click())).text;
  expect(await retestFile()).not.toMatch(/Zq7xW9|830417/);
  await print(page, 'Print the retest');
  await expect(page.locator('#paper')).toContainText(/are masked.*Opened with MASKED_/s);
  await expect(page).toHaveTitle(await page.locator('#paper h1').textContent());
  await maskSwitch(page).uncheck();
  expect(await retestFile()).toContain('Zq7xW9');
});

test('the printed summary holds no share id, even in the browser’s margins', async ({
  page,
  open,
  site,
}) => {
  site.shares.find(({ id }) => id === 'demo').id = secret;
  await open(`#/share/${secret}?severity=high`);
  const address = page.url();
  await openExportMenu(page);
  await print(page, 'Summary');
  await page.evaluate(() =>
    addEventListener('beforeprint', () => (window.printedAt = location.href)),
  );
  const text = await printedText(page, { displayHeaderFooter: true });
  expect(text).toContain('Whattofixfirst');
  expect(text + (await page.evaluate(() => window.printedAt))).not.toContain(secret.slice(0, 8));
  expect(await page.evaluate(() => location.href)).toBe(address);
});

test('a printed page’s margins hold no secret from the title or the search', async ({
  page,
  open,
  site,
}) => {
  site.share(
    's',
    [...'ab'].map((vulId) => ({ vulId, category: `Kind ${secret}` })),
    { record: { title: `Shop ${secret}` } },
  );
  await open(`#/share/s?q=${secret}`);
  await openExportMenu(page);
  const [title, address] = [await page.title(), page.url()];
  expect(title).toContain(secret);
  await print(page, 'Print');
  await page.evaluate(() =>
    addEventListener('beforeprint', () => (window.printedAt = location.href)),
  );
  await expect(page).toHaveTitle('Shop MASKED_1');
  expect(await printedText(page, { displayHeaderFooter: true })).not.toContain(secret.slice(0, 8));
  expect(await page.evaluate(() => window.printedAt)).toBe(site.link('#/share/s'));
  await page.locator('#app').getByRole('heading', { level: 1 }).click();
  await expect(page).toHaveTitle(title);
  await expect(page).toHaveURL(address);
});

test('a chain’s saved drawing is masked, and the page stays exact', async ({
  page,
  open,
  site,
}) => {
  const steps = [
    { id: 'x', title: `Replay ${secret}` },
    { id: 'y', title: 'Read the orders' },
  ];
  const chain = {
    vulId: 'c',
    title: `As ${secret}`,
    steps,
    edges: [{ from: 'x', to: 'y', label: secret }],
  };
  site.share('s', [], { chains: [chain] });
  await open('#/share/s/exploit-chains/c');
  const { name, text } = await downloaded(page, () =>
    page.getByRole('button', { name: /SVG/ }).click(),
  );
  expect(name + text).not.toContain(secret.slice(0, 8));
  expect(text).toContain('Replay MASKED_1');
  await expect(page.locator('svg [data-step="0"]')).toContainText(secret);
});

test('SARIF filtered to one severity, then to another, goes to two categories in any language', async ({
  page,
  open,
}) => {
  const categoryOf = async (query, menu = 'Export') => {
    await open(`#/share/demo?${query}`);
    await button(page, menu).click();
    await page.getByRole('radio').nth(1).check();
    const { text } = await downloaded(page, () => button(page, 'SARIF').click());
    return JSON.parse(text).runs[0].automationDetails.id;
  };
  const critical = await categoryOf('severity=critical');
  expect(await categoryOf('severity=high')).not.toBe(critical);
  expect(await categoryOf('severity=critical&sort=name&lang=zh-CN', '导出')).toBe(critical);
});

test('with all work finished there is no ticket to copy, and the menu says why', async ({
  page,
  open,
  site,
}) => {
  site.share(
    's',
    [...'ab'].map((vulId) => ({ vulId, category: vulId, status: 'fixed' })),
  );
  await open('#/share/s');
  await page.evaluate(() => navigator.clipboard.writeText('Mine'));
  await openExportMenu(page);
  await button(page, 'Copy tickets').click();
  await expect(page.getByRole('region', { name: 'Export' })).toContainText(
    /0 tickets.*Left out: 2 findings/,
  );
  expect(await clipboard(page)).toBe('Mine');
});

test('a cookie of 70,000 steps up is exported as it is', async ({ page, openFinding }) => {
  const pocScript = `Cookie: f=${'../'.repeat(70_000)}`;
  await openFinding({ pocScript });
  await page.getByRole('link', { name: 'Test share' }).click();
  expect((await exported(page, 'Markdown')).text).toContain(pocScript);
});
