import { expect, test as base } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { startSite } from './site.js';

export { expect };

/** Collects what must never happen in a context: an uncaught error or a breach of the CSP. */
export async function watchFaults(context) {
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  context.on(
    'console',
    (message) => message.text().startsWith('CSP:') && faults.push(message.text()),
  );
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      console.log(`CSP: ${violatedDirective} ${blockedURI} ${sourceFile}`),
    ),
  );
  return faults;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.stop();
  },
  faults: [
    async ({ context }, use) => {
      const faults = await watchFaults(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** Loads an address afresh, and waits until the page has drawn itself. */
  open: async ({ page, site }, use) => {
    await use(async (hash) => {
      if (page.url() !== 'about:blank') await page.goto('about:blank');
      await page.goto(site.link(hash));
      await page.locator('#app main').waitFor();
    });
  },
  /** Opens the page of a finding that has only the given fields. */
  openFinding: async ({ site, open }, use) => {
    await use((fields) => {
      const id = `s${site.shares.length}`;
      site.share(id, [{ vulId: 'v', category: 'Sample', severity: 'high', ...fields }]);
      return open(`#/share/${id}/vuls/v`);
    });
  },
});

export const title = (page) => page.locator('#app').getByRole('heading', { level: 1 });
export const rows = (page) => page.locator('#app a[data-finding]');
export const section = (page, name) => page.locator(`[data-section="${name}"]`);
export const planEntries = (page) => page.locator('.plan').getByRole('listitem');
export const listCount = (page) => page.locator('[data-list]').getByRole('status');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const codeField = (page) => page.getByLabel('Extraction code', { exact: true });
export const maskSwitch = (page) => page.getByRole('checkbox', { name: 'Mask secrets' });
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const rowIds = (page) =>
  rows(page).evaluateAll((links) => links.map((link) => link.dataset.finding));
export const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** Waits until the plan has its chains, and nothing more is on its way. */
export async function planHasChains(page) {
  await expect(page.locator('.plan')).toContainText(/Probably breaks \d+ chain/);
  await expect(page.locator('.plan')).not.toContainText(/Reading|chains? not loaded/);
}

export async function planIsWhole(page) {
  await planHasChains(page);
  await expect(page.locator('.plan')).not.toContainText('not been loaded');
}

/** Changes only the hash, as in the address bar. The router answers that with a reload. */
export async function editAddress(page, address) {
  await Promise.all([page.waitForEvent('load'), page.goto(address)]);
}

export async function enterCode(page, code) {
  await codeField(page).fill(code);
  await codeField(page).press('Enter');
}

export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  const bytes = await readFile(await download.path());
  return { bytes, text: bytes.toString(), name: download.suggestedFilename() };
}

/** `scope` is the page, or the frame that holds the viewer. */
export async function openExportMenu(scope) {
  if ((await button(scope, 'Export').getAttribute('aria-expanded')) === 'false')
    await button(scope, 'Export').click();
}

/** Opens a finding's menu, and gives one of its buttons. */
export async function menuButton(scope, name) {
  const menu = button(scope, 'Use this finding');
  if ((await menu.getAttribute('aria-expanded')) === 'false') await menu.click();
  return button(scope, name);
}

/** Opens the fold at the foot of a finding. */
export async function openRecord(page) {
  const fold = page.locator('details', { hasText: 'Other details and the raw record' }).first();
  if ((await fold.getAttribute('open')) === null) await fold.locator('> summary').click();
}

export async function exported(page, format, scope = page) {
  await openExportMenu(scope);
  // A report of one finding folds most formats.
  const fold = scope.locator('.export details:not([open]) > summary', { hasText: 'Other formats' });
  await fold.or(button(scope, format)).first().waitFor();
  if (!(await button(scope, format).isVisible())) await fold.click();
  return downloaded(page, () => button(scope, format).click());
}

export const chooseFile = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });

export const blockStorage = (context) =>
  context.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; index++)
      try {
        localStorage.setItem(index, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
  });
