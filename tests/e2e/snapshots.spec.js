import {
  button,
  chooseFile,
  clipboard,
  expect,
  exported,
  menuButton,
  rows,
  section,
  test,
  title,
} from '../support/fixtures.js';

async function snapshotOf({ page, open }, hash = '#/share/demo', choice = 'Saved copy (JSON)') {
  await open(hash);
  return (await exported(page, choice)).text;
}

test('a snapshot opens in the full viewer, marked as saved, with no request', async ({
  page,
  open,
  site,
}) => {
  const text = await snapshotOf({ page, open }, '#/share/protected?code=k7Qp');
  const digest = await page.getByRole('region', { name: 'Export' }).locator('code').textContent();
  await open('#/');
  site.calls.length = 0;
  await chooseFile(
    page,
    `\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`,
  );
  const banner = page.getByRole('region', { name: 'Saved copy' });
  await expect(banner).toContainText('Its hashes match');
  await expect(banner).toContainText(digest);
  await rows(page).first().click();
  await section(page, 'chains').getByRole('link').click();
  await expect(section(page, 'graph').locator('[data-step]')).toHaveCount(4);
  await expect(banner).toBeVisible();
  await page.reload();
  await expect(title(page)).toHaveText('This saved copy is not open');
  expect(site.calls).toEqual([]);
});

test('a dropped snapshot that was altered shows the mismatch, and can’t be exported', async ({
  page,
  open,
}) => {
  const text = (await snapshotOf({ page, open })).replace('pastes the', 'never pastes the');
  await open('#/');
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'a.json'));
    return transfer;
  }, text);
  await page.getByText('or drop one here').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('The hash does not match for finding v1');
  await button(page, 'Export').click();
  await expect(page.getByText('can’t be exported')).toBeVisible();
});

test('a file that can’t be opened gets its cause', async ({ page, open }) => {
  const text = await snapshotOf({ page, open }, '#/share/single', 'Save a copy');
  await open('#/');
  const files = {
    'cut off': text.slice(0, -200),
    'not a saved copy': '{"runs":[]}',
    'version 4': JSON.stringify({ ...JSON.parse(text), version: 4 }),
    empty: '',
  };
  for (const [cause, content] of Object.entries(files)) {
    await chooseFile(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('J9: a ticket says that its copy was altered, and that a withheld finding is withheld', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const text = await snapshotOf({ page, open });
  const ticketOf = async (file, id) => {
    await open('#/');
    await chooseFile(page, file);
    await page.locator(`[data-finding=${id}]`).click();
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await (await menuButton(page, 'Copy as ticket')).click();
    await expect.poll(() => clipboard(page)).not.toBe('');
    return clipboard(page);
  };
  const flag = 'was changed after it was saved';
  expect(await ticketOf(text, 'v1')).not.toContain(flag);
  expect(await ticketOf(text.replace('pastes the', 'never pastes the'), 'v1')).toContain(flag);
  const withheld = await ticketOf(text, 'v15');
  expect(withheld).toContain('Details not included');
  expect(withheld).not.toContain('refused');
});
