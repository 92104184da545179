// Long work runs in slices, so that the page answers in between.

/** Awaited between the steps of long work. It lets the page run now and then, and throws on abort. */
export type YieldToMain = () => Promise<void>;

/** Long work that yields after each item. */
export type Work<T> = Generator<void, T, void>;

const sliceMs = 40;

/** A timer would do, but browsers slow timers to one a second in a background tab. */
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

/** For work that is asynchronous anyway. */
export function pacer(signal?: AbortSignal): YieldToMain {
  const slice = new Slice();
  return async () => {
    if (slice.isSpent) await slice.renew();
    signal?.throwIfAborted();
  };
}

/** Work that fits in one slice is done before this returns. Returns a function that stops it. */
export function runSliced<T>(work: Work<T>, done?: (result: T) => void): () => void {
  const slice = new Slice();
  let stopped = false;
  void (async (): Promise<void> => {
    for (let items = 1; !stopped; items++) {
      const step = work.next();
      if (step.done) return done?.(step.value);
      if (items % 32 === 0 && slice.isSpent) await slice.renew();
    }
  })();
  return () => void (stopped = true);
}

/** Does work within something that is asynchronous anyway. */
export async function runPaced<T>(work: Work<T>, yieldToMain: YieldToMain): Promise<T> {
  for (let items = 1; ; items++) {
    const step = work.next();
    if (step.done) return step.value;
    if (items % 32 === 0) await yieldToMain();
  }
}
