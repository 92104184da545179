import { parse } from 'csv-parse/sync';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { idOf, scanOf } from '../../src/demo/generator/scan.ts';
import { fixedFlaws } from '../../src/demo/generator/shares.ts';
import {
  button,
  clipboard,
  downloaded,
  expect,
  planIsWhole,
  section,
  test,
  title,
  watchFaults,
} from '../support/fixtures.js';
import { markRow, mergeCard, retestHeadline, storedMarks } from '../support/handing-on.js';
import {
  goHome,
  headline,
  keepCopy,
  listed,
  onThisDevice,
  storageOf,
} from '../support/my-reports.js';
import { print, printedText } from '../support/printing.js';
import { quarters, regression, truthOf } from '../support/quarters.js';

const day = 864e5;
const isCritical = ({ severity }) => /critical/i.test(severity);

function progressOf(all, closed) {
  const open = all.filter((flaw) => !closed.includes(flaw));
  const [left, critical] = [open, all].map((flaws) => flaws.filter(isCritical).length);
  return `${left} of ${critical} Critical open, ${open.length} of ${all.length} in all`;
}

const outcomesOf = ({ back, present, gone, added, unclear }) =>
  `${back ? `${back} came back, ` : ''}${present} still present, ${gone} no longer reported, ${added} new, ${unclear} can’t tell`;

