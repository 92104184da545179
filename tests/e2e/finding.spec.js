import { button, clipboard, expect, section, test, title } from '../support/fixtures.js';
import { png } from '../support/pictures.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the head says what, how bad, where and whether it was proved', async ({ page, open }) => {
  await open('#/share/demo/vuls/v1');
  const head = page.getByRole('article').locator('header');
  await expect(title(page)).toHaveText('SQL Injection');
  for (const text of [
    'Critical',
    'PoC result: Verified',
    'GET /api/products/search',
    'ProductRepository.java:74',
  ])
    await expect(head).toContainText(text);
  await expect(head.getByRole('link', { name: 'CWE-89' })).toHaveAttribute(
    'href',
    'https://cwe.mitre.org/data/definitions/89.html',
  );
  await section(page, 'other').waitFor();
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
  await expect(steps.getByRole('strong')).toHaveText(['Source', 'Step', 'Step', 'Step', 'Sink']);
  await expect(steps.last().locator('mark')).toHaveText('return jdbc.query(sql, PRODUCT_MAPPER);');
  await expect(steps.last().locator('mark')).toHaveAttribute('data-gutter', '74');
  await expect(steps.last().locator('[data-look=keyword]')).toHaveText('return');
  await steps.last().getByRole('button', { name: /^Copy/ }).click();
  await expect.poll(() => clipboard(page)).toMatch(/^ +String sql[^]+PRODUCT_MAPPER\);\n\}$/);
  expect(await clipboard(page)).not.toMatch(/7[2-5]/);
});

test('a section with no data does not appear', async ({ page, openFinding }) => {
  await openFinding({ description: 'Only this' });
  await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toHaveText([
    'Description',
  ]);
  await expect(page.getByRole('navigation', { name: 'On this page' })).toBeHidden();
});

test('the fix is a diff, then alternatives, stopgaps and references', async ({ page, open }) => {
  await open('#/share/demo/vuls/v1');
  await expect(section(page, 'fix').getByRole('insertion').first()).toContainText('ILIKE ?');
  await expect(section(page, 'fix').getByRole('heading', { level: 3 })).toHaveText([
    'How to fix it',
    'Alternatives',
    'Until it is fixed',
    'References',
  ]);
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
  await expect(section(page, 'proof')).toContainText(/Original vs Attacker\s*above the threshold/);
  await expect(section(page, 'proof').getByRole('heading', { name: 'Reasoning' })).toBeVisible();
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
  await button(page, 'Copy as ticket').click();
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
