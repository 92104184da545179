// What makes the viewer a part of a portal: the tile, the portal's colours and its links.
import { large } from '../../src/demo/generator/shares.ts';
import { violationsIn } from '../support/axe.js';
import { button, expect, exported, rows, section, title } from '../support/fixtures.js';
import {
  element,
  events,
  height,
  launchOptions,
  set,
  test,
  viewer,
  warningsOf,
} from '../support/portal.js';
import { findingsOf } from '../support/site.js';

test.use({ launchOptions });

const body = (page) => viewer(page).locator('body');

test.describe('the tile', () => {
  const tile = (share, more = '') => element(`view="summary" share="${share}" ${more}`);
  const text = (page) => viewer(page).locator('main');

  test('gives the name, counts, expiry and worst finding for one request', async ({
    page,
    portal,
    site,
  }) => {
    await portal.show(page, tile('large', `finding="${large.findings[0].vulId}"`));
    await expect(title(viewer(page))).toHaveText('heron-freight');
    await expect(text(page)).toContainText(/Expires\s*31 December 2036/);
    await expect(text(page)).toContainText(
      /120 findings\s*Critical\s+10\s*High\s+48\s*Medium\s+50\s*Low\s+12/,
    );
    await expect(text(page)).toContainText(/Worst finding:\s+Critical/);
    await expect.poll(() => events(page, 'ready')).toMatchObject([{ total: 120, partial: false }]);
    expect(await violationsIn(page.frames()[1])).toEqual([]);
    await site.quiet();
    expect(site.calls.map(({ path }) => path)).toEqual(['large']);
    expect(await height(page)).toBeLessThan(250);

    await set(page, { share: 'demo', finding: null });
    await expect(text(page)).toContainText('15 findings');
    await body(page).evaluate(() => location.reload());
    await expect.poll(() => site.callsTo('demo')).toHaveLength(2);
    await expect(text(page)).toContainText('Worst finding');
    await set(page, { view: null });
    await expect(rows(viewer(page))).toHaveCount(15);
  });

  const row = (vulId, severity, more) => ({ vulId, severity, category: `About ${vulId}`, ...more });
  const replies = {
    'a part of the list': [
      { total: 900, vuls: [row('a', 'low')] },
      /Showing 1 of 900.*partial.*Worst finding known/s,
    ],
    'bare ids': [{ vulIds: ['a', 'b'] }, /counts are partial: 2 findings not read yet\.\s*Open/],
    'no list': [{ title: 'T', stuff: { odd: 1 } }, /There may still be findings/],
    'an unranked severity': [
      { vuls: [row('a', 'P9'), row('b', 'low')] },
      /Worst finding known:\s+Low\s+About b/,
    ],
    'a closed finding': [
      { vuls: [row('a', 'critical', { status: 'fixed' }), row('b', 'low')] },
      /Fixed 1.*Worst finding:\s+Low\s+About b/s,
    ],
    'a date in the past': [
      { expiresAt: '2020-01-01T00:00:00Z', vuls: [row('a', 'low')] },
      /2020.*That time has passed/s,
    ],
    nothing: [{ title: 'T', vuls: [] }, /No findings in this report/],
  };
  test('says no more than it knows', async ({ page, portal, site }) => {
    await portal.show(page, tile(''));
    for (const [name, [reply, said]] of Object.entries(replies)) {
      site.reply(encodeURIComponent(name), reply);
      await set(page, { share: name });
      await expect(text(page), name).toContainText(said);
    }
    expect(site.calls).toHaveLength(Object.keys(replies).length);
  });

  test('stays small with very long names', async ({ page, portal, site }) => {
    const long = 'A long name. '.repeat(100);
    site.reply('s', { title: long, vuls: [row('a', 'low', { category: long })] });
    await page.setViewportSize({ width: 360, height: 640 });
    await portal.show(page, tile('s'));
    await expect(text(page)).toContainText('Worst finding');
    expect((await text(page).boundingBox()).height).toBeLessThan(320);
  });

  test('names a failure, and can try again', async ({ page, portal, site }) => {
    site.reply('demo', {}, 500);
    await portal.show(page, tile('demo'));
    await expect(title(viewer(page))).toHaveText('The service had a problem');
    site.restore('demo');
    await button(viewer(page), 'Try again').click();
    await expect(text(page)).toContainText('15 findings');
  });

  test('takes a code, and opens the full report in a tab that has it', async ({
    page,
    context,
    portal,
  }) => {
    await portal.show(page, tile('protected'));
    await expect(title(viewer(page))).toHaveText('This report is protected');
    await page.evaluate(() => (window.a.code = 'k7Qp'));
    await expect(text(page)).toContainText('8 findings');
    const opening = context.waitForEvent('page');
    await viewer(page).getByRole('link', { name: 'Open the full report' }).click();
    const tab = await opening;
    await expect(rows(tab)).toHaveCount(8);
    expect(tab.url()).toBe(`${portal.viewer}/#/share/protected`);
    await page.evaluate(() => window.a.lock());
    await expect(title(viewer(page))).toHaveText('This report is protected');
  });
});

