type Signal = 'SIGINT' | 'SIGTERM';

/** As much of `process` as the commands use, so that a test can hand in its own. */
export interface Process extends Pick<
  NodeJS.Process,
  'argv' | 'stdin' | 'stdout' | 'stderr' | 'env'
> {
  on(signal: Signal, listener: () => void): unknown;
  off(signal: Signal, listener: () => void): unknown;
}

/** Listens for one signal only, so that a second Ctrl+C ends the process at once. */
export function stopSignal(process: Process): Promise<void> {
  const signals: Signal[] = ['SIGINT', 'SIGTERM'];
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    };
    for (const signal of signals) process.on(signal, stop);
  });
}
