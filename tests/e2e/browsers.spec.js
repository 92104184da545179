// Other engines, old browsers, and chat apps' own.
import { button, expect, exported, rows, test } from '../support/fixtures.js';
import { driverHands, mainJourney, pageHands } from '../support/journey.js';
import { asChrome } from '../support/old-chrome.js';
import { answer } from '../support/site.js';
import { webKit, withDriver } from '../support/webdriver.js';

test('the main journey in WebKit', async ({ site }) => {
  test.skip(!webKit(), 'WebKitWebDriver or xvfb-run is not installed');
  await withDriver(webKit(), (driver) => mainJourney(driverHands(driver), site));
});

test('the main journey without what Chrome 100 lacks', async ({ context, page, site }) => {
  await asChrome(context, 100);
  await mainJourney(pageHands(page), site);
  const newer = () => [AbortSignal.timeout, [].toSorted, [].keys().map, URL.canParse, Map.groupBy];
  expect(await page.evaluate(`(${newer})().filter(Boolean).length`)).toBe(0);
});

async function saysTooOld(page) {
  await expect(page.getByRole('alert')).toContainText(
    /too old.*Open the link in another.*版本过旧/,
  );
  await expect(page.locator('body > *')).toHaveCount(1);
}

const lacking = {
  'Chrome 99': (context) => asChrome(context, 99),
  'no .at()': (context) => context.addInitScript(() => delete Array.prototype.at),
  'no CompressionStream': (context) => context.addInitScript(() => delete window.CompressionStream),
};
for (const [name, age] of Object.entries(lacking))
  test(`${name}: the reader is told, and the link stays whole`, async ({ context, page, site }) => {
    await age(context);
    const link = site.link('#/share/protected?code=k7Qp');
    await page.goto(link, { waitUntil: 'networkidle' });
    await saysTooOld(page);
    expect(page.url()).toBe(link);
    expect(site.calls).toEqual([]);
  });

test('a browser that can’t parse the scripts is told so', async ({ page, site, faults }) => {
  site.before = async ({ file }, response) =>
    file?.endsWith('.js') &&
    !answer(response, 200, 'a ?! b', { 'Content-Type': 'text/javascript' });
  await page.goto(site.link('#/share/demo'));
  await saysTooOld(page);
  // The parser's own error stays in the console.
  await page.close();
  faults.length = 0;
});

const chrome = 'Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 Chrome/100.0.4896.58 Mobile';
const apps = { WeChat: 'MicroMessenger/8.0.49 NetType/WIFI', DingTalk: 'AliApp(DingTalk/8.0.5)' };
for (const [app, name] of Object.entries(apps))
  test.describe(app, () => {
    test.use({ userAgent: `${chrome} ${name}` });

    test('whatever saves a file says to open a browser, and still tries', async ({
      page,
      open,
    }) => {
      const notice = page.getByRole('note').filter({ hasText: `${app} may ignore downloads` });
      await open('#/share/demo');
      await expect(rows(page)).toHaveCount(15);
      await expect(notice).toHaveCount(0);
      expect((await exported(page, 'CSV')).text).toContain('SQL Injection');
      await expect(notice).toContainText('Open this link in a browser');
      await open('#/share/demo/exploit-chains/c1');
      await page.getByRole('button', { name: /SVG/ }).click();
      await expect(notice).toBeVisible();
    });
  });

test('an ordinary browser gets no such notice', async ({ page, open }) => {
  await open('#/share/demo');
  await button(page, 'Export').click();
  await expect(button(page, 'CSV')).toBeVisible();
  await expect(page.getByText('may ignore downloads')).toHaveCount(0);
});
