// The frame is as tall as its content, and still shows things where the reader is looking.
import { button, expect, planIsWhole, section, title } from '../support/fixtures.js';
import {
  clickAsSeen,
  element,
  launchOptions,
  layouts,
  restingBox,
  statusOf,
  test,
  viewer,
  wheelTo,
} from '../support/portal.js';
import { findingsOf } from '../support/site.js';

test.use({ launchOptions });

const height = 740;

test('the browser keeps the two sites apart', async ({ page, portal, context }) => {
  await portal.show(page, element('share="demo"'));
  await expect(title(viewer(page))).toBeVisible();
  // Only a frame in another process has a session of its own.
  await context.newCDPSession(page.frames()[1]);
  await page.frames()[1].evaluate(() => localStorage.setItem('from', 'frame'));
  await page.goto(portal.viewer);
  expect(await page.evaluate(() => localStorage.getItem('from'))).toBeNull();
});

for (const [name, layout] of Object.entries(layouts))
  for (const width of [360, 1280])
    test.describe(`${name}, at ${width} px`, () => {
      test.use({ viewport: { width, height } });

      const isInView = async (page, target) => {
        await expect(target).toBeVisible();
        await expect(async () => {
          const box = await restingBox(page, target);
          expect(box.y).toBeGreaterThanOrEqual(layout.top - 1);
          expect(box.y + box.height).toBeLessThanOrEqual(height - layout.bottom + 1);
        }).toPass({ timeout: 15_000 });
      };

      test('Q1, Q5: nothing moves, and what appears is in view', async ({ page, portal, site }) => {
        site.share(
          's',
          findingsOf(45, (number) => ({ sink: { file: `src/File${number}.java` } })),
        );
        await portal.show(page, layout.markup(element('share="s"')));
        const frame = viewer(page);
        await expect.poll(() => site.calls).toHaveLength(46);
        await expect(frame.getByText('Loading details')).toBeHidden();
        const link = (id) => frame.locator(`[data-list] [data-finding=${id}]`);
        const tick = (id) => frame.locator(`.row:has([data-finding=${id}]) [data-tick]`);
        const { y } = await wheelTo(page, tick('f20'), layout.top + 60);
        const next = await tick('f21').boundingBox();
        const hasNotMoved = async () =>
          expect((await restingBox(page, tick('f20'))).y).toBeCloseTo(y, -0.5);

        expect(y).toBeCloseTo(layout.top + 60, -0.5);
        await clickAsSeen(page, tick('f20'));
        const bar = frame.locator('[data-selection]');
        await isInView(page, bar);
        await page.mouse.click(next.x + 8, next.y + 8);
        await expect(bar).toContainText('2 selected');
        await hasNotMoved();
        await clickAsSeen(page, button(bar, 'Fixed'));
        await expect(frame.getByText('43 of 45 findings open').first()).toBeAttached();
        await hasNotMoved();
        expect(await page.evaluate(() => window.a.checklist.marks)).toMatchObject([
          { id: 'f20', status: 'fixed' },
          { id: 'f21', status: 'fixed' },
        ]);
        await clickAsSeen(page, bar.getByRole('button', { name: /^Clear/ }));
        await expect(bar).toBeHidden();
        await isInView(page, button(frame, 'Undo'));
        await hasNotMoved();

        await page.keyboard.press('?');
        await isInView(page, frame.getByRole('dialog'));
        await page.keyboard.press('Escape');
        await hasNotMoved();

        await clickAsSeen(page, link('f20'));
        await expect(title(frame)).toHaveText('Weakness 20');
        await isInView(page, title(frame));
        await wheelTo(page, section(frame, 'proof'), layout.top + 20);
        await isInView(page, statusOf(frame, 'Disputed'));

        await page.evaluate(() => history.back());
        await expect(link('f20')).toBeFocused();
        await expect(hasNotMoved).toPass({ timeout: 15_000 });
        for (let steps = 0; steps < 4; steps++) await page.keyboard.press('k');
        await isInView(page, frame.locator(':focus'));
      });

      test('a chain’s outcome, and a section that the outline names, are in view', async ({
        page,
        portal,
      }) => {
        await portal.show(page, layout.markup(element('share="demo" chain="c2"')));
        const frame = viewer(page);
        const box = section(frame, 'fix-first').getByRole('checkbox').first();
        await wheelTo(page, box, height / 2);
        await clickAsSeen(page, box);
        await isInView(page, frame.getByText('no route reaches the impact'));
        if (width < 1280) return;
        await page.evaluate(() => window.a.setAttribute('finding', 'v1'));
        await isInView(page, title(frame));
        await frame.getByRole('navigation').getByRole('button', { name: /fix/i }).click();
        await isInView(page, section(frame, 'fix').getByRole('heading', { level: 2 }));
      });
    });

