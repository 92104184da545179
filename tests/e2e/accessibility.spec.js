import { readFileSync } from 'node:fs';
import { large } from '../../src/demo/generator/shares.ts';
import { violationsIn } from '../support/axe.js';
import {
  button,
  chooseFile,
  clipboard,
  downloaded,
  expect,
  fillStorage,
  planEntries,
  rows,
  section,
  sidewaysScroll,
  test,
  title,
} from '../support/fixtures.js';
import { answer, findingsOf } from '../support/site.js';
import { shortControls } from '../support/tap-targets.js';

const allRules = { rules: { 'target-size': { enabled: true } } };
const colourRules = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** A theme changes only colours, and a language changes everything but them. */
const passes = {
  en: { light: allRules, dark: colourRules },
  'zh-CN': { light: { rules: { ...allRules.rules, 'color-contrast': { enabled: false } } } },
};

async function check(page, state) {
  const rulesByTheme = passes[await page.locator('html').getAttribute('lang')];
  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 720 });
    // A phone starts with some sections shut, and what they hold must pass too.
    await page.evaluate(async () => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      for (const fold of document.querySelectorAll('h2 > [aria-expanded=false]')) fold.click();
    });
    for (const [colorScheme, rules] of Object.entries(rulesByTheme)) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      const violations = await violationsIn(page, rules);
      expect.soft(violations, `${state}, ${colorScheme}, at ${width} px`).toEqual([]);
    }
  }
  expect.soft(await sidewaysScroll(page), state).toBe(0);
  expect.soft(await shortControls(page), state).toEqual([]);
}

/** Each state: its address, and what shows that it has settled. Neither depends on the language. */
const states = {
  home: ['#/', 'textarea'],
  landing: ['#/share/demo', '.plan ol'],
  'a grouped search': ['#/share/demo?q=sql&group=file&severity=high', '.coverage button'],
  'a large share': ['#/share/large', '.rows:has([hidden=until-found])'],
  'groups and a category': [
    '#/share/large?group=owasp&category=SQL+Injection&status=todo',
    '[data-group] .tally',
  ],
  'a near expiry': ['#/share/expiring', '.landing > .notice'],
  'a finding with others of its fix': [
    `#/share/large/vuls/${large.chains[1].steps[0].vulId}`,
    '[data-section=same-fix] a',
  ],
  'a straight chain': ['#/share/demo/exploit-chains/c1', '[data-step]'],
  'no match': ['#/share/demo?q=zzz', '.coverage button'],
  'a long, partial list': ['#/share/long', '.rows > :not(.row)'],
  'one finding': ['#/share/single', '[data-section=proof]'],
  'one chain': ['#/share/chain', '[data-step][data-rank=critical]'],
  'a chain with labels': [`#/share/large/exploit-chains/${large.chains[2].vulId}`, '[data-step]'],
  'a chain with no verdict': [
    `#/share/large/exploit-chains/${large.chains[4].vulId}`,
    '[data-step]',
  ],
  'a finding': ['#/share/demo/vuls/v1', '[data-section=cvss] dl'],
  'a comparison of responses': ['#/share/demo/vuls/v5', '[data-section=proof]'],
  'a score that differs': ['#/share/demo/vuls/v9', '[data-section=cvss] .notice'],
  withheld: ['#/share/demo/vuls/v15', 'header .notice'],
  'a failed detail': ['#/share/demo/vuls/v2', '[role=alert]'],
  'a chain': ['#/share/demo/exploit-chains/c2?step=2', '[data-step]'],
  loading: ['#/share/slow', '.loading'],
  empty: ['#/share/empty', 'details'],
  unlisted: ['#/share/unlisted', 'details'],
  prompt: ['#/share/protected', '#code'],
  'wrong code': ['#/share/protected?code=nope', '[role=alert]'],
  expired: ['#/share/expired', '[role=alert]'],
  'not found': ['#/share/nothing', '[role=alert]'],
  unreadable: ['#/share/odd', '[role=alert]'],
  'rate-limited': ['#/share/busy', '[role=alert]'],
  'no such page': ['#/nowhere', 'h1'],
};

