/** Long work that yields after each item. */
export type Work<T> = Generator<void, T, void>;

const sliceMilliseconds = 40;

/**
 * Runs work in slices, so that the page answers in between. Work that fits in one slice is done
 * before this returns. Returns a function that stops it.
 */
export function runSliced<T>(work: Work<T>, done?: (result: T) => void): () => void {
  // A timer would add 4 ms to each slice, and a second in a background tab.
  const { port1, port2 } = new MessageChannel();
  const slice = (): void => {
    const end = performance.now() + sliceMilliseconds;
    for (let items = 1; ; items++) {
      const step = work.next();
      if (step.done) {
        port1.close();
        return done?.(step.value);
      }
      if (items % 32 === 0 && performance.now() > end) return port2.postMessage(null);
    }
  };
  port1.onmessage = slice;
  slice();
  return () => {
    port1.onmessage = null;
    port1.close();
  };
}
