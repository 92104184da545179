// Prints how the time and heap of the list, the plan, each export and the retest grow.
// node tests/bench/growth.js [SIZE…]
import { setTimeout as delay } from 'node:timers/promises';
import { buildFolder } from '../support/servers.js';
import { ENTRY, readBuild, SHARE_PATH } from './contenders/viewer.js';
import { generateFindings, SEARCH_WORD, shareOf } from './findings.js';
import { launchBrowser } from './phone.js';
import { table } from './report.js';
import { serve } from './server.js';

const FORMATS = ['CSV', 'SARIF', 'Markdown', 'Saved copy (JSON)', 'HTML', 'Tracker CSV'];
const SAMPLE_GAP_MS = 100;

/** Runs in the page. A key that is pressed waits for the task under way. */
function watchTasks() {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' });
}

/** The work's time, its longest task, and the most heap that the page had in use during it, garbage included. */
async function measure({ page, cdp }, work) {
  const heapNow = async () => (await cdp.send('Runtime.getHeapUsage')).usedSize;
  await cdp.send('HeapProfiler.collectGarbage');
  await page.evaluate(() => (window.longestTask = 0));
  const started = performance.now();
  let milliseconds;
  const done = work().finally(() => (milliseconds = performance.now() - started));
  let heap = 0;
  while (milliseconds === undefined) {
    await Promise.race([done, delay(SAMPLE_GAP_MS)]);
    heap = Math.max(heap, await heapNow());
  }
  return { milliseconds, heap, task: await page.evaluate(() => window.longestTask) };
}

/** Only whole records are listed, so no detail is asked for. The earlier scan has other ids, as a real one does. */
function serveShares(size) {
  const findings = generateFindings(size * 1.5, { isBrief: true })
    .filter(({ fixSuggestion }) => fixSuggestion)
    .slice(0, size);
  const earlier = findings.map((one) => ({ ...one, vulId: [...one.vulId].reverse().join('') }));
  return serve([
    ...readBuild(buildFolder),
    [SHARE_PATH, JSON.stringify(shareOf(findings))],
    [`${SHARE_PATH}-earlier`, JSON.stringify(shareOf(earlier))],
  ]);
}

async function measureShare(browser, size) {
  const server = await serveShares(size);
  const address = server.origin + ENTRY;
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await page.addInitScript(watchTasks);
  const tab = { page, cdp: await page.context().newCDPSession(page) };
  const button = (name) => page.getByRole('button', { name, exact: true });
  const results = {};

  results['The list'] = await measure(tab, async () => {
    await page.goto(address);
    await page.locator(`[data-matches="${size}"]`).waitFor();
  });
  await page.goto('about:blank');
  results['The list, its fixes and the plan'] = await measure(tab, async () => {
    await page.goto(address);
    await page.locator('[data-matches]').waitFor();
    await page.evaluate(() => (window.longestTask = 0));
    await page.locator('.plan li').first().waitFor();
    await page.locator('button[data-group]').first().waitFor();
  });
  results['Group by directory'] = await measure(tab, async () => {
    await page.getByLabel('Group by').selectOption('directory');
    await page.locator('h3 [data-group]').first().waitFor();
  });
  results['First search'] = await measure(tab, async () => {
    await page.getByRole('searchbox').fill(SEARCH_WORD);
    await page.locator(`[data-query="${SEARCH_WORD}"]`).waitFor();
  });
  for (const format of FORMATS) {
    // A private window holds about 500 MB of files, and a reload lets go of the last one.
    await page.reload();
    await page.locator('[data-matches]').waitFor();
    await button('Export').click();
    results[format] = await measure(tab, async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), button(format).click()]);
      await download.delete();
    });
  }
  await page.reload();
  await page.getByRole('link', { name: 'Compare with an earlier report' }).click();
  await page.getByLabel('Its link').fill(`${address}-earlier`);
  results.Retest = await measure(tab, async () => {
    await button('Compare').click();
    await page.locator('.lead').getByRole('heading').waitFor();
  });
  await page.close();
  server.close();
  return results;
}

const given = process.argv.slice(2).map(Number);
const sizes = given.length > 0 ? given : [1000, 10_000, 100_000];
const browser = await launchBrowser();
const runs = [];
for (const size of sizes) runs.push(await measureShare(browser, size));
await browser.close();

const listed = (values, joint) => values.map((value) => value.toFixed(1)).join(joint);

function cellsOf(job, key, unit) {
  const values = runs.map((run) => run[job][key] / unit);
  const ratios = values.slice(1).map((value, index) => value / values[index]);
  return [listed(values, ' / '), listed(ratios, ', ')];
}

const named = sizes.map((size) => size.toLocaleString('en')).join(' / ');
console.log(
  table(
    ['', `Seconds at ${named}`, 'Ratios', 'Peak heap (MB)', 'Ratios', 'Longest task (ms)'],
    Object.keys(runs[0]).map((job) => [
      job,
      ...cellsOf(job, 'milliseconds', 1000),
      ...cellsOf(job, 'heap', 1e6),
      runs.map((run) => Math.round(run[job].task) || '<50').join(' / '),
    ]),
  ),
);
