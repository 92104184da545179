import { findChromium } from '../../scripts/browser.js';
import { test as base } from './fixtures.js';
import { listen } from './servers.js';

/** The browser is told to find two names on loopback. Unlike loopback, they are not secure contexts. */
export const launchOptions = {
  executablePath: await findChromium(),
  args: [
    '--host-resolver-rules=MAP viewer.test 127.0.0.1, MAP portal.test 127.0.0.1',
    // While a frame in another process is being resized, Chromium may give its click to the portal.
    '--disable-site-isolation-trials',
  ],
};

const recorder = `<script>
  window.events = [];
  window.messages = [];
  addEventListener('message', ({ data }) => messages.push(data));
  for (const type of ['ready', 'code-required', 'navigate', 'error'])
    addEventListener('vulshare-' + type, ({ target, detail }) => events.push({ type, from: target.id, detail }));
</script>`;

/** A page on another origin that records the element's events and every message. */
async function startPortal(site, host = 'portal.test') {
  let body = '';
  const server = await listen((_, response) => {
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(
      `<!doctype html><title>Portal</title><link rel="icon" href="data:,">${recorder}${body}`,
    );
  });
  const origin = `http://${host}:${server.port}`;
  const viewer = `http://viewer.test:${site.port}`;
  site.config = { embedOrigins: [origin] };
  return {
    origin,
    viewer,
    stop: server.stop,
    show(page, markup, options) {
      body = `${markup}<script src="${viewer}/embed.js"></script>`;
      return page.goto(origin, options);
    },
  };
}

export const test = base.extend({
  portal: async ({ site }, use) => {
    const portal = await startPortal(site);
    await use(portal);
    await portal.stop();
  },
  /** Another origin of the same site, where the browser lets the frame keep things. */
  nearPortal: async ({ site }, use) => {
    const portal = await startPortal(site, 'viewer.test');
    await use(portal);
    await portal.stop();
  },
});

export const viewer = (page, id = 'a') => page.frameLocator(`#${id} iframe`);
export const element = (attributes, id = 'a') =>
  `<vulshare-viewer id="${id}" ${attributes}></vulshare-viewer>`;
export const events = (page, type) =>
  page.evaluate(
    (wanted) => window.events.filter((event) => event.type === wanted).map(({ detail }) => detail),
    type,
  );
export const height = async (page) => (await page.locator('#a iframe').boundingBox()).height;
export const set = (page, attributes, id = 'a') =>
  page.locator(`#${id}`).evaluate((node, all) => {
    for (const [name, value] of Object.entries(all))
      if (value === null) node.removeAttribute(name);
      else node.setAttribute(name, value);
  }, attributes);

/** The attributes that name a place. */
export const placeOf = (page) =>
  page
    .locator('#a')
    .evaluate(({ attributes }) =>
      Object.fromEntries(
        [...attributes]
          .filter(({ name }) => /^(share|finding|chain|severity|q)$/.test(name))
          .map(({ name, value }) => [name, value]),
      ),
    );

/** The frame's warnings, as they come. */
export function warningsOf(page) {
  const warnings = [];
  page.on(
    'console',
    (message) => message.text().startsWith('vulshare-viewer:') && warnings.push(message.text()),
  );
  return warnings;
}
