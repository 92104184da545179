import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/browser.js';
import {
  CPU_SLOWDOWN,
  DOWN_BITS_PER_SECOND,
  LATENCY_MS,
  UP_BITS_PER_SECOND,
  VIEWPORT,
} from './conditions.js';

export async function launchBrowser() {
  const browser = await chromium.launch({
    executablePath: await findChromium(),
    // Intercepting requests would delay them, so other hosts are shut out at the resolver.
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'],
  });
  await warmUp(browser);
  return browser;
}

// A browser's first page pays for starting the browser, which no contender should be charged.
async function warmUp(browser) {
  const context = await newPhone(browser);
  const page = await context.newPage();
  await page.setContent('<p>Warming up</p>');
  await page.screenshot();
  await context.close();
}

/** A new context shares no cache or connection with an earlier one, so each load is cold. */
export function newPhone(browser) {
  return browser.newContext({
    viewport: VIEWPORT,
    isMobile: true,
    hasTouch: true,
    locale: 'en-US',
    ignoreHTTPSErrors: true,
  });
}

export async function throttle(cdp) {
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: DOWN_BITS_PER_SECOND / 8,
    uploadThroughput: UP_BITS_PER_SECOND / 8,
  });
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}
