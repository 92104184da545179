import { readFileSync } from 'node:fs';
import { button, clipboard, expect, planIsWhole, test } from '../support/fixtures.js';
import {
  markRow,
  mergeCard,
  openChecklist,
  savedChecklist,
  storedMarks,
} from '../support/handing-on.js';
import { storageOf } from '../support/my-reports.js';

const sample = readFileSync(new URL('../samples/checklist-file-v1.json', import.meta.url), 'utf8');

test('the sample opens after Notepad saved it as UTF-16, merges once, and can be undone', async ({
  page,
  open,
}) => {
  const saved = Buffer.from(`\ufeff${sample.replaceAll('\n', '\r\n')}`, 'utf16le');
  await open('#/share/large');
  await openChecklist(page, saved);
  await expect(mergeCard(page)).toContainText('3 marks, saved by 支付组');
  expect(await storedMarks(page, 'large')).toEqual([]);
  await button(page, 'Merge 3 marks').click();
  expect(await storedMarks(page, 'large')).toMatchObject(
    JSON.parse(sample).marks.map(({ id, status, note, at, by }) => ({ id, status, note, at, by })),
  );

  await openChecklist(page, saved);
  await expect(mergeCard(page)).toContainText('There is nothing to change.');
  await button(page, 'Undo').click();
  expect(await storedMarks(page, 'large')).toEqual([]);
});

test('a wrong, damaged or newer file gets its cause, and changes nothing', async ({
  page,
  open,
}) => {
  await open('#/share/demo');
  await markRow(page, 'SQL Injection', 'Fixed');
  const before = await storedMarks(page, 'demo');
  for (const [cause, content] of Object.entries({
    'not a checklist': 'ID,Title',
    'cut off': sample.slice(0, -50),
    'version 3 of the format': sample.replace('"version": 1', '"version": 3'),
  })) {
    await openChecklist(page, content);
    await expect(page.getByRole('alert')).toContainText(
      new RegExp(`${cause}[^]*Nothing was changed`),
    );
  }
  expect(await storedMarks(page, 'demo')).toEqual(before);
});

test('a file from the earlier report carries its marks over, and asks about a doubtful pair', async ({
  page,
  open,
}) => {
  await open('#/share/large');
  await planIsWhole(page);
  await markRow(page, 'CallbackClient.java', 'Fixed');
  await markRow(page, 'DocumentRenderer.java', 'Risk accepted');
  await markRow(page, 'Details not included', 'Disputed');
  const { text } = await savedChecklist(page);

  await open('#/share/retest');
  await openChecklist(page, text);
  const card = mergeCard(page);
  await expect(card).toContainText(
    /10 findings that were marked fixed are still[^]*Is it the same finding\? \(11\)[^]*Same \w+[^]*Not found in this report \(5\)/,
  );
  await expect(button(card, 'Merge 10 marks')).toBeVisible();
  await button(card, 'Carry it over').click();
  await button(card, 'Merge 11 marks').click();
  await expect(page.getByRole('region', { name: 'My checklist' })).toContainText(
    /118 of 118 findings open\s*Marked fixed, but still reported\s+10\s*Disputed\s+1/,
  );
});

test('the reply lists the marks with their notes, and the checklist is stored with none of the share’s text', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open('#/share/large');
  await planIsWhole(page);
  await markRow(page, 'DocumentRenderer.java', 'Fixed', 'Shipped in 4.2');
  await savedChecklist(page, 'Payments');
  await button(page, 'Reply').click();
  await button(page, 'Copy reply').click();
  await expect
    .poll(() => clipboard(page))
    .toMatch(/Fixed \(5\)\n- Command Injection at .*\n {2}> Shipped in 4\.2\n/);
  const { local, ...elsewhere } = await storageOf(page);
  const { 'vulshare:report:/:large': listing, ...rest } = local;
  expect(JSON.stringify([rest, elsewhere])).not.toMatch(/Injection|\.java|\/api\/|heron/);
  expect(listing).not.toMatch(/Injection|\.java|\/api\//);
});
