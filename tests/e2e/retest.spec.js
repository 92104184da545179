import { parse } from 'csv-parse/sync';
import { fixedFlaws, large, newFlaws } from '../../src/demo/generator/shares.ts';
import {
  button,
  chooseFile,
  clipboard,
  downloaded,
  expect,
  exported,
  planIsWhole,
  section,
  test,
  title,
  watchFaults,
} from '../support/fixtures.js';
import {
  markRow,
  mergeCard,
  openChecklist,
  retestHeadline,
  retestWithFile,
  retestWithLink,
  savedChecklist,
  selectionBar,
  storedMarks,
} from '../support/handing-on.js';
import { print, printedText } from '../support/printing.js';
import { findingsOf, holdBack } from '../support/site.js';

const recordsOf = ({ bytes }) => parse(bytes, { bom: true, columns: true });
const snapshotOf = async (page) => (await exported(page, 'Saved copy (JSON)')).text;
const tally = (names) =>
  names.reduce((all, name) => ({ ...all, [name]: (all[name] ?? 0) + 1 }), {});

test('the whole loop: two readers mark, merge, export tickets, and retest with their marks @whole-browser', async ({
  page,
  browser,
  open,
  site,
}) => {
  const elsewhere = await browser.newContext();
  const faults = await watchFaults(elsewhere);
  const colleague = await elsewhere.newPage();
  await colleague.goto(site.link('#/share/large'));
  await planIsWhole(colleague);
  await markRow(colleague, 'DocumentRenderer.java', 'Fixed');
  await markRow(colleague, 'CallbackClient.java', 'Disputed', 'Internal hosts only');
  const checklist = await savedChecklist(colleague, 'Platform team');
  await elsewhere.close();
  expect(faults).toEqual([]);

  await open('#/share/large');
  await planIsWhole(page);
  await markRow(page, 'SortClause.java', 'Fixed');
  await markRow(page, 'CallbackClient.java', 'Risk accepted');
  await openChecklist(page, checklist.bytes);
  await expect(mergeCard(page)).toContainText(/Conflicts \(10\)[^]*To be added or updated \(5\)/);
  await expect(mergeCard(page).getByLabel('Keep mine').first()).toBeChecked();
  await button(mergeCard(page), 'Take theirs').click();
  await button(page, 'Merge 15 marks').click();
  const statuses = async (id) => tally((await storedMarks(page, id)).map(({ status }) => status));
  expect(await statuses('large')).toEqual({ fixed: 25, disputed: 10 });

  const tickets = await exported(page, 'Tracker CSV');
  await expect(page.locator('.headline')).toContainText('95 of 120 in all');
  // The two fixes that are marked fixed get no ticket. The disputed one does.
  const summaries = new Set(recordsOf(tickets).map(({ Summary }) => Summary));
  expect(summaries.size).toBe(63);
  expect([...summaries].join()).not.toMatch(/DocumentRenderer|SortClause/);
  expect([...summaries].join()).toContain('CallbackClient');
  expect(tickets.text).not.toMatch(/JSESSIONID=[\dA-F]{32}/);

  await open('#/share/retest');
  await retestWithLink(page, site.link('#/share/large'));
  const [gone, added] = [fixedFlaws.length, newFlaws.length];
  const unclear = large.findings.filter(({ apiPath }) => !apiPath).length;
  const present = large.findings.length - gone - unclear;
  await expect(retestHeadline(page)).toHaveText(
    `${present} still present, ${gone} no longer reported, ${added} new, ${unclear} can’t tell`,
  );
  await expect(section(page, 'unclear')).toContainText('Nothing rules it out · perhaps');
  await expect(section(page, 'present')).toContainText(/Doubtful match\s*(Same|Similar) \w+/);
  await expect(page.locator('[data-section]').first()).toContainText(
    'Marked fixed, but still present (20)',
  );
  await expect(section(page, 'chains').getByText('No longer reported')).toHaveCount(2);

  const csv = recordsOf(await downloaded(page, () => button(page, 'Export as CSV').click()));
  expect(tally(csv.filter(({ Kind }) => Kind === 'Finding').map(({ Outcome }) => Outcome))).toEqual(
    {
      'Marked fixed, but still present': 20,
      'Still present': present - 20,
      'No longer reported': gone,
      New: added,
      'Can’t tell': unclear,
    },
  );
  await button(page, 'Carry 30 marks over').click();
  await button(mergeCard(page), 'Carry it over').click();
  await button(page, 'Merge 30 marks').click();
  expect(await statuses('retest')).toEqual({ todo: 20, disputed: 10 });
  expect(await storedMarks(page, 'retest')).toContainEqual(
    expect.objectContaining({ note: 'Internal hosts only', by: 'Platform team' }),
  );
  await print(page, 'Print the retest');
  expect(await printedText(page)).toMatch(/Markedfixed,butstillpresent\(20\).*Internalhostsonly/);

  await page.goBack();
  await expect(page.locator('[data-group]').first()).toContainText('21 findings');
  await expect(button(page, 'Update the list with the details')).toHaveCount(0);
});

