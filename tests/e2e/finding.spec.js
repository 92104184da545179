import {
  button,
  clipboard,
  expect,
  menuButton,
  section,
  test,
  title,
} from '../support/fixtures.js';
import { png } from '../support/pictures.js';
import { findingsOf } from '../support/site.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the head says what, how bad, where and whether it was proved', async ({ page, open }) => {
  await open('#/share/demo/vuls/v1');
  const head = page.getByRole('article').locator('header');
  await expect(title(page)).toHaveText('SQL Injection');
  for (const text of [
    'Critical',
    'Proven',
    'GET /api/products/search',
    'ProductRepository.java:74',
  ])
    await expect(head).toContainText(text);
  await button(head, 'Standards CWE-89').click();
  await expect(head.getByRole('link', { name: 'CWE-89' })).toHaveAttribute(
    'href',
    'https://cwe.mitre.org/data/definitions/89.html',
  );
  await section(page, 'cvss').waitFor();
  await page
    .getByRole('navigation', { name: 'On this page' })
    .getByRole('button', { name: 'Fix' })
    .click();
  await expect(page.getByRole('heading', { name: 'Fix', exact: true })).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Fix', exact: true })).toBeInViewport();
});

test('the data flow runs from source to sink, and copies without line numbers', async ({
  page,
  open,
}) => {
  await open('#/share/demo/vuls/v1');
  const steps = section(page, 'flow').getByRole('listitem');
  await expect(steps.getByRole('strong')).toHaveText([
    'Input (source)',
    'Step',
    'Step',
    'Step',
    'Dangerous call (sink)',
  ]);
  const listing = section(page, 'flow').getByRole('figure').last();
  const sink = listing.locator('mark').last();
  await expect(sink).toHaveText('return jdbc.query(sql, PRODUCT_MAPPER);');
  await expect(sink).toHaveAttribute('data-gutter', '74');
  await expect(sink).toHaveAttribute('data-badge', '5');
  await expect(sink.locator('[data-look=keyword]')).toHaveText('return');
  await listing.getByRole('button', { name: /^Copy/ }).click();
  await expect.poll(() => clipboard(page)).toMatch(/^public List[^]+PRODUCT_MAPPER\);\n\}$/);
  expect(await clipboard(page)).not.toMatch(/7[2-5]/);
});

