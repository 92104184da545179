import { setTimeout as delay } from 'node:timers/promises';
import { KEY_GAP_MS, LOAD_LIMIT_MS, QUIET_WINDOW_MS, SETTLE_LIMIT_MS } from './conditions.js';
import { CATEGORIES, PROOF_PHRASE, SEARCH_WORD } from './findings.js';
import { newPhone, throttle } from './phone.js';
import { installProbe } from './probe.js';
import { median } from './statistics.js';
import { codeBytesBefore, roundTripsBefore, watchTraffic } from './traffic.js';

const longest = (tasks) => Math.max(0, ...tasks.map((task) => task.duration));

/** One cold load. A failure keeps the measures taken before it and adds `error`. */
export async function visit(browser, site) {
  const sample = absentMeasures(site.contender);
  const progress = { step: 'starting' };
  let context, timer;
  const limit = new Promise((_, reject) => {
    timer = setTimeout(
      reject,
      LOAD_LIMIT_MS,
      new Error(`timed out after ${LOAD_LIMIT_MS / 1000} s`),
    );
  });
  try {
    context = await newPhone(browser);
    await Promise.race([measure(context, site, sample, progress), limit]);
    return sample;
  } catch (error) {
    const thrown = progress.thrown ? ` (the page threw: ${progress.thrown})` : '';
    return { ...sample, error: `${progress.step}: ${error.message.split('\n')[0]}${thrown}` };
  } finally {
    clearTimeout(timer);
    await context?.close();
  }
}

// Null tells a measure that a contender does not have from one that failed.
function absentMeasures({ selectors, sharePath }) {
  return {
    ...(!selectors.search && { keystroke: null, typingTask: null, matches: null }),
    ...(!selectors.proof && { open: null }),
    ...(!sharePath && { roundTrips: null }),
  };
}

async function measure(context, site, sample, progress) {
  const { selectors, entry } = site.contender;
  const page = await context.newPage();
  page.on('pageerror', (error) => (progress.thrown ??= error.message));
  const cdp = await context.newCDPSession(page);
  const traffic = watchTraffic(cdp);
  const ask = (name, argument) =>
    page.evaluate((call) => window.benchProbe[call.name](call.argument), { name, argument });
  const tab = { page, cdp, traffic, ask };

  await page.addInitScript(installProbe, {
    selectors,
    titles: CATEGORIES,
    proofPhrase: PROOF_PHRASE,
  });
  await throttle(cdp);

  progress.step = 'waiting for the first title';
  await page.goto(site.origin + entry, { waitUntil: 'commit' });
  const title = await ask('firstTitle');
  sample.firstTitle = title.time;
  sample.codeBytes = site.inlineCodeBytes + codeBytesBefore(title.time, title.resources);

  progress.step = 'finishing the load';
  // The limit is kept here because a busy page cannot run a timer of its own.
  sample.settled = await Promise.race([settle(tab), delay(SETTLE_LIMIT_MS, false, { ref: false })]);
  if (!sample.settled) {
    sample.responds = title.time + SETTLE_LIMIT_MS - QUIET_WINDOW_MS;
    return;
  }
  Object.assign(sample, await measureLoad(tab, site, title.time));

  if (selectors.search) {
    progress.step = 'filtering';
    Object.assign(sample, await measureFilter(tab, site.size));
  }
  if (selectors.proof) {
    progress.step = 'opening a finding';
    sample.open = await measureOpening(tab);
  }

  progress.step = 'checking requests';
  const outside = traffic.outside(site.origin);
  if (outside) throw new Error(`the page asked for ${outside}`);
}

async function settle({ traffic, ask }) {
  do await ask('quiet', QUIET_WINDOW_MS);
  while (!traffic.isIdle());
  return true;
}

async function measureLoad({ cdp, traffic, ask }, site, firstTitle) {
  const tasks = await ask('tasksSince', 0);
  const resources = await ask('resources');
  const dom = await ask('countDom');
  await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  const { sharePath } = site.contender;
  return {
    responds: Math.max(firstTitle, ...tasks.map((task) => task.end)),
    loadTask: longest(tasks),
    bytes: traffic.bytes(),
    roundTrips: sharePath ? roundTripsBefore(sharePath, resources) : null,
    ...dom,
    heap: usedSize,
  };
}

// Each key waits for its own result, or a contender that debounces would skip most of the work.
async function measureFilter({ page, ask }, size) {
  const start = await ask('focusSearch');
  const keys = [];
  for (const key of SEARCH_WORD) {
    await ask('expectResult', SEARCH_WORD.slice(0, keys.length + 1));
    await page.keyboard.press(key);
    keys.push(await ask('elapsed'));
    await ask('quiet', KEY_GAP_MS);
  }
  const matches = await ask('matches');
  if (!(matches > 0 && matches < size)) {
    throw new Error(`"${SEARCH_WORD}" matched ${matches} of ${size} findings`);
  }
  return {
    keys,
    keystroke: median(keys),
    typingTask: longest(await ask('tasksSince', start)),
    matches,
  };
}

// A tap has no hover before it, so a prefetch gets no head start that a phone would not give.
async function measureOpening({ page, ask }) {
  const { x, y } = await ask('expectProof');
  await page.touchscreen.tap(x, y);
  return ask('elapsed');
}
