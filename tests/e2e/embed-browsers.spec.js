// The portal's main journey in each engine, with the browser closed halfway.
import { chromium, firefox } from '@playwright/test';
import { findProgram } from '../../scripts/shell.js';
import { driverHands, pageHands, portalJourneyBack, portalJourneyOut } from '../support/journey.js';
import { element, launchOptions, layouts, test } from '../support/portal.js';
import { webKit, withDriver } from '../support/webdriver.js';

const markup = layouts['a pane with a sticky header'].markup(element('share="protected"'));
const firefoxPath = findProgram(['firefox-esr', 'firefox']);
const firefoxUserPrefs = {
  // Without this, a driver's click stays in the portal's process and never reaches the frame's.
  'remote.events.async.mouse.enabled': true,
};

for (const [name, engine, options] of [
  ['Chromium', chromium, launchOptions],
  ['Firefox', firefox, { channel: 'moz-firefox', executablePath: firefoxPath, firefoxUserPrefs }],
])
  test(`the portal’s journey in ${name}`, async ({ loopbackPortal: portal }, info) => {
    test.skip(!options.executablePath, `${name} is not installed`);
    portal.serve(markup);
    for (const journey of [portalJourneyOut, portalJourneyBack]) {
      const context = await engine.launchPersistentContext(info.outputPath('profile'), options);
      try {
        await journey(pageHands(await context.newPage()), portal.origin);
      } finally {
        await context.close();
      }
    }
  });

test('the portal’s journey in WebKit', async ({ loopbackPortal: portal }) => {
  test.skip(!webKit(), 'WebKitWebDriver or xvfb-run is not installed');
  portal.serve(markup);
  // WebKit keeps nothing on disk under WebDriver. So the portal's own storage is carried over, and the frame's is lost, as in Safari.
  let kept;
  await withDriver(webKit(), async (driver) => {
    await portalJourneyOut(driverHands(driver), portal.origin);
    kept = await driver.executeScript(() => ({ ...localStorage }));
  });
  await withDriver(webKit(), async (driver) => {
    await driver.get(portal.origin);
    await driver.executeScript((all) => void Object.assign(localStorage, all), kept);
    await portalJourneyBack(driverHands(driver), portal.origin);
  });
});
