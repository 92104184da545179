import { parse } from 'csv-parse/sync';
import { large } from '../../src/demo/generator/shares.ts';
import {
  button,
  clipboard,
  downloaded,
  expect,
  maskSwitch,
  planIsWhole,
  rowIds,
  rows,
  test,
} from '../support/fixtures.js';
import { markRow, selectionBar, storedMarks, tickOf } from '../support/handing-on.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('two actions mark a whole fix, and Undo gives each finding its own mark back', async ({
  page,
  open,
}) => {
  await open('#/share/large');
  await planIsWhole(page);
  const bar = selectionBar(page);
  await expect(bar).toHaveCount(0);
  await tickOf(page, 'SortClause.java').check();
  await button(bar, 'Disputed').click();
  const disputed = await storedMarks(page, 'large');
  expect(disputed.map(({ status }) => status)).toEqual(Array(20).fill('disputed'));

  await page.getByLabel('Select all').check();
  await button(bar, 'Fixed').click();
  await expect(page.getByRole('heading', { name: '0 of 120 findings open' })).toBeVisible();
  await button(bar, 'Undo').click();
  expect(await storedMarks(page, 'large')).toEqual(disputed);
});

test('a note is added to the notes that are there, and Select all takes only what matches', async ({
  page,
  open,
}) => {
  await open('#/share/demo?severity=critical');
  await markRow(page, 'SQL Injection', 'Fixed', 'First');
  await page.getByLabel('Select all').check();
  await page.getByRole('searchbox').fill('SQL');
  await expect(selectionBar(page)).toContainText(/3 selected\s+\(2 hidden by the filter\)/);
  await button(page, 'Note').click();
  await selectionBar(page).getByRole('textbox').fill('Second');
  await button(page, 'Add the note').click();
  expect(await storedMarks(page, 'demo')).toMatchObject([
    { id: 'v1', status: 'fixed', note: 'First\nSecond' },
    { id: 'v6', status: 'todo', note: 'Second' },
    { id: 'v11', status: 'todo', note: 'Second' },
  ]);
});

test('a selection outlasts a visit to a finding, and its link shows just those findings', async ({
  page,
  open,
}) => {
  await open('#/share/protected?code=k7Qp');
  await planIsWhole(page);
  const [first, , third] = await rowIds(page);
  for (const index of [0, 2]) await page.locator('[data-tick]').nth(index).check();
  await button(page, 'Note').click();
  await selectionBar(page).getByRole('textbox').fill('A draft');
  await rows(page).nth(1).click();
  await button(page, 'Use this finding').waitFor();
  await page.goBack();
  await button(page, 'Note').click();
  await expect(selectionBar(page).getByRole('textbox')).toHaveValue('A draft');
  await button(selectionBar(page), 'Copy link').click();
  await expect.poll(() => clipboard(page)).toContain('ids=');
  const { hash } = new URL(await clipboard(page));
  expect(hash).toBe(`#/share/protected?ids=${first},${third}`);

  await open(`${hash},nothing&code=k7Qp`);
  await expect.poll(() => rowIds(page)).toEqual([first, third]);
  await expect(
    page.getByText('The link names 1 finding that this report does not list'),
  ).toBeVisible();
  await page.getByRole('button', { name: /Selection of/ }).click();
  await expect(rows(page)).toHaveCount(8);
});

test('a selection is copied as masked tickets, or exported by itself', async ({ page, open }) => {
  await open('#/share/large');
  await planIsWhole(page);
  const bar = selectionBar(page);
  await tickOf(page, 'DocumentRenderer.java').check();
  await button(bar, 'Copy tickets').click();
  await expect
    .poll(() => clipboard(page))
    .toMatch(/^#+ Critical: Command Injection at DocumentRenderer/);
  const ticket = await clipboard(page);
  const findings = large.findings.filter(({ category }) => category === 'Command Injection');
  for (const { apiPath } of findings) expect(ticket).toContain(apiPath);
  const cookie = /JSESSIONID=[\dA-F]{32}/;
  expect(ticket).not.toMatch(cookie);
  expect(ticket).toContain('other secrets may remain.');
  await maskSwitch(bar).uncheck();
  await button(bar, 'Copy tickets').click();
  await expect.poll(() => clipboard(page)).toMatch(cookie);

  await button(bar, 'Export these').click();
  const csv = await downloaded(page, () => button(bar, 'CSV').click());
  expect(csv.name).toContain('selection');
  expect(
    parse(csv.bytes, { bom: true, columns: true })
      .map(({ ID }) => ID)
      .sort(),
  ).toEqual(findings.map(({ vulId }) => vulId).sort());
});

test('x ticks the row that has the focus, and a goes to the actions', async ({ page, open }) => {
  await open('#/share/demo');
  await planIsWhole(page);
  await button(page, 'Keyboard shortcuts').waitFor();
  for (const key of 'jxjx') await page.keyboard.press(key);
  await button(selectionBar(page), 'Fixed').waitFor();
  for (const key of ['a', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('13 of 15 findings open')).toBeVisible();
});
