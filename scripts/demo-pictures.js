// What each of the manual's pictures shows, and how to take it from the built demo.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from './shell.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {{ viewer: string, portal: string }} Demo The addresses that the demo serves. */

const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true };
const desktop = { viewport: { width: 1280, height: 800 } };
const tall = { viewport: { width: 1280, height: 1100 } };

/**
 * Waits until the landing page of `large` has its findings' details and its chains.
 * @param {Page | import('@playwright/test').FrameLocator} page
 * @returns {Promise<void>}
 */
async function waitForReport(page) {
  await page.getByText('Details loaded: 120 of 120').waitFor();
  await page.getByText('What breaks 2 of the chains is not known').waitFor();
}

/**
 * Each picture's screen, and the steps that lead to it.
 * @type {Record<string, { screen: typeof desktop, show: (page: Page, demo: Demo) => Promise<void> }>}
 */
const pictures = {
  finding: {
    screen: phone,
    async show(page, { viewer }) {
      await page.goto(`${viewer}#/share/single`);
      await page.getByRole('button', { name: 'Use this finding' }).waitFor();
    },
  },
  report: {
    screen: desktop,
    async show(page, { viewer }) {
      await page.goto(`${viewer}#/share/large`);
      await waitForReport(page);
    },
  },
  chain: {
    screen: tall,
    async show(page, { viewer }) {
      await page.goto(`${viewer}#/share/large`);
      await waitForReport(page);
      await page.getByRole('link', { name: 'Forging an administrator’s session' }).first().click();
      await page.getByRole('button', { name: 'Save as SVG' }).waitFor();
    },
  },
  retest: {
    screen: desktop,
    async show(page, { viewer }) {
      await page.goto(`${viewer}#/share/retest/compare`);
      await page.getByLabel('Its link').fill(`${viewer}#/share/large`);
      await page.getByRole('button', { name: 'Compare', exact: true }).click();
      await page.getByRole('button', { name: 'Export as CSV' }).waitFor();
    },
  },
  portal: {
    screen: tall,
    async show(page, { portal }) {
      await page.goto(portal);
      await waitForReport(page.frameLocator('#report iframe'));
      for (const tile of await page.locator('[view=summary] iframe').all())
        await tile.contentFrame().getByText('Worst finding').waitFor();
    },
  },
};

/**
 * Reads the demo's addresses from the links that `serve` prints.
 * @param {NodeJS.ReadableStream} output
 * @returns {Promise<Demo>}
 */
async function addressesIn(output) {
  let viewer = '';
  for await (const line of createInterface(output)) {
    const address = /http:[^\s#]+/.exec(line)?.[0] ?? '';
    if (line.includes('#/share/')) viewer = address;
    if (line.includes('Sample portal')) return { viewer, portal: address };
  }
  throw new Error('The demo did not start.');
}

/**
 * @param {import('@playwright/test').Browser} browser
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function takePictures(browser, folder) {
  const server = spawn(process.execPath, [join(root, 'dist/cli.js'), 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const demo = await addressesIn(server.stdout);
    for (const [name, { screen, show }] of Object.entries(pictures)) {
      const page = await browser.newPage({ ...screen, locale: 'en-GB', timezoneId: 'UTC' });
      await show(page, demo);
      await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
      await page.close();
    }
  } finally {
    server.kill();
  }
}
