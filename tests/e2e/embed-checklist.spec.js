// In a connected portal the element keeps the marks, and a portal may share them with a team.
import { readFileSync } from 'node:fs';
import { blockStorage, button, codeField, downloaded, enterCode } from '../support/fixtures.js';
import { expect, fillStorage, rows, title } from '../support/fixtures.js';
import { element, events, launchOptions, openInTab } from '../support/portal.js';
import { set, statusOf, test, viewer } from '../support/portal.js';
import { serve } from '../support/servers.js';

test.use({ launchOptions });

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const onFinding = (id = 'v1') => element(`share="demo" finding="${id}"`);
const storedIn = (frame) => frame.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const statuses = (page, id = 'a') =>
  page.evaluate(
    (id) => Object.fromEntries(window[id].checklist.marks.map((it) => [it.id, it.status])),
    id,
  );

async function mark(scope, status, note) {
  await statusOf(scope, status).check();
  if (!note) return;
  await button(scope, 'Add a note').click();
  await scope.getByLabel('Note', { exact: true }).pressSequentially(note);
}

test('Q3: marks outlast the frame’s storage, stay the reader’s own, and hold no finding’s text', async ({
  page,
  portal,
}) => {
  await portal.show(page, onFinding());
  const frame = viewer(page);
  await mark(frame, 'Fixed', 'In release 4');
  await expect(frame.getByText('Kept by the portal')).toBeVisible();
  await expect
    .poll(async () => (await events(page, 'checklist')).at(-1))
    .toEqual({
      version: 3,
      share: 'demo',
      revisions: [],
      marks: [
        {
          ...{ id: 'v1', status: 'fixed', note: 'In release 4', writerId: expect.any(String) },
          ...{ at: expect.any(String), editedAt: expect.any(String) },
        },
      ],
    });
  expect(await storedIn(page)).toContain('In release 4');
  await expect.poll(() => storedIn(page.frames()[1])).not.toContain('In release');

  // As Safari does when it quits.
  await page.frames()[1].evaluate(() => localStorage.clear());
  await page.reload();
  await expect(statusOf(frame, 'Fixed')).toBeChecked();
  await expect(frame.getByLabel('Note', { exact: true })).toHaveValue('In release 4');
});

test('a frame whose storage is blocked loses nothing, and warns of nothing', async ({
  page,
  context,
  portal,
}) => {
  await blockStorage({
    addInitScript: (block) => context.addInitScript(`top === self || (${block})()`),
  });
  await portal.show(page, onFinding());
  await mark(viewer(page), 'Disputed', 'Not reachable');
  await expect(viewer(page).getByRole('alert')).toHaveCount(0);
  await expect.poll(() => storedIn(page)).toContain('Not reachable');
  await page.reload();
  await expect(viewer(page).getByLabel('Note', { exact: true })).toHaveValue('Not reachable');
});

test('while the portal’s storage is full the frame keeps them, and then hands them over', async ({
  page,
  portal,
}) => {
  await portal.show(page, onFinding());
  await fillStorage(page);
  await mark(viewer(page), 'Fixed');
  await expect(viewer(page).getByText('Kept in this browser only')).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(statusOf(viewer(page), 'Fixed')).toBeChecked();
  await expect.poll(() => storedIn(page)).toContain('fixed');
});

test('with nowhere to keep them, the reader is told', async ({ page, context, portal }) => {
  await blockStorage(context);
  await portal.show(page, onFinding());
  await mark(viewer(page), 'Fixed');
  await expect(viewer(page).getByRole('alert')).toContainText('blocked or full');
  await expect.poll(() => statuses(page)).toEqual({ v1: 'fixed' });
});

for (const version of [1, 2])
  test(`a frame’s own checklist of version ${version} moves to the portal whole`, async ({
    page,
    portal,
  }) => {
    const sample = read(`../samples/checklist-v${version}.json`);
    await portal.show(page, onFinding());
    await expect(title(viewer(page))).toBeVisible();
    await page.frames()[1].evaluate((it) => (localStorage['vulshare:checklist:demo'] = it), sample);
    await page.reload();
    const { marks } = JSON.parse(sample);
    await expect
      .poll(() => page.evaluate(() => window.a.checklist.marks))
      .toMatchObject(marks.sort((a, b) => (a.id < b.id ? -1 : 1)));
  });

