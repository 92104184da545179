import {
  blockStorage,
  button,
  codeField,
  enterCode,
  expect,
  exported,
  menuButton,
  planIsWhole,
  rows,
  section,
  title,
} from '../support/fixtures.js';
import { storageOf } from '../support/my-reports.js';
import { element, events, height, launchOptions, set, test, viewer } from '../support/portal.js';
import { findingsOf } from '../support/site.js';

test.use({ launchOptions });

test('each attribute is live, and each place is an event', async ({ page, portal, site }) => {
  await portal.show(page, element('share="demo" theme="dark"'));
  const frame = viewer(page);
  await expect(rows(frame)).toHaveCount(15);
  await expect(page.locator('iframe')).toHaveAttribute('title', 'Security report');
  await expect(page.locator('iframe')).toHaveAttribute('sandbox', /^allow-scripts /);
  await expect(frame.getByRole('banner')).toHaveCount(0);
  await expect(frame.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect
    .poll(() => events(page, 'ready'))
    .toEqual([
      {
        share: 'demo',
        total: 15,
        chains: 3,
        partial: false,
        counts: { critical: 3, high: 5, medium: 4, low: 3, info: 0, unknown: 0 },
      },
    ]);
  const entries = await page.evaluate(() => history.length);

  await set(page, { finding: 'v3' });
  await expect(title(frame)).toHaveText('Incorrect Authorization');
  await set(page, { finding: null, chain: 'c2' });
  await expect(section(frame, 'steps')).toBeVisible();
  await set(page, { theme: 'light', lang: 'zh-CN' });
  await expect(frame.getByRole('heading', { name: '步骤', exact: true })).toBeVisible();
  await expect(frame.locator('html')).toHaveAttribute('data-theme', 'light');
  await set(page, { chain: null, share: 'expired', lang: null });
  await expect(title(frame)).toHaveText('This report has expired');

  const place = (share, finding = null, chain = null) => ({ share, finding, chain });
  await expect
    .poll(() => events(page, 'error'))
    .toEqual([{ ...place('expired'), kind: 'expired' }]);
  expect(await events(page, 'navigate')).toEqual([
    place('demo'),
    place('demo', 'v3'),
    place('demo', null, 'c2'),
    place('expired'),
  ]);
  expect(site.callsTo('demo')).toHaveLength(1);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(await page.evaluate(() => JSON.stringify(window.messages))).not.toMatch(
    /Injection|Lantern/,
  );

  await set(page, { share: 'empty', src: `${site.url}/` });
  await expect(title(frame)).toHaveText('Lantern Shop help pages review');
  await expect(page.locator('iframe')).toHaveAttribute(
    'src',
    `${site.url}/#/share/empty?theme=light`,
  );
});

test('a code set before the script loads goes by message, and is in no attribute', async ({
  page,
  portal,
  site,
}) => {
  await portal.show(page, `${element('share="protected"')}<script>a.code = 'k7Qp'</script>`);
  await expect(rows(viewer(page))).toHaveCount(8);
  expect(await events(page, 'code-required')).toEqual([]);
  expect(site.callsTo('protected')).toMatchObject([{ method: 'POST' }]);
  expect(
    await page
      .locator('#a')
      .evaluate(
        (node) => node.outerHTML + node.shadowRoot.innerHTML + JSON.stringify(window.messages),
      ),
  ).not.toContain('k7Qp');

  site.share('other', [], { code: 'zzzz' });
  await set(page, { share: 'other' });
  await expect(codeField(viewer(page))).toBeVisible();
  expect(site.callsTo('other')).toMatchObject([{ body: '' }]);
});

test('a portal answers code-required with the property', async ({ page, portal }) => {
  await portal.show(page, element('share="protected" finding="v7"'));
  await expect
    .poll(() => events(page, 'code-required'))
    .toEqual([{ share: 'protected', wrong: false, reason: 'first' }]);
  await page.evaluate(() => (window.a.code = 'nope'));
  await expect
    .poll(async () => (await events(page, 'code-required')).at(-1))
    .toEqual({ share: 'protected', wrong: true, reason: 'wrong' });
  await page.evaluate(() => (window.a.code = 'k7Qp'));
  await expect(title(viewer(page))).toHaveText('路径穿越');
});

for (const [how, markupFor] of Object.entries({
  'the property': () => `${element('share="protected"')}<script>a.code = 'k7Qp'</script>`,
  'a frame’s address': ({ viewer }) =>
    `<div id="a"><iframe src="${viewer}/#/share/protected?code=k7Qp"></iframe></div>`,
}))
  test(`a code handed over in ${how} is not there for the tab’s next user`, async ({
    page,
    nearPortal: portal,
  }) => {
    await portal.show(page, markupFor(portal));
    await expect(rows(viewer(page))).toHaveCount(8);
    const stored = await viewer(page)
      .locator('body')
      .evaluate(() => JSON.stringify([sessionStorage, localStorage]));
    expect(stored).not.toContain('k7Qp');
    await portal.show(page, element('share="protected"'));
    await expect(codeField(viewer(page))).toBeVisible();
  });

test('`code = null` locks every share that the frame has opened, and asks only once', async ({
  page,
  nearPortal: portal,
  site,
}) => {
  site.share('other', findingsOf(2), { code: 'zzzz' });
  await portal.show(page, element('share="other"'));
  await enterCode(viewer(page), 'zzzz');
  await expect(rows(viewer(page))).toHaveCount(2);
  await page.evaluate(() => {
    window.a.setAttribute('share', 'protected');
    window.a.code = 'k7Qp';
  });
  await expect(rows(viewer(page))).toHaveCount(8);
  await page.evaluate(() => {
    addEventListener('vulshare-code-required', () => (window.a.code = null));
    window.a.code = null;
  });
  await expect(codeField(viewer(page))).toBeVisible();
  await set(page, { share: 'other' });
  await expect
    .poll(() => site.callsTo('other').map(({ method }) => method))
    .toEqual(['GET', 'POST', 'GET']);
  await expect(codeField(viewer(page))).toBeVisible();
  expect(site.callsTo('protected').map(({ method }) => method)).toEqual(['POST', 'GET']);
});

test('`code = null` holds even if the element is removed at once', async ({
  page,
  nearPortal: portal,
}) => {
  await portal.show(page, element('share="protected"'));
  await enterCode(viewer(page), 'k7Qp');
  await expect(rows(viewer(page))).toHaveCount(8);
  await page.evaluate(() => {
    const { a } = window;
    a.code = null;
    a.remove();
    setTimeout(() => document.body.append(a));
  });
  await expect(codeField(viewer(page))).toBeVisible();
});

test('a frame lists no report, and offers to keep none', async ({ page, nearPortal: portal }) => {
  await portal.show(page, element('share="large"'));
  await planIsWhole(viewer(page));
  await expect(button(viewer(page), 'Export')).toBeVisible();
  await expect(button(viewer(page), 'Keep on this device')).toBeHidden();
  const { local, indexed } = await storageOf(page.frames()[1]);
  expect([local, indexed]).toEqual([{}, []]);
});

test('an origin that is not allowed exchanges no messages, and is told what to add', async ({
  page,
  portal,
  site,
}) => {
  site.config = {};
  const warned = page.waitForEvent('console', (message) => message.text().includes('embedOrigins'));
  await portal.show(page, `${element('share="protected"')}<script>a.code = 'k7Qp'</script>`);
  expect((await warned).text()).toContain(`Add "${portal.origin}"`);
  await expect(codeField(viewer(page))).toBeVisible();

  const refused = page.waitForEvent('console', (message) =>
    message.text().includes('embedOrigins'),
  );
  await page
    .locator('iframe')
    .evaluate(({ contentWindow }) =>
      contentWindow.postMessage(
        { vulshare: 1, type: 'code', share: 'protected', code: 'k7Qp' },
        '*',
      ),
    );
  await refused;
  await set(page, { share: 'demo' });
  await expect(rows(viewer(page))).toHaveCount(15);
  expect(await page.evaluate(() => window.messages)).toEqual([]);
  expect(site.callsTo('protected')).toMatchObject([{ method: 'GET' }]);
});

test('the viewer’s own origin needs no entry', async ({ page, site }) => {
  site.before = async ({ file }, response) =>
    file === '/own' &&
    response
      .setHeader('Content-Type', 'text/html')
      .end(`${element('share="demo"')}<script src="embed.js"></script>`);
  await page.goto(`${site.url}/own`);
  await expect.poll(() => height(page)).toBeGreaterThan(1000);
});

test('messages from another window, version or shape are ignored on both sides', async ({
  page,
  portal,
}) => {
  await portal.show(page, `${element('share="demo"')}<iframe id="sibling"></iframe>`);
  await expect(rows(viewer(page))).toHaveCount(15);
  const [, sibling, frame] = [
    page.mainFrame(),
    ...page
      .frames()
      .slice(1)
      .sort((a, b) => a.url().localeCompare(b.url())),
  ];
  const show = { vulshare: 1, type: 'show', share: 'empty', finding: null, chain: null };
  await sibling.evaluate(
    (message) =>
      parent.a.shadowRoot.querySelector('iframe').contentWindow.postMessage(message, '*'),
    show,
  );
  await sibling.evaluate(
    (message) => parent.postMessage({ ...message, type: 'navigate' }, '*'),
    show,
  );
  await page.locator('#a iframe').evaluate(({ contentWindow }, message) => {
    for (const change of [{ vulshare: 2 }, { share: 7 }])
      contentWindow.postMessage({ ...message, ...change }, '*');
  }, show);
  await frame.evaluate(() => parent.postMessage({ vulshare: 1, type: 'navigate', share: {} }, '*'));
  await set(page, { finding: 'v1' });
  await expect
    .poll(async () =>
      (await events(page, 'navigate')).map(({ share, finding }) => `${share} ${finding}`),
    )
    .toEqual(['demo null', 'demo v1']);
});

test('a plain iframe works', async ({ page, portal, site }) => {
  site.config = {};
  await portal.show(
    page,
    `<div id="a"><iframe src="${portal.viewer}/#/share/protected" width="800" height="600"></iframe></div>`,
  );
  await enterCode(viewer(page), 'k7Qp');
  await rows(viewer(page)).first().click();
  await expect(section(viewer(page), 'fix')).toBeVisible();
  expect(await page.evaluate(() => window.messages)).toEqual([]);
});

test('the frame shrinks with a filter, and then messages stop', async ({ page, portal, site }) => {
  site.share('s', findingsOf(40));
  await portal.show(page, element('share="s"'));
  await expect.poll(() => height(page)).toBeGreaterThan(2500);

  await expect.poll(() => site.calls).toHaveLength(41);
  await expect(viewer(page).getByText('Loading details')).toBeHidden();
  await viewer(page).getByRole('searchbox').fill('"weakness 40"');
  await expect(viewer(page).getByText('Search covers the full text')).toBeVisible();
  await expect.poll(() => height(page)).toBeLessThan(900);
  const sentOverFrames = () =>
    page.evaluate(async () => {
      const before = window.messages.length;
      for (let frames = 0; frames < 30; frames++) await new Promise(requestAnimationFrame);
      return window.messages.length - before;
    });
  await expect.poll(sentOverFrames).toBe(0);
  expect(
    await viewer(page)
      .locator('html')
      .evaluate((root) => root.scrollHeight - root.clientHeight),
  ).toBe(0);
});

test('a frame that sizes itself shows pages, and comes into view after a navigation', async ({
  page,
  portal,
  site,
}) => {
  site.share('s', findingsOf(10_000));
  await portal.show(
    page,
    `<div style="height:200px"></div>${element('share="s"')}<div style="height:9000px"></div>`,
  );
  const frame = viewer(page);
  await button(frame, 'Next page').click();
  await expect(frame.getByText('Page 2 of 200')).toBeVisible();
  await expect(rows(frame)).toHaveCount(50);
  await frame.locator('[data-finding=f100]').click();
  await expect(title(frame)).toHaveText('Weakness 100');
  await expect.poll(async () => Math.round((await page.locator('iframe').boundingBox()).y)).toBe(0);
  await frame.getByRole('link', { name: 'Test share' }).click();
  await expect(frame.getByText('Page 2 of 200')).toBeVisible();
});

test('Back in a frame returns to the row that was opened', async ({ page, portal, site }) => {
  site.share('s', findingsOf(150));
  await portal.show(page, element('share="s"'));
  const frame = viewer(page);
  await button(frame, 'Next page').click();
  const row = frame.locator('[data-finding=f100]');
  await row.click();
  await expect(section(frame, 'description')).toBeVisible();
  await frame.locator('html').evaluate(() => location.reload());
  await expect.poll(() => site.callsTo('s')).toHaveLength(2);
  await expect(frame.getByText('100 of 150')).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(row).toBeFocused();
  await expect(row).toBeInViewport();
});

test('export works in the embed, on plain http', async ({ page, portal }) => {
  await portal.show(page, element('share="demo"'));
  const frame = viewer(page);
  expect(
    await frame.locator('html').evaluate(() => [typeof crypto.subtle, typeof navigator.clipboard]),
  ).toEqual(['undefined', 'undefined']);
  expect(JSON.parse((await exported(page, 'Saved copy (JSON)', frame)).text).digest).toMatch(
    /[\da-f]{64}$/,
  );
  expect((await exported(page, 'CSV', frame)).text).toContain('SQL Injection');
});

test.describe('a frame with no clipboard, download or print permission', () => {
  const bare = ({ viewer }, hash) =>
    `<textarea></textarea><div id="a"><iframe src="${viewer}/${hash}" width="900" height="700" sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"></iframe></div>`;

  test('copies for real, or selects the text and says so', async ({ page, portal }) => {
    await portal.show(page, bare(portal, '#/share/demo/vuls/v1'));
    const frame = viewer(page);
    await button(frame, 'Copy Script').click();
    await expect(button(frame, 'Copied Script')).toBeVisible();
    await page.locator('textarea').press('ControlOrMeta+v');
    await expect(page.locator('textarea')).toHaveValue(/^import requests/);

    await frame.locator('html').evaluate(() => (document.execCommand = () => false));
    await (await menuButton(frame, 'Copy link')).click();
    const selected = await frame
      .getByRole('textbox', { name: /copy it yourself/ })
      .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
    expect(selected).toBe(`${portal.viewer}/#/share/demo/vuls/v1`);
    await expect(button(frame, 'Copied')).toBeHidden();
  });

  for (const choice of ['CSV', 'Print'])
    test(`${choice} offers a new tab, which gets the code by message`, async ({
      page,
      context,
      portal,
    }) => {
      await blockStorage(context);
      await portal.show(page, bare(portal, '#/share/protected'));
      const frame = viewer(page);
      await enterCode(frame, 'k7Qp');
      await button(frame, 'Export').click();
      await button(frame, choice).click();
      const opening = context.waitForEvent('page');
      await button(frame, 'Open in a new tab').click();
      const tab = await opening;
      await expect(rows(tab)).toHaveCount(8);
      expect(tab.url()).toBe(`${portal.viewer}/#/share/protected`);
      expect((await exported(tab, 'CSV')).text).toContain('SQL Injection');
    });
});

test('two viewers do not hear each other, and a removed one leaves nothing', async ({
  page,
  portal,
}) => {
  const spy = `<script>
    window.left = new Set();
    for (const [name, change] of [['addEventListener', 'add'], ['removeEventListener', 'delete']]) {
      const real = window[name];
      window[name] = (type, listener, ...rest) => (type === 'message' && left[change](listener), real(type, listener, ...rest));
    }
    const [repeat, stop] = [setInterval, clearInterval];
    window.setInterval = (...given) => { const id = repeat(...given); left.add(id); return id; };
    window.clearInterval = (id) => (left.delete(id), stop(id));
  </script>`;
  await portal.show(page, spy + element('share="demo"') + element('share="empty"', 'b'));
  const heard = () =>
    page.evaluate(() =>
      window.events
        .filter(({ type }) => type === 'ready')
        .map(({ from, detail }) => `${from} ${detail.share}`)
        .sort(),
    );
  await expect.poll(heard).toEqual(['a demo', 'b empty']);
  const left = () => page.evaluate(() => window.left.size);
  // Each listens for messages, and watches what is in view.
  expect(await left()).toBe(4);
  await page.evaluate(() => window.b.remove());
  expect(await left()).toBe(2);
  await set(page, { finding: 'v1' });
  await expect(title(viewer(page))).toHaveText('SQL Injection');
  await page.evaluate(() => window.a.remove());
  expect(await left()).toBe(0);
});

test('an embed origin with a trailing slash, in a file with a byte-order mark and CRLF', async ({
  page,
  portal,
  site,
}) => {
  site.config = `\ufeff{\r\n  "embedOrigins": ["${portal.origin}/"],\r\n  "baseUrl": "${site.url}/"\r\n}\r\n`;
  await portal.show(page, element('share="demo"'));
  await expect.poll(() => events(page, 'ready')).toHaveLength(1);
});
