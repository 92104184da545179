// Takes the manual's pictures from the demo: node scripts/pictures.js [FOLDER]
import { spawn } from 'node:child_process';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { getChromium } from './browser.js';
import { buildIfStale } from './fresh.js';
import { install } from './install.js';
import { root } from './shell.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {{ viewer: string, portal: string }} Demo The addresses that the demo serves. */

const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true };
const desktop = { viewport: { width: 1280, height: 800 } };
const tall = { viewport: { width: 1280, height: 1100 } };
const allLoaded = 'Details loaded: 120 of 120';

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
      await page.getByText(allLoaded).waitFor();
    },
  },
  chain: {
    screen: tall,
    async show(page, { viewer }) {
      await page.goto(`${viewer}#/share/large`);
      await page.getByText(allLoaded).waitFor();
      await page.getByRole('link', { name: 'Forging an administrator’s session' }).first().click();
      await page.getByText('If this is fixed').first().waitFor();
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
      await page.frameLocator('#report iframe').getByText(allLoaded).waitFor();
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

install();
buildIfStale();
const folder = resolve(root, process.argv[2] ?? 'docs/pictures');
const { chromium } = await import('@playwright/test');
const browser = await chromium.launch({ executablePath: await getChromium() });
const server = spawn(process.execPath, [join(root, 'dist/cli.js'), 'serve', '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const demo = await addressesIn(server.stdout);
  for (const [name, { screen, show }] of Object.entries(pictures)) {
    const page = await browser.newPage({ ...screen, locale: 'en-GB', timezoneId: 'UTC' });
    await show(page, demo);
    await page.waitForLoadState('networkidle');
    await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
    await page.close();
  }
} finally {
  server.kill();
  await browser.close();
}
