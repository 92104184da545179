// Q4: after a portal's sign-out, its next user can't read the report.
import { button, codeField, enterCode, expect, rows, title } from '../support/fixtures.js';
import { element, launchOptions, openInTab, statusOf, test, viewer } from '../support/portal.js';
import { holdBack } from '../support/site.js';

// Playwright turns off the cache that Back restores a whole page from.
test.use({
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] },
});

const report = element('share="protected"');
const lockAll = (page) => page.evaluate(() => window.VulshareViewer.lockAll());
const storedIn = (frame) => frame.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function openByTyping(page, portal) {
  await portal.show(page, report);
  await enterCode(viewer(page), 'k7Qp');
  await expect(rows(viewer(page))).toHaveCount(8);
}

test('a typed code is never stored, in a frame of another site or the same', async ({
  page,
  portal,
  nearPortal,
  site,
}) => {
  site.config = { embedOrigins: [portal.origin, nearPortal.origin] };
  for (const each of [portal, nearPortal]) {
    await openByTyping(page, each);
    for (const frame of page.frames()) expect(await storedIn(frame)).not.toContain('k7Qp');
    await page.reload();
    await expect(codeField(viewer(page))).toBeVisible();
  }
});

test('a frame does not use a code that its tab has stored', async ({ page, nearPortal }) => {
  await page.goto(`${nearPortal.viewer}/#/share/protected?code=k7Qp`);
  await expect(rows(page)).toHaveCount(8);
  await nearPortal.show(page, report);
  await expect(codeField(viewer(page))).toBeVisible();
});

test('lockAll() on a page with no element locks the portal’s other tabs', async ({
  page,
  context,
  portal,
}) => {
  await openByTyping(page, portal);
  const other = await context.newPage();
  await portal.show(other, 'Signed out');
  await lockAll(other);
  await expect(codeField(viewer(page))).toBeVisible();
  expect(await page.evaluate(() => window.a.locked)).toBe(true);
});

test('lockAll() reaches an element that is off the page, but not a later code', async ({
  page,
  portal,
}) => {
  await portal.show(page, `${report}<script>kept = a; a.code = 'k7Qp'</script>`);
  for (const later of [null, 'k7Qp']) {
    await page.evaluate((code) => {
      window.kept.remove();
      window.VulshareViewer.lockAll();
      if (code) window.kept.code = code;
      document.body.append(window.kept);
    }, later);
    await expect(later ? rows(viewer(page)).first() : codeField(viewer(page))).toBeVisible();
  }
});

test('a lock works where the origin is not listed', async ({ page, portal, site }) => {
  site.config = {};
  await openByTyping(page, portal);
  await lockAll(page);
  await expect(codeField(viewer(page))).toBeVisible();
});

test('a lock empties the field, and cancels a code in flight', async ({ page, portal, site }) => {
  await portal.show(page, report);
  const field = codeField(viewer(page));
  await field.fill('k7Qp');
  await lockAll(page);
  await expect(field).toHaveValue('');

  const release = holdBack(site, ({ body }) => body?.includes('k7Qp'));
  await enterCode(viewer(page), 'k7Qp');
  await expect.poll(() => site.callsTo('protected')).toHaveLength(2);
  await page.evaluate(() => window.a.lock());
  await expect(field).toHaveValue('');
  release();
  await site.quiet();
  await expect(field).toBeVisible();
  expect(site.calls.filter(({ body }) => body)).toHaveLength(1);
});

test('a lock drops an earlier report that was opened beside an open one', async ({
  page,
  portal,
}) => {
  await portal.show(page, element('share="demo"'));
  const frame = viewer(page);
  await frame.getByRole('link', { name: 'Compare with an earlier report' }).click();
  await frame.locator('textarea').fill(`${portal.viewer}/#/share/protected?code=k7Qp`);
  await button(frame, 'Compare').click();
  await expect(frame.getByText('checkout review').first()).toBeVisible();
  await lockAll(page);
  await expect(frame.locator('textarea')).toHaveValue('');
  await expect(frame.getByText('checkout review')).toHaveCount(0);
});

