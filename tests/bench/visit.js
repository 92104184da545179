import { setTimeout as delay } from 'node:timers/promises';
import { CODE_KEY_GAP_MS, KEY_GAP_MS, LOAD_LIMIT_MS, QUIET_WINDOW_MS } from './conditions.js';
import { SEARCH_WORD } from './findings.js';
import { newPhone, throttle } from './phone.js';
import { installProbe } from './probe.js';
import { median } from './statistics.js';

/** One cold load. A failure keeps the measures taken before it and adds `error`. */
export async function visit(browser, site) {
  const sample = {};
  const context = await newPhone(browser);
  const limit = delay(LOAD_LIMIT_MS, null, { ref: false }).then(() => {
    throw new Error(`timed out after ${LOAD_LIMIT_MS / 1000} s`);
  });
  try {
    await Promise.race([measure(await context.newPage(), site, sample), limit]);
    return sample;
  } catch (error) {
    return { ...sample, error: error.message.split('\n')[0] };
  } finally {
    await context.close();
  }
}

async function measure(page, { contender, address, size }, sample) {
  const ask = (name, argument) =>
    page.evaluate((call) => window.benchProbe[call.name](call.argument), { name, argument });
  const tab = { page, ask };
  await page.addInitScript(installProbe, contender.usable);
  await throttle(await page.context().newCDPSession(page));
  await page.goto(address, { waitUntil: 'commit' });
  const { time, bytes } = await ask('usable');
  Object.assign(sample, { usable: time, bytes });

  if (contender.code) sample.unlock = await unlock(tab, contender);
  if (!contender.search) return;

  // The first search begins at once, and is timed until all that loads behind it has come.
  const began = await ask('focus', contender.search);
  await search(tab, size);
  await ask('quiet', QUIET_WINDOW_MS);
  sample.behindTask = await ask('longestTask', began);

  await page.fill(contender.search, '');
  // A long list has rows only near the screen, and the plan may have pushed it further down.
  await ask('centreOf', contender.search);
  await ask('quiet', QUIET_WINDOW_MS);
  sample.elements = await ask('elements');
  const resumed = await ask('focus', contender.search);
  sample.keystroke = await search(tab, size);
  sample.typingTask = await ask('longestTask', resumed);
  sample.open = await open(tab, contender);
}

async function timed({ ask }, event, parts, act) {
  await ask('expect', { event, parts });
  await act();
  return ask('elapsed');
}

async function unlock(tab, { code, unlocked }) {
  await tab.page.keyboard.type(code, { delay: CODE_KEY_GAP_MS });
  return timed(tab, 'keydown', unlocked, () => tab.page.keyboard.press('Enter'));
}

/** Each key waits for its own result. Gives the median key. */
async function search(tab, size) {
  const keys = [];
  for (const key of SEARCH_WORD) {
    const result = [[`body:has([data-query="${SEARCH_WORD.slice(0, keys.length + 1)}"])`]];
    keys.push(await timed(tab, 'keydown', result, () => tab.page.keyboard.press(key)));
    await delay(KEY_GAP_MS);
  }
  const matches = await tab.ask('matches');
  if (!(matches > 0 && matches < size))
    throw new Error(`"${SEARCH_WORD}" matched ${matches} of ${size} findings`);
  return median(keys);
}

// A tap has no hover before it, so a prefetch gets no head start that a phone would not give.
async function open(tab, { openable, opened }) {
  // A long list takes no taps while it scrolls.
  await tab.ask('centreOf', openable);
  await tab.ask('quiet', QUIET_WINDOW_MS);
  const { x, y } = await tab.ask('centreOf', openable);
  return timed(tab, 'pointerdown', opened, () => tab.page.touchscreen.tap(x, y));
}
