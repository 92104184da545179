// Runs long work in short slices, so that the page can handle input and paint in between.

/**
 * Await this between the steps of long work. It yields once the slice is used up, and throws if the work is aborted.
 */
export type YieldToMain = () => Promise<void>;

/**
 * Long work, as a generator that yields after each item. `yield void list.push(item)` does one step and then yields.
 */
export type Work<T> = Generator<void, T, void>;

const sliceMs = 40;
/** The clock is read once in this many items, since reading it can cost more than an item does. */
const itemsPerCheck = 32;

/** Resolves in a new task. It uses a message, because browsers slow timers to one a second in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

class Slice {
  #began = performance.now();

  get isSpent(): boolean {
    return performance.now() - this.#began > sliceMs;
  }

  async renew(): Promise<void> {
    await nextTask();
    this.#began = performance.now();
  }
}

/** Makes a `YieldToMain` with its own clock, for work that is written as an async function. */
export function createYieldToMain(signal?: AbortSignal): YieldToMain {
  const slice = new Slice();
  return async () => {
    if (slice.isSpent) await slice.renew();
    signal?.throwIfAborted();
  };
}

/** Starts the work, and returns a function that stops it. Work that fits in one slice finishes synchronously. */
export function runSliced<T>(work: Work<T>, done?: (result: T) => void): () => void {
  const slice = new Slice();
  let stopped = false;
  void (async (): Promise<void> => {
    for (let items = 1; !stopped; items++) {
      const step = work.next();
      if (step.done) return done?.(step.value);
      if (items % itemsPerCheck === 0 && slice.isSpent) await slice.renew();
    }
  })();
  return () => void (stopped = true);
}

/** Runs the work from an async function, within that function's own slices. */
export async function runYielding<T>(work: Work<T>, yieldToMain: YieldToMain): Promise<T> {
  for (let items = 1; ; items++) {
    const step = work.next();
    if (step.done) return step.value;
    if (items % itemsPerCheck === 0) await yieldToMain();
  }
}
