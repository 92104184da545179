/** Awaited between steps of long work. It lets the page run now and then, and throws on abort. */
export type Pause = () => Promise<void>;

const longestTurn = 25;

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

export function pacer(signal?: AbortSignal): Pause {
  let began = -Infinity;
  return async () => {
    if (performance.now() - began > longestTurn) {
      await nextTask();
      began = performance.now();
    }
    signal?.throwIfAborted();
  };
}
