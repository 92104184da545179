/**
 * Runs in the page before its own scripts, so that no timing includes a trip to the driver.
 * It is sent as source text and can use nothing from outside its own body.
 */
export function installProbe({ selectors, titles, proofPhrase }) {
  const tasks = [];
  const keepTasks = (entries) => tasks.push(...entries);
  const taskObserver = new PerformanceObserver((list) => keepTasks(list.getEntries()));
  taskObserver.observe({ type: 'longtask' });
  performance.setResourceTimingBufferSize(10_000);

  const find = (selector) => document.querySelector(selector);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const resources = () => performance.getEntriesByType('resource').map((entry) => entry.toJSON());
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

  // Sleeps until the DOM changes, since asking for frames all along would slow the page.
  const present = (locate) =>
    new Promise((resolve) => {
      if (locate()) return resolve();
      const observer = new MutationObserver(() => {
        if (!locate()) return;
        observer.disconnect();
        resolve();
      });
      const changes = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document, changes);
    });

  async function painted(locate) {
    for (;;) {
      await present(locate);
      const time = await nextPaint();
      if (locate()?.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        return time;
    }
  }

  const holding = (selector, texts) => () => {
    const element = find(selector);
    return texts.some((text) => element?.textContent.includes(text)) ? element : null;
  };

  const nextEvent = (type) =>
    new Promise((resolve) =>
      addEventListener(type, (event) => resolve(event.timeStamp), { capture: true, once: true }),
    );

  async function timeFrom(type, locate) {
    const start = await nextEvent(type);
    return (await painted(locate)) - start;
  }

  const firstTitle = painted(holding(selectors.title, titles));

  window.benchProbe = {
    firstTitle: async () => ({ time: await firstTitle, resources: resources() }),

    async quiet(windowMs) {
      const start = performance.now();
      for (;;) {
        await pause(50);
        const requests = ['navigation', 'resource'].flatMap((type) =>
          performance.getEntriesByType(type),
        );
        const busyUntil = Math.max(start, ...[...tasksSince(start), ...requests].map(endOf));
        if (document.readyState === 'complete' && performance.now() - busyUntil >= windowMs) return;
      }
    },

    tasksSince: (time) =>
      tasksSince(time).map((task) => ({ end: endOf(task), duration: task.duration })),

    resources,

    countDom() {
      const walker = document.createTreeWalker(document);
      let nodes = 0;
      while (walker.nextNode()) nodes += 1;
      return { elements: document.getElementsByTagName('*').length, nodes };
    },

    async focusSearch() {
      await painted(() => find(selectors.search));
      find(selectors.search).focus();
      await nextPaint();
      return performance.now();
    },

    expectResult(query) {
      // The count may be for screen readers only, so it is its presence that matters.
      const locate = () => (find('[data-matches]')?.dataset.query === query ? document.body : null);
      this.pending = timeFrom('keydown', locate);
    },

    matches: () => Number(find('[data-matches]').dataset.matches),

    async expectProof() {
      find(selectors.openable).scrollIntoView({ block: 'center', behavior: 'instant' });
      await nextPaint();
      this.pending = timeFrom('pointerdown', holding(selectors.proof, [proofPhrase]));
      const { x, y, width, height } = find(selectors.openable).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },

    elapsed() {
      return this.pending;
    },
  };
}
