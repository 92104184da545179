// `npm run pictures`: takes the manual's pictures again.
import { join } from 'node:path';
import { getChromium } from './browser.js';
import { takePictures } from './demo-pictures.js';
import { buildIfStale } from './fresh.js';
import { install } from './install.js';
import { root } from './shell.js';

install();
buildIfStale();

const { chromium } = await import('@playwright/test');
const browser = await chromium.launch({ executablePath: await getChromium() });
await takePictures(browser, join(root, 'docs/pictures')).finally(() => browser.close());