test('J1: the share is read anew for a retest in the same tab, and the page says when', async ({
  page,
  open,
  site,
}) => {
  const share = site.share('s', findingsOf(4));
  await page.clock.setFixedTime('2027-03-01T09:00:00Z');
  await open('#/share/s');
  const text = await snapshotOf(page);
  const [first, second, third, , fifth] = findingsOf(5);
  share.findings = [
    { ...first, severity: 'critical' },
    { ...second, vulId: 'rescanned', description: 'Reworded.\nAgain.' },
    third,
    fifth,
  ];
  await page.clock.setFixedTime('2027-03-01T11:30:00Z');
  await retestWithFile(page, text);
  await expect(retestHeadline(page)).toHaveText('3 still present, 1 no longer reported, 1 new');
  await expect(page.getByRole('definition')).toHaveText([
    /read 1 March 2027 at 09:00/,
    /read 1 March 2027 at 11:30/,
  ]);
  await expect(section(page, 'added').getByRole('link')).toHaveText(['Weakness 5']);
  await expect(section(page, 'gone')).toContainText('Weakness 4');
  for (const change of await section(page, 'present').locator('summary').all())
    await change.click();
  await expect(section(page, 'present')).toContainText(/High\s*→\s*Critical[^]*Reworded/);
  await expect(page.getByRole('main')).not.toContainText(/fixed/i);

  await section(page, 'added').getByRole('link').click();
  await expect(title(page)).toHaveText('Weakness 5');
  await page.goBack();
  await expect(retestHeadline(page)).toContainText('3 still present');

  site.reply('s', { total: 9, vuls: share.findings });
  await button(page, 'Compare with another').click();
  await chooseFile(page, text);
  await expect(page.getByText('The later list is partial')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/no longer/i);
});

test('J5: a missing detail is a warning, and a file that is newer than the open share is the later side', async ({
  page,
  open,
  site,
}) => {
  const record = (createdAt) => ({ record: { title: 'T', createdAt } });
  site.share('old', findingsOf(3), record('2026-01-01T00:00:00Z'));
  site.share('new', findingsOf(2), record('2026-06-01T00:00:00Z'));
  site.reply('new/vuls/f2', {}, 500);
  await open('#/share/new');
  const text = await snapshotOf(page);
  await open('#/share/old');
  await retestWithFile(page, text);
  await expect(retestHeadline(page)).toHaveText('2 still present, 1 no longer reported, 0 new');
  await expect(page.locator('.lead .notice')).toContainText([
    'Details are missing for 0 earlier findings and 1 later one',
    'What you chose is newer than the open report',
  ]);
  await button(page, 'Swap them').click();
  await expect(retestHeadline(page)).toHaveText('2 still present, 0 no longer reported, 1 new');
  await button(page, 'Swap them').click();
  await expect(retestHeadline(page)).toContainText('0 new');
  await expect(page.getByText('What you chose is the newer')).toHaveCount(0);
});

