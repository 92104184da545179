import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessShell } from './scripts/browser.js';

const chromium = await findChromium();

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous, because no test here is about speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: 'en-GB',
    timezoneId: 'UTC',
    actionTimeout: 20_000,
    launchOptions: { executablePath: findHeadlessShell() ?? chromium },
  },
  projects: [
    { name: '', grepInvert: /@whole-browser/ },
    // Downloads, the clipboard and printing are the browser's work more than the engine's.
    {
      name: 'whole browser',
      grep: /@whole-browser/,
      use: { launchOptions: { executablePath: chromium } },
    },
  ],
});
