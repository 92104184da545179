// Prints how the list's, the plan's and each export's time and heap grow: node tests/bench/growth.js [SIZE…]
import { setTimeout as delay } from 'node:timers/promises';
import { buildFolder } from '../support/servers.js';
import { viewer } from './contenders/viewer.js';
import { generateFindings, SEARCH_WORD } from './findings.js';
import { launchBrowser } from './phone.js';
import { serve } from './server.js';

const FORMATS = ['CSV', 'SARIF', 'Markdown', 'Snapshot (JSON)', 'HTML', 'Tracker CSV'];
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

async function measureShare(browser, size) {
  const contender = viewer('inline', buildFolder);
  // Only whole records are listed, so no detail is asked for.
  const whole = generateFindings(size * 1.5, { isBrief: true }).filter((one) => one.fixSuggestion);
  const files = [...contender.files(whole.slice(0, size))].filter(
    ([path]) => !path.includes('/vuls/'),
  );
  const server = await serve(new Map(files));
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await page.addInitScript(watchTasks);
  const tab = { page, cdp: await page.context().newCDPSession(page) };
  const button = (name) => page.getByRole('button', { name, exact: true });
  const results = {};

  results['The list'] = await measure(tab, async () => {
    await page.goto(server.origin + contender.entry);
    await page.locator(`[data-matches="${size}"]`).waitFor();
  });
  await page.goto('about:blank');
  results['The list, its fixes and the plan'] = await measure(tab, async () => {
    await page.goto(server.origin + contender.entry);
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

const named = sizes.map((size) => size.toLocaleString('en')).join(' / ');
console.log(
  `| | Seconds at ${named} | Ratios | Peak heap (MB) | Ratios | Longest task (ms) |\n| --- | --: | --: | --: | --: | --: |`,
);
for (const job of Object.keys(runs[0])) {
  const cells = Object.entries({ milliseconds: 1000, heap: 1e6 }).flatMap(([key, unit]) => {
    const values = runs.map((run) => run[job][key] / unit);
    const ratios = values.slice(1).map((value, index) => value / values[index]);
    return [
      values.map((value) => value.toFixed(1)).join(' / '),
      ratios.map((ratio) => ratio.toFixed(1)).join(', '),
    ];
  });
  const tasks = runs.map((run) => Math.round(run[job].task) || '<50').join(' / ');
  console.log(`| ${[job, ...cells, tasks].join(' | ')} |`);
}
