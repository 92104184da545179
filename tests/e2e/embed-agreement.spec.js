// The element and its frame agree on the place, the look and the code.
import { readFileSync } from 'node:fs';
import { button, codeField, enterCode, expect, rows, section, title } from '../support/fixtures.js';
import {
  element,
  events,
  launchOptions,
  placeOf,
  set,
  test,
  viewer,
  warningsOf,
} from '../support/portal.js';
import { findingsOf, holdBack } from '../support/site.js';

test.use({ launchOptions });

const theme = (page) => viewer(page).locator('html');
const reasons = async (page) => (await events(page, 'code-required')).map(({ reason }) => reason);
const reloadFrame = (page) => theme(page).evaluate(() => location.reload());

/** A portal that has its codes at hand. */
const answering = (codes) => `<script>
  const codes = ${JSON.stringify(codes)};
  addEventListener('vulshare-code-required', ({ target, detail }) => {
    if (detail.reason === 'first') target.code = codes[detail.share];
  });
</script>`;

async function lookLasts(page) {
  const frame = viewer(page);
  await expect(frame.getByRole('button', { name: '导出' })).toBeVisible();
  await set(page, { theme: 'light', lang: 'en' });
  await expect(button(frame, 'Export')).toBeVisible();
  for (const [step, settled] of [
    [() => frame.locator('[data-finding=v1]').click(), button(frame, 'Use this finding')],
    [() => page.evaluate(() => history.back()), button(frame, 'Export')],
  ]) {
    await step();
    await expect(settled).toBeVisible();
    await expect(theme(page)).toHaveAttribute('data-theme', 'light');
  }
}

test('a new theme and language last through a click, Back, a reload and a new tab', async ({
  page,
  context,
  portal,
  site,
}) => {
  await portal.show(page, element('share="demo" theme="dark" lang="zh-CN"'));
  await lookLasts(page);
  await reloadFrame(page);
  await expect.poll(() => site.callsTo('demo')).toHaveLength(2);
  await button(viewer(page), 'Export').click();
  await expect(theme(page)).toHaveAttribute('data-theme', 'light');
  await button(viewer(page), 'CSV').click();
  const opening = context.waitForEvent('page');
  await button(viewer(page), 'Open in a new tab').click();
  await expect(await opening).toHaveURL(`${portal.viewer}/#/share/demo?theme=light&lang=en`);
});

test('the attributes follow the reader, so a finding can be asked for again', async ({
  page,
  portal,
}) => {
  await portal.show(page, element('share="demo" finding="v3"'));
  const frame = viewer(page);
  await frame.getByRole('link', { name: 'Lantern Shop security assessment' }).click();
  await expect.poll(() => placeOf(page)).toEqual({ share: 'demo' });
  await set(page, { finding: 'v3' });
  await expect(title(frame)).toHaveText('Incorrect Authorization');
});

test('what the reader opened gives way to a chain or a share that the portal asks for', async ({
  page,
  portal,
  site,
}) => {
  site.share('other', findingsOf(2));
  await portal.show(page, element('share="demo"'));
  const frame = viewer(page);
  await frame.getByRole('searchbox').fill('sql');
  await expect.poll(() => placeOf(page)).toEqual({ share: 'demo', q: 'sql' });
  await frame.locator('[data-finding=v1]').click();
  await expect.poll(() => placeOf(page)).toEqual({ share: 'demo', q: 'sql', finding: 'v1' });
  await set(page, { chain: 'c1' });
  await section(frame, 'steps').getByRole('link').first().click();
  await expect.poll(() => placeOf(page)).toEqual({ share: 'demo', q: 'sql', finding: 'v1' });
  await set(page, { share: 'other' });
  await expect(rows(frame)).toHaveCount(2);
  expect(await placeOf(page)).toEqual({ share: 'other' });
});

test('Back to an earlier report moves the element too, and each code goes only to its own share', async ({
  page,
  portal,
  site,
}) => {
  site.share('a', findingsOf(2), { code: 'code-a' });
  site.share('b', findingsOf(3), { code: 'code-b' });
  await portal.show(page, answering({ a: 'code-a', b: 'code-b' }) + element('share="a"'));
  const frame = viewer(page);
  await rows(frame).first().click();
  await expect(title(frame)).toHaveText('Weakness 1');
  await set(page, { share: 'b' });
  await expect(rows(frame)).toHaveCount(3);
  // The frame forgets both codes, so that it must ask again.
  await reloadFrame(page);
  await expect.poll(() => site.callsTo('b')).toHaveLength(3);
  await expect(rows(frame)).toHaveCount(3);
  await page.evaluate(() => history.back());
  await expect(rows(frame)).toHaveCount(2);
  expect(await placeOf(page)).toEqual({ share: 'a' });
  await page.evaluate(() => history.forward());
  await expect(rows(frame)).toHaveCount(3);
  expect(await placeOf(page)).toEqual({ share: 'b' });
  const sent = site.calls.filter(({ body }) => body).map(({ path, body }) => `${path[0]} ${body}`);
  expect([...new Set(sent)]).toEqual([
    'a {"extractionCode":"code-a"}',
    'b {"extractionCode":"code-b"}',
  ]);
});

