// What a reader does to select findings, pass a checklist on, and retest.
import { button, chooseFile, downloaded } from './fixtures.js';

export const selectionBar = (page) => page.getByRole('region', { name: 'Selection' });
export const mergeCard = (page) => page.getByRole('region', { name: 'Merge a checklist' });
export const retestHeadline = (page) => page.locator('.lead').getByRole('heading');

/** The tick box of the list's row that has this text. */
export const tickOf = (page, text) =>
  page.locator('.row', { hasText: text }).first().locator('[data-tick]');

export async function markRow(page, text, status, note) {
  const bar = selectionBar(page);
  await tickOf(page, text).check();
  await button(bar, status).click();
  if (note) {
    await button(bar, 'Note').click();
    await bar.getByRole('textbox').fill(note);
    await button(bar, 'Add the note').click();
  }
  await button(bar, 'Clear the selection').click();
}

export async function savedChecklist(page, writer = '') {
  await button(page, 'Save as a file').click();
  await page.getByLabel('Your name').fill(writer);
  return downloaded(page, () => button(page, 'Save the checklist').click());
}

export async function openChecklist(page, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a checklist file').click(),
  ]);
  await chooser.setFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });
}

async function openRetest(page) {
  await page.getByRole('link', { name: 'Compare with an earlier report' }).click();
  await button(page, 'Compare').waitFor();
}

export async function retestWithFile(page, text) {
  await openRetest(page);
  await chooseFile(page, text);
}

export async function retestWithLink(page, link) {
  await openRetest(page);
  await page.getByLabel('Its link').fill(link);
  await button(page, 'Compare').click();
}

export const storedMarks = (page, shareId) =>
  page.evaluate(
    (id) => JSON.parse(localStorage.getItem(`vulshare:checklist:${id}`))?.marks ?? [],
    shareId,
  );
