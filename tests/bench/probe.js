/**
 * Runs in the page before its own scripts, so that no timing includes a trip to the driver.
 * It is sent as source text and can use nothing from outside its own body.
 */
export function installProbe(usable) {
  const tasks = [];
  const keepTasks = (entries) => tasks.push(...entries);
  const taskObserver = new PerformanceObserver((list) => keepTasks(list.getEntries()));
  taskObserver.observe({ type: 'longtask' });
  performance.setResourceTimingBufferSize(10_000);

  const find = (selector) => document.querySelector(selector);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const resources = () => performance.getEntriesByType('resource');
  const endOf = (entry) => entry.startTime + entry.duration;

  function tasksSince(time) {
    keepTasks(taskObserver.takeRecords());
    return tasks.filter((task) => endOf(task) > time);
  }

  // An urgent task queued from a frame callback is the first to run after that frame's paint.
  const nextPaint = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }),
      ),
    );

  const holds = ([selector, texts = ['']]) =>
    texts.some((text) => find(selector)?.textContent.includes(text));

  // Sleeps until the DOM changes, since asking for frames all along would slow the page.
  const present = (parts) =>
    new Promise((resolve) => {
      if (parts.every(holds)) return resolve();
      const observer = new MutationObserver(() => {
        if (!parts.every(holds)) return;
        observer.disconnect();
        resolve();
      });
      const changes = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document, changes);
    });

  /** When all these parts were first painted. */
  async function painted(parts) {
    const shown = { visibilityProperty: true, opacityProperty: true };
    for (;;) {
      await present(parts);
      const time = await nextPaint();
      if (parts.every(([selector]) => find(selector)?.checkVisibility(shown))) return time;
    }
  }

  const nextEvent = (type) =>
    new Promise((resolve) =>
      addEventListener(type, (event) => resolve(event.timeStamp), { capture: true, once: true }),
    );

  const usableAt = painted(usable);
  let expected;

  window.benchProbe = {
    async usable() {
      const time = await usableAt;
      const before = resources().filter(({ responseEnd }) => responseEnd <= time);
      const all = [...performance.getEntriesByType('navigation'), ...before];
      return { time, bytes: all.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) };
    },

    /** Settles once no request has ended and no long task has run for this long. */
    async quiet(windowMs) {
      const start = performance.now();
      for (;;) {
        await pause(50);
        const busyUntil = Math.max(start, ...[...tasksSince(start), ...resources()].map(endOf));
        if (performance.now() - busyUntil >= windowMs) return;
      }
    },

    longestTask: (since) => Math.max(0, ...tasksSince(since).map(({ duration }) => duration)),

    elements: () => document.getElementsByTagName('*').length,

    async focus(selector) {
      find(selector).focus();
      await nextPaint();
      return performance.now();
    },

    async centreOf(selector) {
      find(selector).scrollIntoView({ block: 'center', behavior: 'instant' });
      await nextPaint();
      const { x, y, width, height } = find(selector).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },

    /** Begins to time the next event of this type, to the paint of its result. */
    expect({ event, parts }) {
      expected = nextEvent(event).then(async (start) => (await painted(parts)) - start);
    },

    elapsed: () => expected,

    matches: () => Number(find('[data-matches]').dataset.matches),
  };
}