test('a prompt that the portal has already left is not announced', async ({
  page,
  portal,
  site,
}) => {
  site.share('b', findingsOf(3), { code: 'code-b' });
  // This listener is the first to hear the frame, and changes the share before the element does.
  const leaving = `<script>addEventListener('message', ({ data }) =>
    data.type === 'code-required' && a.setAttribute('share', 'b'))</script>`;
  await portal.show(
    page,
    leaving + answering({ protected: 'k7Qp', b: 'code-b' }) + element('share="protected"'),
  );
  await expect(rows(viewer(page))).toHaveCount(3);
  expect(JSON.stringify(site.calls)).not.toContain('k7Qp');
});

test('of many quick wishes the last wins, even while the frame is starting', async ({
  page,
  portal,
  site,
}) => {
  const release = holdBack(site, ({ file }) => file?.includes('/nodes/0.'));
  await portal.show(page, element('share="demo"'), { waitUntil: 'domcontentloaded' });
  const wish = () =>
    page.evaluate(async () => {
      for (const id of ['v1', 'v2', '', 'v4', 'v3']) {
        window.a.setAttribute('finding', id);
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
  await expect.poll(() => page.evaluate(() => window.messages.length)).toBeGreaterThan(0);
  await wish();
  release();
  await expect(title(viewer(page))).toHaveText('Incorrect Authorization');
  await wish();
  await expect
    .poll(() =>
      page.evaluate(() => window.messages.findLast(({ type }) => type === 'place').serial),
    )
    .toBe(10);
  await expect(title(viewer(page))).toHaveText('Incorrect Authorization');
  expect(await placeOf(page)).toEqual({ share: 'demo', finding: 'v3' });
});

test('severity and q filter the list, and leave the portal its focus and the reader their order', async ({
  page,
  portal,
}) => {
  await portal.show(
    page,
    `<input oninput="a.setAttribute('q', value)">${element('share="demo" severity="Critical, high"')}`,
  );
  const frame = viewer(page);
  await expect(rows(frame)).toHaveCount(8);
  await frame.getByLabel('Sort by').selectOption('name');
  await page.locator('input').click();
  await page.keyboard.type('"sql injection"', { delay: 30 });
  await expect(frame.getByRole('searchbox')).toHaveValue('"sql injection"');
  await expect(page.locator('input')).toBeFocused();
  await expect(frame.getByLabel('Sort by')).toHaveValue('name');
  await set(page, { q: null });
  await frame.getByRole('button', { name: /^High/ }).click();
  await expect(rows(frame)).toHaveCount(3);
  await expect.poll(() => placeOf(page)).toEqual({ share: 'demo', severity: 'critical' });
  expect(await events(page, 'navigate')).toHaveLength(1);
});

test('lock() is not undone by the portal’s handler, and Lock is not offered for its code', async ({
  page,
  portal,
  site,
}) => {
  await portal.show(page, answering({ protected: 'k7Qp' }) + element('share="protected"'));
  const frame = viewer(page);
  await expect(rows(frame)).toHaveCount(8);
  await expect(button(frame, 'Lock')).toHaveCount(0);
  await frame.locator('[data-finding=v1]').click();
  await expect(section(frame, 'fix')).toBeVisible();
  await expect(button(frame, 'Lock')).toHaveCount(0);

  await page.evaluate(() => window.a.lock());
  await expect.poll(() => reasons(page)).toEqual(['first', 'locked']);
  await button(frame, 'Try again').click();
  await expect.poll(() => reasons(page)).toHaveLength(3);
  await reloadFrame(page);
  await expect.poll(() => reasons(page)).toEqual(['first', 'locked', 'locked', 'locked']);
  await expect(codeField(frame)).toBeVisible();
  expect(await page.evaluate(() => window.a.code)).toBeNull();
  expect(site.callsTo('protected').filter(({ body }) => body)).toHaveLength(1);

  // The portal's next user gets the code as the first did.
  await page.evaluate(() => window.a.lock());
  await page.reload();
  await expect(rows(frame)).toHaveCount(8);
});

test('the manual’s handler does not undo a lock that comes while it fetches the code', async ({
  page,
  portal,
  site,
}) => {
  const manual = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
  const [, handler] = /```js\n(.*?)```/s.exec(manual);
  const slow = `const viewer = a, codeFor = () => new Promise((resolve) => (window.give = resolve));`;
  for (const locks of [true, false]) {
    await portal.show(page, `${element('share="protected"')}<script>${slow}${handler}</script>`);
    await expect.poll(() => reasons(page)).toEqual(['first']);
    if (locks) await page.evaluate(() => window.a.lock());
    await page.evaluate(() => window.give('k7Qp'));
    expect(await page.evaluate(() => window.a.code)).toBe(locks ? null : 'k7Qp');
  }
  await expect(rows(viewer(page))).toHaveCount(8);
  expect(site.callsTo('protected').filter(({ body }) => body)).toHaveLength(1);
});

test('a reader can lock a code that they typed, and the portal hears why', async ({
  page,
  portal,
}) => {
  await portal.show(page, element('share="protected"'));
  await enterCode(viewer(page), 'k7Qp');
  await button(viewer(page), 'Lock').click();
  await expect.poll(() => reasons(page)).toEqual(['first', 'locked']);
});

test('a mistake in config.json is what a portal is told of', async ({ page, portal, site }) => {
  site.config = { embedOrigins: [portal.origin], baseURL: '' };
  const warnings = warningsOf(page);
  await portal.show(page, element('share="demo"'));
  await expect
    .poll(() => warnings.join())
    .toContain('"baseURL" is not a setting. Did you mean "baseUrl"?');
  expect(warnings.join()).not.toContain('embedOrigins');
});