test('Q2: no click is lost while the page grows and shrinks', async ({ page, portal }) => {
  await portal.show(page, element('share="large"'));
  const frame = viewer(page);
  await planIsWhole(frame);
  await frame.locator('html').evaluate(() => {
    window.seen = { click: 0, resize: 0 };
    for (const type of ['click', 'resize']) addEventListener(type, () => window.seen[type]++, true);
  });
  const { x, y } = await button(frame, 'Export').boundingBox();
  for (let clicks = 0; clicks < 150; clicks++) {
    await page.mouse.click(x + 10, y + 10);
    await page.waitForTimeout((clicks % 5) * 10);
  }
  const heights = await page.evaluate(() => window.messages.filter(({ height }) => height));
  expect(heights.length).toBeGreaterThan(20);
  expect(await frame.locator('html').evaluate(() => window.seen)).toEqual({
    click: 150,
    resize: 0,
  });
});

test('a page that is taller than the frame’s spare height shows to its end', async ({
  page,
  portal,
  site,
}) => {
  await page.setViewportSize({ width: 360, height });
  site.share('s', findingsOf(2));
  await portal.show(page, element('share="s"'));
  await expect(title(viewer(page))).toBeVisible();
  await viewer(page)
    .locator('main')
    .evaluate((main) => (main.style.paddingTop = '40000px'));
  await wheelTo(page, title(viewer(page)), 100);
  await expect(title(viewer(page))).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(42_000);
});

test('a portal that only applies heights to a plain iframe has the bar in view too', async ({
  page,
  portal,
  site,
}) => {
  site.share('s', findingsOf(45));
  const script = `addEventListener('message', ({ data, source }) => {
    if (data.type === 'hello') source.postMessage({ vulshare: 1, type: 'connect', sized: true }, '*');
    if (data.type === 'height') f.style.height = data.height + 'px';
  })`;
  await portal.show(
    page,
    `<script>${script}</script><div id="a"><iframe id="f" name="vulshare-portal:${portal.origin}" src="${portal.viewer}/#/share/s" width="1100"></iframe></div>`,
  );
  await expect.poll(() => site.calls).toHaveLength(46);
  await expect(viewer(page).getByText('Loading details')).toBeHidden();
  const tick = viewer(page).locator('[data-tick]').nth(10);
  const { y } = await wheelTo(page, tick, 100);
  await clickAsSeen(page, tick);
  await expect(button(viewer(page), 'Fixed')).toBeInViewport();
  expect((await restingBox(page, tick)).y).toBe(y);
  expect(await page.evaluate(() => window.messages.map(({ type }) => type))).not.toContain(
    'checklist',
  );
});

test('the frame’s spare height takes no paper when the portal is printed', async ({
  page,
  portal,
}) => {
  await portal.show(page, element('share="demo" view="summary"'));
  await expect(viewer(page).getByRole('link')).toBeVisible();
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('a colleague’s notes move nothing under the pointer, and a reply opens in view', async ({
  page,
  portal,
  site,
}) => {
  site.share('s', findingsOf(45));
  await portal.show(page, element('share="s"'));
  const frame = viewer(page);
  await expect.poll(() => site.calls).toHaveLength(46);
  await expect(frame.getByText('Loading details')).toBeHidden();
  const link = frame.locator('[data-list] [data-finding=f20]');
  const { x, y } = await wheelTo(page, link, 400);
  await page.mouse.move(x + 5, y + 5, { steps: 3 });
  const marks = ['f18', 'f19'].map((id) => ({ id, status: 'confirmed', note: 'Seen on staging' }));
  await page.evaluate((marks) => (window.a.checklist = { version: 3, marks }), marks);
  await expect(frame.getByText('Seen on staging')).toHaveCount(2);
  expect((await restingBox(page, link)).y).toBeCloseTo(y, -0.5);

  await page.setViewportSize({ width: 360, height });
  await wheelTo(page, button(frame, 'Reply'), height - 60);
  await clickAsSeen(page, button(frame, 'Reply'));
  await expect(button(frame, 'Copy reply')).toBeInViewport();
});

for (const scaling of ['zoom:.8', 'transform:scale(.8);transform-origin:0 0'])
  test(`in a pane with ${scaling}, the bar is at the pane’s foot`, async ({
    page,
    portal,
    site,
  }) => {
    site.share('s', findingsOf(45));
    const pane = `<div id="pane" style="${scaling};height:700px;overflow:auto">${element('share="s"')}</div>`;
    await portal.show(page, pane);
    // Playwright's own coordinates leave out a frame's scale, so this goes by the frame's and the pane's pixels.
    await viewer(page).locator('[data-tick]').first().dispatchEvent('click');
    await expect
      .poll(() =>
        page.evaluate(() => {
          window.pane.scrollTop = 1000;
          return window.pane.scrollTop;
        }),
      )
      .toBe(1000);
    const gap = async () =>
      (await page.evaluate(() => window.pane.scrollTop + 700)) -
      (await viewer(page)
        .locator('[data-selection]')
        .evaluate((bar) => bar.getBoundingClientRect().bottom));
    await expect.poll(gap).toBeCloseTo(4, -0.6);
  });