test('what a portal has stored opens, and what it can’t read is left alone', async ({
  page,
  portal,
}) => {
  const key = `vulshare:portal-checklist:${portal.viewer}/:demo`;
  const store = (text) => page.evaluate(([key, it]) => (localStorage[key] = it), [key, text]);
  await portal.show(page, onFinding());
  await store(read('../samples/portal-checklist-v3.json'));
  await page.reload();
  await expect(statusOf(viewer(page), 'Fixed')).toBeChecked();
  await expect(viewer(page).getByText('Still open on staging')).toBeVisible();

  await store('{"version":9}');
  await page.reload();
  await mark(viewer(page), 'Confirmed');
  await page.reload();
  await expect(statusOf(viewer(page), 'Confirmed')).toBeChecked();
  expect(await page.evaluate((key) => localStorage[key], key)).toBe('{"version":9}');
  await expect(
    page.evaluate(() => (window.a.checklist = { version: 9, marks: [] })),
  ).rejects.toThrow('from a newer viewer');
});

test('marks show, and are announced, only once their report has opened', async ({
  page,
  portal,
  site,
}) => {
  const early = (note) =>
    `<script>a.checklist = { version: 3, share: 'protected', marks: [{ id: 'v1', status: 'disputed', note: '${note}', writerId: '${note}' }] }</script>`;
  await portal.show(page, element('share="protected" finding="v1"') + early('one'));
  await portal.show(page, element('share="protected" finding="v1"') + early('two'));
  await expect(codeField(viewer(page))).toBeVisible();
  site.reply('protected', { errCode: 'SHARE_EXPIRED' }, 403);
  await button(viewer(page), 'Try again').click();
  await expect(title(viewer(page))).toContainText('expired');
  await expect(viewer(page).getByText(/Disputed|mark/)).toHaveCount(0);
  expect(await events(page, 'checklist')).toEqual([]);

  site.restore('protected');
  await page.evaluate(() => (window.a.code = 'k7Qp'));
  await expect(statusOf(viewer(page), 'Disputed')).toBeChecked();
  await expect.poll(() => events(page, 'checklist')).toHaveLength(1);
});

test('an origin that is not listed gets no checklist, and gives none', async ({
  page,
  portal,
  site,
}) => {
  site.config = {};
  await portal.show(page, onFinding());
  await page.evaluate(
    (it) => (window.a.checklist = JSON.parse(it)),
    read('../samples/portal-checklist-v3.json'),
  );
  await expect(statusOf(viewer(page), 'To do')).toBeChecked();
  await mark(viewer(page), 'Confirmed', 'Mine alone');
  await page.reload();
  await expect(statusOf(viewer(page), 'Confirmed')).toBeChecked();
  expect(await page.evaluate(() => [window.messages, window.events])).toEqual([[], []]);
  expect(await storedIn(page)).not.toContain('Mine');
});

test('two elements and two tabs of a portal stay in step', async ({ page, context, portal }) => {
  const other = await context.newPage();
  const markup = onFinding() + element('share="demo" finding="v1"', 'b');
  for (const each of [page, other]) await portal.show(each, markup);
  await expect(title(viewer(other))).toBeVisible();
  await mark(viewer(page), 'Fixed');
  for (const frame of [viewer(page, 'b'), viewer(other), viewer(other, 'b')])
    await expect(statusOf(frame, 'Fixed')).toBeChecked();
  await mark(viewer(other, 'b'), 'To do');
  await expect(statusOf(viewer(page), 'To do')).toBeChecked();
});

test('on the viewer’s own site, a tab of the viewer has the same checklist, and can clear it', async ({
  page,
  context,
  nearPortal: portal,
}) => {
  await portal.show(page, onFinding());
  await mark(viewer(page), 'Fixed');
  await expect.poll(() => statuses(page)).toEqual({ v1: 'fixed' });
  await page.goto('about:blank');
  const tab = await context.newPage();
  await tab.goto(`${portal.viewer}/#/share/demo`);
  await button(tab, 'Clear the checklist').click();
  await button(tab, 'Delete every mark and note').click();
  await portal.show(page, onFinding());
  await expect.poll(() => statuses(page)).toEqual({});
});