test.describe('the portal’s look', () => {
  const styled = (style, more = '') => `<style>${style}</style>${element(`share="demo" ${more}`)}`;

  test('follows the three properties, however they change', async ({ page, portal, site }) => {
    site.config.brand = { accent: '#7a1fa2' };
    await portal.show(
      page,
      styled(`:root { --paper: ivory }
        #a { --vulshare-accent: hsl(120 100% 20%); --vulshare-background: var(--paper); --vulshare-font: Georgia, serif }
        .night { --paper: oklch(0.2 0 0) } .night #a { --vulshare-accent: initial }
        .mono #a { --vulshare-font: monospace }`),
    );
    const link = viewer(page).locator('.plan a').first();
    await expect(body(page)).toHaveCSS('background-color', 'rgb(255, 255, 240)');
    await expect(body(page)).toHaveCSS('font-family', /^Georgia, serif/);
    await expect(link).toHaveCSS('color', 'rgb(0, 102, 0)');
    await expect(page.locator('iframe')).toHaveCSS('opacity', '1');

    await page.evaluate(() => (document.documentElement.className = 'night'));
    await expect(body(page)).toHaveCSS('background-color', 'rgb(22, 22, 22)');
    await expect(viewer(page).locator('html')).toHaveAttribute('data-theme', 'dark');
    await page.evaluate(() => (document.documentElement.className = 'night mono'));
    await expect(body(page)).toHaveCSS('font-family', /^monospace/);
    await page.evaluate(() => {
      document.body.style.background = '#fafafa';
      window.a.style.setProperty('--vulshare-background', 'transparent');
    });
    await expect(body(page)).toHaveCSS('background-color', 'rgb(250, 250, 250)');
    await expect(link).toHaveCSS('color', 'rgb(122, 31, 162)');

    await set(page, { style: '--vulshare-background: #0003' });
    await expect(body(page)).toHaveCSS('background-color', 'rgb(200, 200, 200)');
    await page.evaluate(() => {
      document.body.style.cssText = '';
      document.documentElement.style.colorScheme = 'dark';
      window.a.style.setProperty('--vulshare-background', 'transparent');
    });
    await expect(body(page)).toHaveCSS('background-color', 'rgb(18, 18, 18)');

    await set(page, { style: '--vulshare-background: navy' });
    await expect(body(page)).toHaveCSS('background-color', 'rgb(0, 0, 128)');
    await page.emulateMedia({ media: 'print' });
    await expect(body(page)).toHaveCSS('color', 'rgb(27, 34, 48)');
  });

  test('keeps text readable on awkward colours, whatever the theme', async ({ page, portal }) => {
    await portal.show(page, element('share="demo" theme="dark"'));
    for (const [accent, background] of [
      ['yellow', 'rgb(255, 255, 255)'],
      ['#777', 'rgb(119, 119, 119)'],
      ['red', 'rgb(0, 0, 255)'],
    ])
      for (const [finding, settled] of [
        [null, '.plan ol'],
        ['v1', '[data-section=fix]'],
      ]) {
        const style = `--vulshare-accent: ${accent}; --vulshare-background: ${background}`;
        await set(page, { style, finding });
        await expect(body(page)).toHaveCSS('background-color', background);
        await viewer(page).locator(settled).first().waitFor();
        expect(
          await violationsIn(page.frames()[1], { runOnly: ['color-contrast'] }),
          style,
        ).toEqual([]);
      }
  });

  test('ignores a value of the wrong kind, and says which', async ({ page, portal, site }) => {
    const warnings = warningsOf(page);
    await portal.show(
      page,
      styled(
        `#a { --vulshare-accent: bleu; --vulshare-background: url(${site.url}/x.png); --vulshare-font: 12px }`,
      ),
    );
    await expect(rows(viewer(page))).toHaveCount(15);
    await expect(body(page)).toHaveCSS('background-color', 'rgb(246, 247, 249)');
    expect(
      warnings.map((warning) => /--vulshare-(\w+) is ignored/.exec(warning)[1]).sort(),
    ).toEqual(['accent', 'background', 'font']);
    expect(site.fetched).not.toContain('/x.png');
  });
});

test.describe('link-template', () => {
  async function copied(page, name) {
    await button(viewer(page), name).click();
    await viewer(page)
      .getByRole('button', { name: /^Copied/ })
      .first()
      .waitFor();
    await page.locator('textarea').fill('');
    await page.locator('textarea').press('ControlOrMeta+v');
    return page.locator('textarea').inputValue();
  }

  test('gives Copy link and tickets the portal’s address, in a new tab too', async ({
    page,
    context,
    portal,
  }) => {
    const template = 'link-template="/r/{share}?f={finding}&c={chain}"';
    await portal.show(
      page,
      `<textarea></textarea>${element(`share="demo" finding="v1" ${template}`)}`,
    );
    const frame = viewer(page);
    await button(frame, 'Use this finding').click();
    expect(await copied(page, 'Copy link')).toBe(`${portal.origin}/r/demo?f=v1`);
    await set(page, { finding: null, chain: 'c1' });
    await section(frame, 'steps').waitFor();
    expect(await copied(page, 'Copy link')).toBe(`${portal.origin}/r/demo?c=c1`);

    await set(page, { chain: null, 'link-template': '#/{share}/{finding}' });
    expect((await exported(page, 'Tracker CSV', frame)).text).toContain(
      `${portal.origin}/#/demo/v1`,
    );
    const opening = context.waitForEvent('page');
    await button(frame, 'Open in a new tab').click();
    expect((await exported(await opening, 'Tracker CSV')).text).toContain(
      `${portal.origin}/#/demo/v1`,
    );
  });

  for (const [template, cause] of [
    ['javascript:alert({share})', 'is not an http or https address'],
    ['/r/{vul}', 'holds {vul}'],
  ])
    test(`${template} is ignored, with its cause`, async ({ page, portal, site }) => {
      site.share('s', findingsOf(1));
      const warnings = warningsOf(page);
      await portal.show(page, element(`view="summary" share="s" link-template="${template}"`));
      await expect(viewer(page).getByRole('link')).toHaveAttribute(
        'href',
        `${portal.viewer}/#/share/s`,
      );
      expect(warnings).toEqual([expect.stringContaining(cause)]);
    });
});