for (const locale of ['en-GB', 'zh-CN'])
  test.describe(`axe, 320 px and 44 px controls, ${locale}`, () => {
    test.use({ locale });
    test.slow();

    test('every page and state', async ({ page, open, site }) => {
      site.reply('long', {
        total: 900,
        vuls: findingsOf(300, (number) => ({ severity: ['info', 'P9'][number % 2] })),
      });
      site.config = { notice: 'Confidential' };
      site.share('expiring', findingsOf(3), {
        record: { expiresAt: new Date(Date.now() + 7_200_000).toISOString() },
      });
      site.reply('slow', () => undefined);
      site.reply('odd', { surprise: [1] });
      site.reply('unlisted', { title: 'T', stuff: { odd: 1 } });
      site.reply('busy', (response) => answer(response, 429, {}, { 'Retry-After': '600' }));
      site.reply('demo/vuls/v2', {}, 500);
      for (const [state, [hash, settled]] of Object.entries(states)) {
        await page.setViewportSize({ width: 1280, height: 720 });
        await open(hash);
        await page.locator(settled).first().waitFor();
        await check(page, state);
      }
      site.config = '{ "baseURL": "" }';
      await open('#/');
      await title(page).waitFor();
      await check(page, 'a broken config');
    });

    test('what opens on demand', async ({ page, context, open, site }) => {
      site.config = { brand: { name: 'A long name for a security portal', accent: '#ffd400' } };
      site.reply('demo/vuls/v2', {}, 500);
      await open('#/share/demo/vuls/v1');
      await page.getByRole('radio').nth(1).check();
      await page.locator('.side .cluster button').first().click();
      await page.keyboard.type('A note');
      await page.locator('.side [aria-expanded]').click();
      await expect(page.locator('.side textarea')).toHaveCount(2);
      // The raw record is a fold within the fold at the foot.
      await page.locator('summary').last().click();
      await page.locator('article details details > summary').last().click();
      await page.locator('.site-header button').last().click();
      await page.getByRole('alert').waitFor();
      await check(page, 'a note, the reply, the raw record and a sign-in problem');
      await page.locator('.opener button').click();
      await check(page, 'the shortcuts');

      // The next write would drop the record of an old one, and so make room for itself.
      const sample = JSON.parse(readFileSync('tests/samples/checklist-v3.json', 'utf8'));
      const marks = JSON.stringify({ ...sample, writes: {} });
      await page.evaluate((text) => localStorage.setItem('vulshare:checklist:demo', text), marks);
      await open('#/share/demo/vuls/v3');
      await fillStorage(page);
      await page.getByRole('radio').last().check();
      await page.getByRole('alert').waitFor();
      await check(page, 'a colleague’s mark, and full storage');
      // The marks that storage refused stay with the tab.
      await page.evaluate(() => localStorage.clear());

      await open('#/share/demo/exploit-chains/c2');
      await page.getByRole('checkbox').nth(1).check();
      await page.locator('[data-step][data-cut=true]').waitFor();
      await check(page, 'a fix supposed');

      await open('#/share/demo?severity=critical');
      await page.locator('.head button').first().click();
      const snapshot = await downloaded(page, () =>
        page.getByRole('button', { name: /JSON/ }).click(),
      );
      await page.locator('.outcome .notice').waitFor();
      await check(page, 'an incomplete export and the checklist');

      await open('#/share/demo');
      await page.locator('[data-tick]').first().check();
      await page.locator('[data-selection] [role=group] button').nth(2).click();
      await page.locator('[data-selection] [aria-expanded]').first().click();
      await check(page, 'a selection, its note and an undo');

      await page.locator('.actions:has([type=file]) [aria-expanded]').last().click();
      const saved = await downloaded(page, () => page.locator('.save button').click());
      const theirs = saved.text.replaceAll('"writerId":"', '$&other');
      await chooseFile(page, theirs.replaceAll('"fixed"', '"accepted"'));
      await page.getByRole('radiogroup', { name: 'v1' }).waitFor();
      await check(page, 'a checklist saved, and a conflict');

      await open('#/share/demo/compare');
      await page.locator('textarea').waitFor();
      await check(page, 'the choice of what to retest against');
      const { findings } = site.shares[0];
      Object.assign(findings[0], { severity: 'low', description: 'Changed\nentirely' });
      findings.splice(3, 1, ...findingsOf(1));
      await chooseFile(page, snapshot.text);
      await section(page, 'gone').getByRole('button').click();
      await section(page, 'claimed').locator('summary').click();
      await section(page, 'fix').waitFor();
      await check(page, 'a retest');

      await open('#/');
      await chooseFile(page, snapshot.text.replace('Lantern Shop security', 'Altered'));
      await page.getByRole('alert').waitFor();
      await check(page, 'an altered saved copy');

      await open('#/share/demo');
      await page.locator('.load-status .notice').waitFor();
      await check(page, 'a detail that failed');

      site.config.autoLoad = 0;
      await open('#/share/demo');
      await planEntries(page).first().waitFor();
      await site.quiet();
      await context.setOffline(true);
      await page.locator('[data-finding=v3]').click();
      await page.getByRole('alert').waitFor();
      await check(page, 'offline');
    });
  });

const tabbing =
  ({ keyboard }) =>
  async (target, key = 'Tab') => {
    await target.waitFor();
    for (let press = 0; press < 80; press++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press(key);
    }
    throw new Error(`Tab never reached ${target}`);
  };