for (const [how, end] of Object.entries({
  'the portal locks': lockAll,
  'the reader locks the frame': (page) => button(viewer(page), 'Lock').click(),
  'the element is removed': (page) => page.evaluate(() => window.a.remove()),
  'the portal moves on': (page, portal) => page.goto(`${portal.origin}/next`),
  'the portal is closed': (page) => page.close(),
}))
  test(`a tab from the frame stores no code, and locks when ${how}`, async ({ page, portal }) => {
    await openByTyping(page, portal);
    const tab = await openInTab(page);
    await expect(rows(tab)).toHaveCount(8);
    await tab.reload();
    await expect(rows(tab)).toHaveCount(8);
    expect(await storedIn(tab)).not.toMatch(/k7Qp|report:/);
    await end(page, portal);
    await expect(codeField(tab)).toBeVisible();
    await tab.reload();
    await enterCode(tab, 'k7Qp');
    await expect(rows(tab)).toHaveCount(8);
    expect(await storedIn(tab)).not.toContain('k7Qp');
  });

for (const click of [{ modifiers: ['ControlOrMeta'] }, { button: 'middle' }])
  test(`so it is with a link that is opened by ${JSON.stringify(click)}`, async ({
    page,
    context,
    portal,
  }) => {
    await openByTyping(page, portal);
    const opening = context.waitForEvent('page');
    await viewer(page).locator('[data-list] [data-finding=v1]').click(click);
    const tab = await opening;
    await statusOf(tab, 'Fixed').check();
    await expect.poll(() => storedIn(page)).toContain('fixed');
    await lockAll(page);
    await expect(codeField(tab)).toBeVisible();
    expect(context.pages()).toHaveLength(2);
  });

test.describe('when Back restores the portal’s page', () => {
  const lastEvent = (page) => page.evaluate(() => window.events.at(-1)?.type).catch(() => null);

  async function leaveAndReturn(page, portal, meanwhile) {
    await expect(rows(viewer(page))).toHaveCount(8);
    await page.evaluate(() => addEventListener('pageshow', () => (window.isRestored = true)));
    await portal.show(page, 'Signed out', {}, '/out');
    await meanwhile?.(page);
    await page.evaluate(() => history.back());
  }
  const wasRestored = (page) =>
    expect.poll(() => page.evaluate(() => window.isRestored).catch(() => null)).toBe(true);

  test('a typed code is gone', async ({ page, portal }) => {
    await openByTyping(page, portal);
    await leaveAndReturn(page, portal);
    await wasRestored(page);
    await expect.poll(() => lastEvent(page)).toBe('code-required');
  });

  test('the portal’s own code is kept', async ({ page, portal, site }) => {
    await portal.show(page, `${report}<script>a.code = 'k7Qp'</script>`);
    await leaveAndReturn(page, portal);
    await wasRestored(page);
    await site.quiet();
    expect([await lastEvent(page), site.callsTo('protected').length]).toEqual(['ready', 1]);
  });

  for (const [how, signOut] of Object.entries({
    'lockAll() has held': lockAll,
    'so it has where the kept page hears no channel': (page) =>
      page.evaluate(() => {
        BroadcastChannel.prototype.postMessage = () => undefined;
        window.VulshareViewer.lockAll();
      }),
  }))
    test(how, async ({ page, portal }) => {
      await portal.show(page, report);
      await page.evaluate(() => (window.a.code = 'k7Qp'));
      await leaveAndReturn(page, portal, signOut);
      await expect.poll(() => lastEvent(page)).toBe('code-required');
    });
});

test('once the portal has erased its keys, the next user is a new writer with no marks and no draft', async ({
  page,
  portal,
}) => {
  await portal.show(page, element('share="demo" finding="v1"'));
  await statusOf(viewer(page), 'Fixed').check();
  await expect.poll(() => storedIn(page)).toContain('fixed');
  await expect.poll(() => storedIn(page.frames()[1])).not.toContain('fixed');
  const writer = () => page.evaluate(() => window.a.checklist.marks[0]?.writerId);
  const first = await writer();
  await button(viewer(page), 'Reply').click();
  await viewer(page).locator('.reply textarea').fill('A draft');
  await page.evaluate(() => {
    window.VulshareViewer.lockAll();
    localStorage.clear();
  });
  await expect(title(viewer(page))).toBeVisible();
  await expect(statusOf(viewer(page), 'To do')).toBeChecked();
  expect(await storedIn(page)).not.toContain('fixed');
  await expect(viewer(page).locator('.reply textarea')).not.toHaveValue('A draft');
  await statusOf(viewer(page), 'Disputed').check();
  await expect.poll(writer).toBeDefined();
  expect(await writer()).not.toBe(first);
});