test('the first screen gives the sink line and the fix, and the evidence follows once', async ({
  page,
  open,
}) => {
  await open('#/share/demo/vuls/v1');
  const head = page.getByRole('article').locator('header');
  await expect(head.getByText('return jdbc.query(sql, PRODUCT_MAPPER);')).toBeInViewport();
  await expect(head.getByText('Send values to the database separately')).toBeInViewport();
  const names = await page
    .locator('[data-section]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.section));
  expect(names.filter((name) => /proof|fix|flow/.test(name))).toEqual(['proof', 'fix', 'flow']);
  await expect(page.locator('.line[data-gutter="74"]')).toHaveCount(1);
});

test('a long method is folded round its marked line, and copied whole', async ({
  page,
  openFinding,
}) => {
  const lines = Array.from({ length: 80 }, (_, at) => `${at + 1}: call${at + 1}();`);
  const code_snippet = ['// A.java#L1-L80', ...lines].join('\n');
  await openFinding({ sink: { file: 'A.java', location: { start_line: 60 }, code_snippet } });
  const flow = section(page, 'flow');
  await expect(flow.locator('mark')).toHaveText('call60();');
  await expect(flow).toContainText('call58();');
  await expect(flow).not.toContainText('call20();');
  await flow.getByRole('button', { name: /^Copy/ }).click();
  await expect.poll(async () => (await clipboard(page)).split('\n')).toHaveLength(80);
  await flow.getByRole('button', { name: 'Show all 80 lines' }).click();
  await expect(flow).toContainText('call20();');
});

test('the other findings of its fix are listed', async ({ page, open, site }) => {
  const place = (number) => ({ location: `A.java:${number < 4 ? 7 : 9}`, sink: undefined });
  site.share(
    's',
    findingsOf(4, (number) => ({ category: 'XSS', ...place(number) })),
  );
  await open('#/share/s/vuls/f1');
  await expect(section(page, 'same-fix').getByRole('link')).toHaveText([/path\/2/, /path\/3/]);
  await open('#/share/s/vuls/f4');
  await section(page, 'description').waitFor();
  await expect(section(page, 'same-fix')).toBeHidden();
});

test('a fix of many findings shows five others, then more', async ({ page, open, site }) => {
  const same = () => ({ category: 'XSS', location: 'A.java:7', sink: undefined });
  site.share('s', findingsOf(9, same));
  await open('#/share/s/vuls/f1');
  const others = section(page, 'same-fix').getByRole('listitem');
  await expect(others).toHaveCount(5);
  await button(page, 'Show more (3 left)').click();
  await expect(others).toHaveCount(8);
  await expect(others.nth(5)).toBeFocused();
});

test('its standards are derived from its CWE, with credit', async ({ page, openFinding }) => {
  const standards = section(page, 'standards');
  await openFinding({ cweId: 89 });
  await button(page, 'Standards CWE-89').click();
  await expect(standards.getByRole('definition')).toHaveText([
    'A05:2025 Injection',
    'No. 2, CWE-89',
  ]);
  await expect(standards).toContainText(/Looked up from the CWE.*OWASP Foundation.*MITRE/);
  await openFinding({ cweId: 1333 });
  await button(page, 'Standards CWE-1333').click();
  await expect(standards.getByRole('definition')).toHaveText(['Not mapped', 'Not mapped']);
});

test('on a phone, the mark and Next stay within reach', async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open('#/share/demo/vuls/v1');
  await section(page, 'flow').scrollIntoViewIfNeeded();
  for (const control of [
    page.getByRole('radio', { name: 'Fixed' }),
    page.getByRole('link', { name: 'Next' }),
  ]) {
    await expect(control).toBeInViewport({ ratio: 1 });
    await control.click();
  }
  await expect(page.getByText('2 of 15')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Fixed' })).toBeChecked();
});

test('a note keeps the focus when a tablet turns', async ({ page, open }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await open('#/share/demo/vuls/v2');
  await button(page, 'Keyboard shortcuts').waitFor();
  await button(page, 'Add a note').click();
  await page.keyboard.type('As');
  await page.setViewportSize({ width: 820, height: 1180 });
  await page.keyboard.type('k them');
  await expect(page.getByLabel('Note')).toHaveValue('Ask them');
  await expect(page).toHaveURL(/v2$/);
});

test('a section with no data does not appear', async ({ page, openFinding }) => {
  await openFinding({ description: 'Only this' });
  await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toHaveText([
    'Description',
  ]);
  await expect(page.getByRole('navigation', { name: 'On this page' })).toBeHidden();
});

test('the fix is a diff and its stopgaps, with alternatives and references folded', async ({
  page,
  open,
}) => {
  await open('#/share/demo/vuls/v1');
  await expect(section(page, 'fix').getByRole('insertion').first()).toContainText('ILIKE ?');
  const headings = section(page, 'fix').getByRole('heading', { level: 3 });
  await expect(headings).toHaveText(['Until it is fixed']);
  await page.getByText('More advice').click();
  await expect(headings).toHaveText(['Until it is fixed', 'Alternatives', 'References']);
});

test('an authorisation PoC compares the three responses side by side', async ({ page, open }) => {
  await open('#/share/demo/vuls/v3');
  const replies = section(page, 'proof').getByRole('figure').filter({ hasText: '· Status' });
  await expect(replies).toContainText([
    'Original · Status 200',
    'Attacker · Status 200',
    'Unauthenticated · Status 401',
  ]);
  const tops = await replies.evaluateAll((all) => all.map((figure) => figure.offsetTop));
  expect(new Set(tops).size).toBe(1);
  await expect(section(page, 'proof')).toContainText(
    /received the same receipt.*Original vs Attacker\s*Nearly the same response \(9\d%\).*Different response.*Request headers/s,
  );
});

test('the supplied score stands, with a note of what the vector gives', async ({
  page,
  openFinding,
}) => {
  await openFinding({ cvssScore: 8.8, cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:H/A:H' });
  await expect(page.getByRole('article').locator('header')).toContainText('CVSS 8.8');
  await expect(section(page, 'cvss')).toContainText('The vector gives 9.0');
  await expect(section(page, 'cvss')).toContainText('Over the network');
});

test('"Copy as ticket" gives Markdown with a link and no code', async ({ page, open, site }) => {
  await open('#/share/protected/vuls/v1?code=k7Qp');
  await expect(section(page, 'fix')).toBeVisible();
  await (await menuButton(page, 'Copy as ticket')).click();
  await expect(button(page, 'Copied')).toBeVisible();
  const ticket = await clipboard(page);
  expect(ticket).toMatch(/^#+ .*SQL Injection/);
  expect(ticket).toContain(site.link('#/share/protected/vuls/v1'));
  expect(ticket).toContain('UNION SELECT');
  expect(ticket).not.toContain('k7Qp');
});

test('an embedded screenshot is a picture, and one on another host is not fetched', async ({
  page,
  openFinding,
  site,
}) => {
  const data = `data:image/png;base64,${png}`;
  await openFinding({
    screenshots: [{ caption: 'Login', data }, { url: `${site.url}/remote.png` }],
    run: { frame: data },
  });
  const figure = section(page, 'screenshots').getByRole('figure', { name: 'Login' });
  await expect(figure.getByRole('img')).toHaveJSProperty('naturalWidth', 1);
  await expect(section(page, 'other').getByRole('img')).toHaveJSProperty('naturalWidth', 1);
  await expect(section(page, 'other').getByRole('link')).toContainText('remote.png');
  await expect(page.getByRole('article')).not.toContainText('base64');
  expect(site.fetched).not.toContain('/remote.png');
});
