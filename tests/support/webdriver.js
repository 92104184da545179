// Browsers that Playwright can't drive, through their own WebDriver servers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findProgram } from '../../scripts/shell.js';
import { listen } from './servers.js';

/** Debian keeps it out of PATH, in a folder named for the processor. */
const findMiniBrowser = () =>
  (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
    .flatMap((folder) =>
      ['webkit2gtk-4.1', 'webkit2gtk-4.0'].map((name) => `/usr/lib/${folder}/${name}/MiniBrowser`),
    )
    .find(existsSync);

/** How to start WebKitGTK, or undefined if it is not installed. */
export function webKit() {
  const binary = findMiniBrowser();
  if (!binary || !findProgram(['WebKitWebDriver']) || !findProgram(['xvfb-run'])) return undefined;
  return {
    command: ['xvfb-run', '-a', 'WebKitWebDriver'],
    capabilities: {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary, args: ['--automation'] },
    },
  };
}

/** Runs `use` with a driver, then ends everything that was started for it. */
export async function withDriver({ command: [program, ...args], capabilities }, use) {
  const { port, url, stop } = await listen(() => undefined);
  await stop();
  const server = spawn(program, [...args, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  const closed = once(server, 'close');
  try {
    await waitForServer(url, 60_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    try {
      await use(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    process.kill(-server.pid, 'SIGTERM');
    await closed;
  }
}
