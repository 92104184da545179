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
  /** The same hands, in the frame of the page's element. */
  async inFrame() {
    const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
    return {
      ...pageHands(frame),
      // Firefox's driver sends no keys to a frame in another process.
      type: (text) => frame.evaluate((it) => document.execCommand('insertText', false, it), text),
    };
  },
});

export function driverHands(driver) {
  const find = (selector) =>
    driver.findElement(selector.startsWith('//') ? By.xpath(selector) : By.css(selector));
  const onceThere = (act) => expect(act).toPass({ timeout: 20_000 });
  // In WebKit a cross-site frame can't scroll its portal, so the element is asked to.
  const scrollPortalTo = (element) =>
    driver.executeAsyncScript((it, done) => {
      if (it.closest('.floats')) return done();
      const { top, bottom } = it.getBoundingClientRect();
      parent.postMessage({ vulshare: 1, type: 'reveal', top, bottom: bottom + 200 }, '*');
      setTimeout(done, 500);
    }, element);
  return {
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    click: (selector) =>
      onceThere(async () => {
        const element = await find(selector);
        // WebDriver would scroll it to the window's edge, under a phone's dock.
        await driver.executeScript((it) => it.scrollIntoView({ block: 'center' }), element);
        if (await driver.executeScript(() => top !== self)) await scrollPortalTo(element);
        await element.click();
      }),
    type: (text) => driver.actions().sendKeys(text).perform(),
    run: (script, value) => driver.executeScript(script, value),
    async inFrame() {
      const frame = () =>
        document.querySelector('vulshare-viewer').shadowRoot.querySelector('iframe');
      await driver.switchTo().frame(await driver.executeScript(frame));
      return driverHands(driver);
    },
    leaveFrame: () => driver.switchTo().defaultContent(),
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

function checksWith({ run }) {
  const texts = (selector) =>
    run((all) => [...document.querySelectorAll(all)].map((it) => it.textContent), selector);
  const shows = (selector, text) =>
    expect.poll(async () => (await texts(selector)).join()).toContain(text);
  const counts = (selector, count) => expect.poll(() => texts(selector)).toHaveLength(count);
  return { shows, counts };
}

/** Code, list, search, finding, mark, chain, exports and a reload. */
export async function mainJourney(hands, site) {
  const { open, reload, click, type, run } = hands;
  const { shows, counts } = checksWith(hands);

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

async function enterPortal(portalHands, address) {
  await portalHands.open(address);
  await expect.poll(() => portalHands.run(() => window.events.length)).toBeGreaterThan(1);
  const hands = await portalHands.inFrame();
  await hands.run(watch);
  await hands.click('#code');
  await hands.type('k7Qp');
  await hands.click('button.primary');
  await checksWith(hands).counts('a[data-finding]', 8);
  return hands;
}

/** In a portal: code, select and mark. */
export async function portalJourneyOut(portalHands, address) {
  const hands = await enterPortal(portalHands, address);
  const { shows } = checksWith(hands);
  for (const id of ['v1', 'v2'])
    await hands.click(`//a[@data-finding="${id}"]/ancestor::*[@role="listitem"]//input`);
  await shows('[data-selection]', '2 selected');
  await hands.click(buttonNamed('Fixed'));
  await shows('main', '6 of 8 findings open');
  await shows('main', 'Kept by the portal');
  expect(await hands.run(() => window.seen.faults)).toEqual([]);
  await portalHands.leaveFrame?.();
  await expect.poll(() => portalHands.run(() => window.a.checklist.marks.length)).toBe(2);
}

/** After a restart: the code is asked for again, the marks are there, and the export has them. */
export async function portalJourneyBack(portalHands, address) {
  const hands = await enterPortal(portalHands, address);
  await checksWith(hands).shows('main', '6 of 8 findings open');
  await hands.click(buttonNamed('Export'));
  await hands.click(buttonNamed('CSV'));
  const fixed = async () => (await hands.run(() => window.seen.file)).match(/,"?Fixed"?,/g);
  await expect.poll(fixed).toHaveLength(2);
  expect(await hands.run(() => window.seen.faults)).toEqual([]);
}
