// The main journey, written once for every way of driving a browser.
import { expect } from '@playwright/test';
import { By } from 'selenium-webdriver';

const buttonNamed = (name) => `//button[normalize-space()="${name}"]`;

/** A Playwright page as the journey's hands. A selector that starts with `//` is XPath. */
export const pageHands = (page) => ({
  open: (address) => page.goto(address),
  reload: () => page.reload(),
  click: (selector) => page.locator(selector).first().click(),
  type: (text) => page.keyboard.type(text),
  run: (script, value) => page.evaluate(script, value),
});

export function driverHands(driver) {
  const find = (selector) =>
    driver.findElement(selector.startsWith('//') ? By.xpath(selector) : By.css(selector));
  const onceThere = (act) => expect(act).toPass({ timeout: 20_000 });
  return {
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    click: (selector) =>
      onceThere(async () => {
        const element = await find(selector);
        // WebDriver would scroll it to the window's edge, under a phone's dock.
        await driver.executeScript((it) => it.scrollIntoView({ block: 'center' }), element);
        await element.click();
      }),
    type: (text) => driver.actions().sendKeys(text).perform(),
    run: (script, value) => driver.executeScript(script, value),
  };
}

/** Runs in the page. A file is read as the page hands it over, since MiniBrowser would ask where to save it. */
function watch() {
  const seen = (window.seen = { faults: [], file: '' });
  addEventListener('error', ({ message }) => seen.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => seen.faults.push(event.violatedDirective));
  HTMLAnchorElement.prototype.click = async function () {
    seen.file = await seen.blob.text();
  };
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => addressOf((seen.blob = blob));
}

/** Code, list, search, finding, mark, chain, exports and a reload. */
export async function mainJourney({ open, reload, click, type, run }, site) {
  const texts = (selector) =>
    run((all) => [...document.querySelectorAll(all)].map((it) => it.textContent), selector);
  const shows = (selector, text) =>
    expect.poll(async () => (await texts(selector)).join()).toContain(text);
  const counts = (selector, count) => expect.poll(() => texts(selector)).toHaveLength(count);

  await open(site.link('#/share/protected?lang=en'));
  await run(watch);
  // The field takes keys with no tap on it.
  await counts('#code', 1);
  await type('k7Qp');
  await click('button.primary');
  await counts('a[data-finding]', 8);
  await shows('.plan', 'Probably breaks 1 chain');
  await click('input[type=search]');
  await type('UNION');
  await counts('a[data-finding]', 1);

  await click('a[data-finding]');
  await shows('[data-section=proof]', 'UNION SELECT');
  await shows('[data-section=cvss]', 'Over the network');
  await click('//label[normalize-space()="Fixed"]');
  await click('[data-section=chains] a');
  await counts('[data-section=graph] [data-step]', 4);

  await click('//a[contains(., "Lantern Shop checkout review")]');
  await shows('main', '7 of 8 findings open');
  await click(buttonNamed('Export'));
  const files = {
    CSV: /SQL Injection[^]*Fixed/,
    SARIF: /"version": ?"2\.1\.0"/,
    HTML: /^<!doctype html>[^]*UNION SELECT/i,
    'Saved copy (JSON)': /"sha256"[^]*UNION SELECT|UNION SELECT[^]*"sha256"/,
  };
  for (const [format, content] of Object.entries(files)) {
    await click(buttonNamed(format));
    await expect.poll(() => run(() => window.seen.file)).toMatch(content);
  }
  expect(await run(() => window.seen.faults)).toEqual([]);

  await reload();
  await shows('main', '7 of 8 findings open');
}