for (const language of ['en', 'zh-CN'])
  test(`the plan, the table, a fix and a what-if by keyboard alone, in ${language}`, async ({
    page,
    open,
  }) => {
    const { keyboard } = page;
    const tabTo = tabbing(page);
    await open(`#/share/large?lang=${language}`);
    await page.locator('[hidden=until-found]').first().waitFor({ state: 'attached' });
    await tabTo(page.locator('.plan .rest button'));
    await keyboard.press('Enter');
    await expect(planEntries(page).nth(3).getByRole('link')).toBeFocused();
    await tabTo(page.getByRole('table').getByRole('button').first());
    await keyboard.press('Space');
    await expect(rows(page)).toHaveCount(5);
    await tabTo(page.locator('[data-group]'));
    await keyboard.press('Enter');
    await keyboard.press('j');
    await expect(rows(page).first()).toBeFocused();
    await keyboard.press('Enter');
    await tabTo(page.getByRole('radio').first());
    await keyboard.press('ArrowRight');
    await expect(page.getByRole('radio').nth(1)).toBeChecked();
    const sibling = section(page, 'same-fix').getByRole('link').first();
    const address = await sibling.getAttribute('href');
    await tabTo(sibling);
    await keyboard.press('Enter');
    await expect.poll(() => page.url()).toContain(address);

    await open(`#/share/chain?lang=${language}`);
    await tabTo(page.getByRole('checkbox').first());
    await keyboard.press('Space');
    await expect(page.locator('[data-step][data-cut=true]')).not.toHaveCount(0);
  });

test('a recipient’s whole job, by keyboard alone @whole-browser', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { keyboard } = page;
  const tabTo = tabbing(page);

  await open('#/');
  await tabTo(page.getByRole('textbox'));
  await keyboard.type('protected\n');
  await expect(page.getByLabel('Extraction code')).toBeFocused();
  await keyboard.type('k7Qp\n');
  await expect(title(page)).toBeFocused();
  await tabTo(button(page, 'Critical 2'));
  await keyboard.press('Space');
  await button(page, 'Keyboard shortcuts').waitFor();
  await keyboard.press('/');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await keyboard.type('sql');
  await expect(page).toHaveURL(/q=sql/);
  await tabTo(page.locator('[data-finding=v1]'));
  await keyboard.press('Enter');
  await expect(title(page)).toHaveText('SQL Injection');
  await expect(title(page)).toBeFocused();

  await tabTo(page.getByRole('radio', { name: 'To do' }));
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await tabTo(button(page, 'Copy Script'));
  await keyboard.press('Enter');
  await expect.poll(() => clipboard(page)).toContain('import requests');
  await tabTo(section(page, 'chains').getByRole('link'));
  await keyboard.press('Enter');
  await expect(page.getByText(/If every step is needed, .* already breaks/)).toBeVisible();

  await tabTo(page.getByRole('link', { name: 'Lantern Shop checkout review' }), 'Shift+Tab');
  await keyboard.press('Enter');
  await expect(page.getByText('7 of 8 findings open')).toBeVisible();
  await tabTo(button(page, 'Export'));
  await keyboard.press('Enter');
  await tabTo(button(page, 'CSV'));
  expect((await downloaded(page, () => keyboard.press('Enter'))).text).toContain('Fixed');
  await keyboard.press('Escape');
  await expect(button(page, 'Export')).toBeFocused();
  await tabTo(button(page, 'Lock'));
  await keyboard.press('Enter');
  await expect(page.getByLabel('Extraction code')).toBeFocused();
});

test('forced colours keep the severity shapes, and nothing moves by itself', async ({
  page,
  open,
}) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await open('#/share/demo');
  const shapes = await page
    .locator('#app .chip .severity')
    .evaluateAll((all) =>
      all
        .map((badge) => getComputedStyle(badge, '::before'))
        .map(({ clipPath, backgroundColor }) => ({ clipPath, backgroundColor })),
    );
  expect(new Set(shapes.map(({ clipPath }) => clipPath)).size).toBe(4);
  expect(shapes.map(({ backgroundColor }) => backgroundColor)).not.toContain('rgb(255, 255, 255)');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('at 400% zoom nothing covers the page', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 180 });
  for (const hash of ['#/share/demo', '#/share/demo/vuls/v1', '#/share/demo/exploit-chains/c2']) {
    await open(hash);
    await button(page, 'Keyboard shortcuts').waitFor();
    const pinned = await page
      .locator('#app *:visible')
      .evaluateAll(
        (all) =>
          all.filter((element) => /fixed|sticky/.test(getComputedStyle(element).position)).length,
      );
    expect(pinned).toBe(0);
    expect(await sidewaysScroll(page)).toBe(0);
  }
});
