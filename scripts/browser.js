// Finds or installs the Chromium that the browser tests and benchmarks run in.
import { existsSync } from 'node:fs';
import { attempt, findProgram, stop } from './shell.js';

/** @returns {Promise<string | undefined>} */
export async function findChromium() {
  const chosen = process.env.VULSHARE_CHROMIUM;
  if (chosen)
    return existsSync(chosen) ? chosen : stop(`VULSHARE_CHROMIUM names no file: ${chosen}`);
  const { chromium } = await import('@playwright/test');
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  return findProgram(names) ?? [chromium.executablePath()].find(existsSync);
}

/**
 * Chromium's headless shell lacks the browser's own interface, and so runs a test in under half the time.
 * @returns {string | undefined}
 */
export function findHeadlessShell() {
  if (process.env.VULSHARE_CHROMIUM) return undefined;
  return findProgram(['chromium-headless-shell', 'chrome-headless-shell']);
}

/**
 * Finds Chromium. If there is none, installs it with apt-get (as root) or else with Playwright.
 * @returns {Promise<string>}
 */
export async function getChromium() {
  const installed = await findChromium();
  if (installed) return installed;

  const isDebianRoot = process.getuid?.() === 0 && findProgram(['apt-get']);
  const packages = ['chromium', 'chromium-headless-shell'];
  const installers = [
    () =>
      isDebianRoot &&
      attempt('apt-get', ['update']) &&
      attempt('apt-get', ['install', '-y', '--no-install-recommends', ...packages], {
        DEBIAN_FRONTEND: 'noninteractive',
      }),
    () => attempt('playwright', ['install', '--no-shell', 'chromium']),
  ];
  for (const install of installers) {
    if (!install()) continue;
    const found = await findChromium();
    if (found) return found;
  }
  return stop(
    'The browser tests need Chromium, and it could not be installed. Install it (on Debian: ' +
      'sudo apt-get install chromium), or set VULSHARE_CHROMIUM to a Chrome or Chromium program.',
  );
}