test('J6: each of two lookalikes that are gone has its own id, and opens', async ({
  page,
  open,
  site,
}) => {
  const findings = ['sort', 'name', 'page'].map((name, at) => ({
    vulId: `id-${name}`,
    category: 'SQL Injection',
    severity: 'high',
    apiPath: '/orders',
    location: `Orders.java:${10 + at * 100}`,
    pocScript: `curl '/orders?${name}=1'`,
  }));
  site.share('old', findings);
  site.share('new', findings.slice(0, 1));
  await open('#/share/new');
  await retestWithLink(page, site.link('#/share/old'));
  const gone = section(page, 'gone');
  await expect(gone.locator('.outcome-row')).toHaveText([
    /id-name.*Orders\.java:110/s,
    /id-page.*Orders\.java:210/s,
  ]);
  await button(gone, 'SQL Injection').last().click();
  await expect(gone).toContainText("curl '/orders?page=1'");
});

test('the earlier report’s code is asked for, serves once, and is in no output', async ({
  page,
  context,
  open,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const [id, code] of [
    ['old', 'k7Qp'],
    ['new', 'x9Zw'],
  ])
    site.share(
      id,
      findingsOf(2, () => ({ extractionCode: code })),
      {
        code,
        record: { title: 'T', publicUrl: `https://a.example/s?code=${code}` },
      },
    );
  await open('#/share/new?code=x9Zw');
  await markRow(page, 'Weakness 1', 'Fixed');
  const outputs = [await savedChecklist(page), await exported(page, 'Tracker CSV')].flatMap(
    ({ name, text }) => [name, text],
  );
  await page.getByLabel('Select all').check();
  const menu = page.getByRole('region', { name: 'Export' });
  await button(page, 'Reply').click();
  for (const [scope, name] of [
    [menu, 'Copy as text'],
    [menu, 'Copy tickets'],
    [page, 'Copy reply'],
    [selectionBar(page), 'Copy link'],
  ]) {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await button(scope, name).click();
    await expect.poll(() => clipboard(page), name).not.toBe('');
    outputs.push(await clipboard(page));
  }
  await print(page, 'Summary');
  outputs.push(await page.locator('#paper').innerHTML());

  await retestWithLink(page, site.link('#/share/old'));
  await expect(page.getByRole('alert')).toContainText('needs its extraction code');
  const code = page.getByLabel('Its extraction code');
  await code.fill('nope');
  await code.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not accepted');
  await code.fill(' k7Qp ');
  await code.press('Enter');
  await expect(retestHeadline(page)).toContainText('2 still present');
  outputs.push((await downloaded(page, () => button(page, 'Export as CSV').click())).text);
  await print(page, 'Print the retest');
  outputs.push(await page.locator('#paper').innerHTML(), page.url());
  for (const output of outputs) expect(output).not.toMatch(/k7Qp|x9Zw/);
  expect(
    await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }])),
  ).not.toContain('k7Qp');
});

test('a retest can be cancelled, warns of another project, and offers a way on when the service fails', async ({
  page,
  open,
  site,
}) => {
  site.share('old', findingsOf(3), { record: { projectName: 'shop' } });
  site.share('new', findingsOf(3), { record: { projectName: 'bank' } });
  await open('#/share/new');
  await expect(page.getByText('All are proven.')).toBeVisible();
  const release = holdBack(site, ({ path }) => path?.startsWith('old/'));
  await retestWithLink(page, 'old');
  await button(page, 'Cancel').click();
  release();
  await expect(retestHeadline(page)).toHaveCount(0);

  site.reply('new', {}, 500);
  await button(page, 'Compare').click();
  await expect(page.getByRole('alert')).toContainText(
    'could not be read anew, so nothing was compared',
  );
  await button(page, 'Compare with what is loaded').click();
  await expect(retestHeadline(page)).toContainText('3 still present');
  await expect(page.getByText('These are of different projects: “shop” and “bank”.')).toBeVisible();
});
