import { execFileSync } from 'node:child_process';
import { findProgram } from '../../scripts/shell.js';
import { button, test } from './fixtures.js';

/** Presses a button that prints, and waits until it has asked for the print dialog. */
export async function print(page, name) {
  await page.evaluate(() => {
    window.printed = false;
    window.print = () => (window.printed = true);
  });
  await button(page, name).click();
  await page.waitForFunction(() => window.printed);
}

async function printedPages(page, options) {
  test.skip(!findProgram(['pdftotext']), 'pdftotext is not installed');
  const input = await page.pdf({ format: 'A4', preferCSSPageSize: true, ...options });
  return execFileSync('pdftotext', ['-raw', '-', '-'], { input })
    .toString()
    .split('\f')
    .slice(0, -1);
}

export const pageCount = async (page) => (await printedPages(page)).length;

/** The text of the page as printed, with white space removed: lines wrap anywhere. */
export const printedText = async (page, options) =>
  (await printedPages(page, options)).join('').normalize('NFKC').replace(/\s/g, '');