for (const [how, markupFor] of Object.entries({
  'the element': onFinding.bind(null, 'v1'),
  'a plain iframe': ({ viewer }) =>
    `<div id="a"><iframe src="${viewer}/#/share/demo/vuls/v1" width="1100" height="650"></iframe></div>`,
}))
  test(`Q3: a tab from ${how} has the marks, sends changes back, and then offers to save`, async ({
    page,
    portal,
  }) => {
    await portal.show(page, markupFor(portal));
    const frame = viewer(page);
    await mark(frame, 'Fixed', 'From the frame');
    await frame.getByRole('navigation').getByRole('link').first().click();
    const tab = await openInTab(page);
    await expect(tab.getByText('14 of 15 findings open').first()).toBeVisible();
    await tab.reload();
    await tab.locator('[data-list] [data-finding=v1]').click();
    await expect(tab.getByLabel('Note', { exact: true })).toHaveValue('From the frame');
    await mark(tab, 'Confirmed');
    await expect(frame.getByText('15 of 15 findings open').first()).toBeVisible();

    await page.reload();
    await expect(statusOf(frame, 'Confirmed')).toBeChecked();
    await expect(tab.getByRole('alert')).toContainText('The page that opened this tab is gone');
    await mark(tab, 'Risk accepted');
    const asked = [];
    tab.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
    await tab.reload();
    expect(asked).toEqual(['beforeunload']);
    await expect(tab.getByLabel('Note', { exact: true })).toHaveValue('From the frame');
    const file = await downloaded(tab, () => button(tab, 'Save now').click());
    expect(JSON.parse(file.text).marks).toMatchObject([{ id: 'v1', status: 'accepted' }]);
    expect(await tab.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/demo|From the/);
  });

test('the manual’s lines give a team one checklist, where Undo and Clear hold', async ({
  browser,
  portal,
}) => {
  const [, lines] = /```js\n(async function syncChecklist.*?)```/s.exec(
    read('../../docs/embedding.md'),
  );
  const markup = `${element('share="demo"')}<script>const viewer = a;${lines}</script>`;
  const [ann, bo] = await Promise.all([browser.newPage(), browser.newPage()]);
  const sync = (page) => page.evaluate(() => window.syncChecklist({ detail: { share: 'demo' } }));
  const onServer = async () => (await (await fetch(`${portal.url}/checklists/demo`)).json())?.marks;
  await Promise.all(
    [ann, bo].map(async (page, at) => {
      await portal.show(page, markup);
      await set(page, { finding: `v${at + 1}` });
      await mark(viewer(page), at ? 'Disputed' : 'Fixed', at ? 'By design' : 'Shipped');
    }),
  );
  await expect.poll(onServer).toMatchObject([{ note: 'Shipped' }, { note: 'By design' }]);
  await sync(ann);
  await set(ann, { finding: 'v2' });
  await expect(viewer(ann).getByText('By design').first()).toBeVisible();

  await set(ann, { finding: null });
  await button(viewer(ann), 'Clear the checklist').click();
  await button(viewer(ann), 'Delete every mark and note').click();
  await expect.poll(onServer).toEqual([]);
  await bo.reload();
  await expect.poll(() => statuses(bo)).toEqual({});
  await button(viewer(ann), 'Undo').click();
  await expect.poll(onServer).toHaveLength(2);
  await sync(bo);
  await set(bo, { finding: 'v2' });
  await expect(viewer(bo).getByLabel('Note', { exact: true })).toHaveValue('By design');

  // The end of a note reaches the server though the portal moves on at once.
  await viewer(bo).getByLabel('Note', { exact: true }).press('End');
  await bo.keyboard.type(', and documented');
  await set(bo, { share: 'single' });
  await expect.poll(onServer).toMatchObject([{}, { note: 'By design, and documented' }]);
  await Promise.all([ann.close(), bo.close()]);
});

test('the sample portal shares its checklist, and signs out', async ({ page, browser }) => {
  const demo = await serve();
  const colleague = await browser.newPage();
  try {
    const address = `${/portal.*(http\S+)/i.exec(demo.output())[1]}?share=protected&finding=v1`;
    for (const each of [page, colleague]) {
      await each.goto(address);
      await enterCode(viewer(each, 'report'), 'k7Qp');
      if (each !== page) break;
      const stored = page.waitForResponse((it) => it.request().postData()?.includes('fixed'));
      await mark(viewer(page, 'report'), 'Fixed');
      await stored;
    }
    await expect(statusOf(viewer(colleague, 'report'), 'Fixed')).toBeChecked();
    await button(page, 'Sign out').click();
    await expect(codeField(viewer(page, 'report'))).toBeVisible();
    await expect(rows(viewer(page, 'report'))).toHaveCount(0);
  } finally {
    await colleague.close();
    await demo.stop();
  }
});
