import { defineConfig } from '@playwright/test';
import { findChromium } from './src/tasks/browser.js';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // A stalled machine can fail a test once. One that passes only the second time is reported as flaky.
  retries: 1,
  reporter: 'list',
  // Generous, because no test here is about speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: 'en-GB',
    timezoneId: 'UTC',
    actionTimeout: 20_000,
    launchOptions: { executablePath: await findChromium() },
  },
});