test('a reader lives through three quarters @whole-browser', async ({
  playwright,
  launchOptions,
  browser,
  site,
}) => {
  test.slow();
  const [first, second, third] = quarters;
  const shares = quarters.map(({ share }) => ({ ...share }));
  site.shares.push(...shares);
  const profile = await mkdtemp(join(tmpdir(), 'vulshare-'));
  const permissions = ['clipboard-read', 'clipboard-write'];

  /** Starts the reader's browser at a time, and closes it afterwards. */
  async function sitting(time, work) {
    const options = { ...launchOptions, locale: 'en-GB', timezoneId: 'UTC', permissions };
    const context = await playwright.chromium.launchPersistentContext(profile, options);
    try {
      const faults = await watchFaults(context);
      await context.clock.setSystemTime(time);
      await work(await context.newPage());
      expect(faults).toEqual([]);
    } finally {
      await context.close();
    }
  }

  const retestWithKept = async (page, count) => {
    await page.getByRole('link', { name: 'Compare with an earlier report' }).click();
    await button(page, `Compare with ${count}`).click();
  };
  const theirs = first.flaws.filter(({ sink }) => sink.file.endsWith('CallbackClient.java'));

  try {
    await sitting(first.madeAt + day, async (page) => {
      await page.goto(site.link('#/share/quarter-1'));
      await planIsWhole(page);
      await markRow(page, 'DocumentRenderer.java', 'Fixed', 'Renders in a sandbox now');
      await expect(headline(page)).toHaveText(progressOf(first.flaws, fixedFlaws));
      await keepCopy(page);
    });

    const elsewhere = await browser.newContext({ permissions });
    await elsewhere.clock.setSystemTime(first.madeAt + 20 * day);
    const colleague = await elsewhere.newPage();
    await colleague.goto(site.link('#/share/quarter-1'));
    await planIsWhole(colleague);
    await markRow(colleague, 'CallbackClient.java', 'Risk accepted', 'Internal hosts only');
    await button(colleague, 'Copy progress link').click();
    await expect(button(colleague, 'Copied')).toBeVisible();
    const link = await clipboard(colleague);
    await elsewhere.close();
    const pooled = progressOf(first.flaws, [...fixedFlaws, ...theirs]);

    await sitting(first.madeAt + 27 * day, async (page) => {
      await page.goto(site.link('#/'));
      const row = listed(page, 'Report of 17 August 2026');
      await expect(row).toContainText(progressOf(first.flaws, fixedFlaws));
      await expect(row).toContainText('Expires in 3 days');
      await row.getByRole('link').first().click();
      await planIsWhole(page);
      await expect(page.locator('[data-list] .row').first()).not.toContainText('Fixed');
      await expect(page.locator('[data-list] .row').last()).toContainText('Fixed');

      await page.goto('about:blank');
      await page.goto(link);
      await button(mergeCard(page), `Merge ${theirs.length} marks`).click();
      await expect(headline(page)).toHaveText(pooled);
      await expect(page).toHaveURL(site.link('#/share/quarter-1'));
      expect(JSON.stringify(await storedMarks(page, 'quarter-1'))).not.toContain('Internal');
    });

    shares[0].expired = true;
    await sitting(second.madeAt + day, async (page) => {
      await page.goto(site.link('#/'));
      await expect(listed(page, 'quarter-1')).toContainText(`${pooled} Expired`);
      await listed(page, 'quarter-1').getByRole('link').first().click();
      await expect(title(page)).toHaveText('This report has expired');
      await expect(onThisDevice(page)).toContainText('A copy from 18 August 2026');
      await expect(onThisDevice(page)).toContainText(
        `${fixedFlaws.length + theirs.length} marks are kept`,
      );
      const asked = site.calls.length;
      await button(page, 'Open the kept copy').click();
      await expect(page.getByText('Saved on 18 August 2026')).toBeVisible();
      await expect(headline(page)).toHaveText(pooled);
      await page.locator('.opening').getByRole('link').click();
      await expect(section(page, 'proof')).toBeVisible();
      await page.reload();
      await expect(section(page, 'proof')).toBeVisible();
      expect(site.calls).toHaveLength(asked);

      await goHome(page);
      await page.getByLabel('Link, report ID or message').fill(site.link('#/share/quarter-2'));
      await button(page, 'Open').click();
      await keepCopy(page);
      await retestWithKept(page, '2 kept copies');
      await expect(page.getByText('1 kept copy is left out')).toBeVisible();
      await expect(retestHeadline(page)).toHaveText(outcomesOf(truthOf(1)));
    });

    shares[1].expired = true;
    await sitting(third.madeAt + day, async (page) => {
      await page.goto(site.link('#/share/quarter-3'));
      await retestWithKept(page, '2 kept copies');
      expect(truthOf(2).back).toBe(1);
      await expect(retestHeadline(page)).toHaveText(outcomesOf(truthOf(2)));
      const shortId = idOf(regression.serial, scanOf(2)).slice(0, 8);
      const leading = page.locator('[data-section]').first();
      for (const text of [
        'Came back (1)',
        shortId,
        /irst seen 17 August 2026/,
        'Renders in a sandbox now',
      ])
        await expect(leading).toContainText(text);

      const csv = await downloaded(page, () => button(page, 'Export as CSV').click());
      const records = parse(csv.bytes, { bom: true, columns: true });
      expect(records[0]).toMatchObject({ Outcome: 'Came back', 'Short ID': shortId });
      const seenIn = ({ madeAt }) =>
        records.filter((each) => each['First seen'] === new Date(madeAt).toISOString()).length;
      const [{ added: early }, { added: late }] = [truthOf(1), truthOf(2)];
      expect([first, second, third].map(seenIn)).toEqual([
        second.flaws.length - early + 1,
        early,
        late,
      ]);

      const { indexed } = await storageOf(page);
      const digests = indexed.map(([, { file }]) => JSON.parse(file).digest);
      expect(digests).toHaveLength(2);
      await print(page, 'Print the retest');
      const printed = await printedText(page);
      for (const digest of digests)
        for (const text of [records[0].Earlier, printed]) expect(text).toContain(digest);
      expect(printed).toContain('Cameback(1)');

      await page.getByRole('button', { name: /^Carry \d+ marks over/ }).click();
      await page.getByRole('button', { name: /^Merge \d+ mark/ }).click();
      expect(await storedMarks(page, 'quarter-3')).toContainEqual(
        expect.objectContaining({
          id: idOf(regression.serial, scanOf(2)),
          status: 'todo',
          stillReported: true,
        }),
      );
    });
  } finally {
    await rm(profile, { recursive: true, force: true });
  }
});
