type Signal = 'SIGINT' | 'SIGTERM';

/** The members of Node's `process` that the commands use, so that a test can pass a fake. */
export interface Process extends Pick<
  NodeJS.Process,
  'argv' | 'stdin' | 'stdout' | 'stderr' | 'env'
> {
  on(signal: Signal, listener: () => void): unknown;
  off(signal: Signal, listener: () => void): unknown;
}

/** Resolves on the first SIGINT or SIGTERM and stops listening, so that a second Ctrl+C ends the process at once. */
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
