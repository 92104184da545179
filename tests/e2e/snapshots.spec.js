import {
  button,
  chooseFile,
  expect,
  exported,
  rows,
  section,
  test,
  title,
} from '../support/fixtures.js';
import { findingsOf } from '../support/site.js';

async function snapshotOf({ page, open }, hash = '#/share/demo') {
  await open(hash);
  return (await exported(page, 'JSON')).text;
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
  const text = await snapshotOf({ page, open }, '#/share/single');
  await open('#/');
  const files = {
    'cut off': text.slice(0, -200),
    'not a snapshot': '{"runs":[]}',
    'version 4': JSON.stringify({ ...JSON.parse(text), version: 4 }),
    empty: '',
  };
  for (const [cause, content] of Object.entries(files)) {
    await chooseFile(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('a comparison lists what is new, changed and no longer shared', async ({
  page,
  open,
  site,
}) => {
  const share = site.share('s', findingsOf(4));
  const text = await snapshotOf({ page, open }, '#/share/s');
  const [first, second, third, , fifth] = findingsOf(5);
  share.findings = [
    { ...first, severity: 'critical' },
    { ...second, vulId: 'rescanned', description: 'Reworded.\nAgain.' },
    third,
    fifth,
  ];
  await open('#/share/s');
  await button(page, 'Export').click();
  await page.getByRole('link', { name: 'Compare with a snapshot' }).click();
  await chooseFile(page, text);
  await expect(section(page, 'added').getByRole('link')).toHaveText(['Weakness 5']);
  await expect(section(page, 'changed').getByRole('listitem')).toHaveText([
    /Matched by ID[^]*Severity: High → Critical/,
    /Matched by category and location; its ID was f2[^]*Reworded/,
  ]);
  await expect(section(page, 'gone')).toContainText('Weakness 4');
  await expect(page.getByRole('main')).not.toContainText(/fixed/i);

  site.reply('s', { total: 9, vuls: share.findings });
  await open('#/share/s/compare');
  await chooseFile(page, text);
  await expect(page.getByText('This share’s list is partial')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/no longer/i);
});
