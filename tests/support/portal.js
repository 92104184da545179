import { findChromium } from '../../scripts/browser.js';
import { checklistStore } from '../../src/demo/portal/checklists.ts';
import { button, exported, test as base } from './fixtures.js';
import { listen } from './servers.js';

/** Playwright's own `--disable-features` turns off storage partitioning, so a later one replaces it. */
export const launchOptions = {
  executablePath: await findChromium(),
  args: [
    // The browser is told to find two sites on loopback. Unlike loopback, they are not secure contexts.
    '--host-resolver-rules=MAP viewer.test 127.0.0.1, MAP portal.test 127.0.0.1',
    '--site-per-process',
    '--disable-features=HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,Translate',
  ],
};

const recorder = `<script>
  window.events = [];
  window.messages = [];
  addEventListener('message', ({ data }) => messages.push(data));
  for (const type of ['ready', 'code-required', 'navigate', 'error', 'checklist'])
    addEventListener('vulshare-' + type, ({ target, detail }) => events.push({ type, from: target.id, detail }));
</script>`;

/** A page on another origin that records the element's events and every message. */
async function startPortal(site, host = 'portal.test', viewerHost = 'viewer.test') {
  let body = '';
  const checklists = checklistStore(['demo', 'single']);
  const server = await listen((request, response) => {
    const [, share] = request.url.split('/checklists/');
    if (share) return checklists(share, request, response);
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(
      `<!doctype html><title>Portal</title><link rel="icon" href="data:,">${recorder}${body}`,
    );
  });
  const origin = `http://${host}:${server.port}`;
  const viewer = `http://${viewerHost}:${site.port}`;
  site.config = { embedOrigins: [origin] };
  const serve = (markup) => (body = `${markup}<script src="${viewer}/embed.js"></script>`);
  return {
    serve,
    origin,
    viewer,
    url: server.url,
    stop: server.stop,
    show(page, markup, options, path = '') {
      serve(markup);
      return page.goto(origin + path, options);
    },
  };
}

export const test = base.extend({
  portal: async ({ site }, use) => {
    const portal = await startPortal(site);
    await use(portal);
    await portal.stop();
  },
  /** Two sites that any browser finds, with no rule for their names. */
  loopbackPortal: async ({ site }, use) => {
    const portal = await startPortal(site, 'localhost', '127.0.0.1');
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
export const height = async (page) => (await page.locator('#a').boundingBox()).height;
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

const header = (position) =>
  `<header style="position:${position};top:0;left:0;right:0;z-index:1;height:70px;background:#333"></header>`;
const around = (inner) =>
  `<div style="height:150px"></div>${inner}<div style="height:300px"></div>`;
const pane = 'height:calc(100vh - 110px);overflow:auto';

/** Portals as customers have them. In each, the reader sees from `top` down to `bottom` above the window's foot. */
export const layouts = {
  'a sticky header with no scroll-margin': {
    top: 70,
    bottom: 0,
    markup: (inner) =>
      `<style>html{scroll-behavior:smooth}</style>${header('sticky')}${around(inner)}`,
  },
  'a header that only scroll-margin tells of': {
    top: 70,
    bottom: 0,
    markup: (inner) =>
      `<style>#a{scroll-margin-top:70px}header{pointer-events:none}</style>${header('fixed')}${around(inner)}`,
  },
  'a pane with a sticky header': {
    top: 120,
    bottom: 60,
    markup: (inner) =>
      `<body style="margin:50px 0 0"><div style="${pane}">${header('sticky')}${around(inner)}</div>`,
  },
  'a pane under a floating footer': {
    top: 40,
    bottom: 160,
    markup: (inner) =>
      `<body style="margin:40px 0 0"><div style="height:620px;overflow:auto">${around(inner)}</div><footer style="position:fixed;inset:580px 0 96px;background:#333"></footer>`,
  },
  'a pane in a shadow root': {
    top: 50,
    bottom: 60,
    markup: (inner) =>
      `<body style="margin:50px 0 0"><div><template shadowrootmode="open"><div style="${pane}">${around('<slot></slot>')}</div></template>${inner}</div>`,
  },
};

/** Clicks where the target is drawn, with none of Playwright's own scrolling or retrying. */
export async function clickAsSeen(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Waits until the target has stood still for a while, and answers where. */
export async function restingBox(page, target) {
  for (let before; ; await page.waitForTimeout(300)) {
    const box = await target.boundingBox();
    if (JSON.stringify(box) === before) return box;
    before = JSON.stringify(box);
  }
}

/**
 * Turns the wheel until the target is this far from the top of the window, or can come no nearer. Chromium
 * drops the first turn over a cross-site frame now and then, over a bare iframe too.
 */
export async function wheelTo(page, target, y) {
  await page.mouse.move(page.viewportSize().width - 40, 300);
  let box = await restingBox(page, target);
  for (let turns = 0; turns < 5 && Math.abs(box.y - y) > 1; turns++) {
    await page.mouse.wheel(0, box.y - y);
    box = await restingBox(page, target);
  }
  return box;
}

export const statusOf = (scope, name) => scope.getByRole('radio', { name, exact: true });

/** Opens the export's way round a blocked download. */
export async function openInTab(page, frame = viewer(page)) {
  await exported(page, 'CSV', frame);
  const opening = page.context().waitForEvent('page');
  await button(frame, 'Open in a new tab').click();
  return opening;
}
