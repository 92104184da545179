import { fail, type Failure, type Result } from '../problems/failure.ts';

export interface RetryOptions {
  /** The request carries a code that the service has not accepted. It is sent once, as wrong attempts may count. */
  isGuess: boolean;
  /** The request is for the background load, so it fails at a rate limit instead of waiting and retrying. */
  inBackground?: boolean;
  signal?: AbortSignal;
  /** Called at each sign that the service is overloaded, even if a retry then works. */
  onOverload?: () => void;
}

/** A longer `Retry-After` is shown to the reader instead of being waited out. */
const longestWait = 5000;

/** Whether a failure is worth a retry. */
export function isTransient(failure: Failure): boolean {
  if (failure.kind === 'unreadable') return failure.cause === 'cut-off';
  // With no `Retry-After`, or one that the browser hides, the wait may be of any length.
  if (failure.kind === 'rate-limited')
    return (failure.retryAt ?? Infinity) - Date.now() <= longestWait;
  // A 500 may be a refusal, so only a gateway's errors, from 502 up, count.
  return (
    failure.kind === 'unreachable' ||
    (failure.kind === 'service-error' && failure.said.status >= 502)
  );
}

function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal?.addEventListener('abort', end);
  });
}

/** Retries one share's requests after a transient failure. */
export class Retries {
  /** The latest rate limit. It holds back every request of the share, not only the one that met it. */
  #limited: (Failure & { kind: 'rate-limited' }) | null = null;

  /** `backOff` is the pause before each retry, in milliseconds. */
  constructor(private readonly backOff = [400, 1200]) {}

  async send<T>(
    ask: () => Promise<Result<T>>,
    { isGuess, inBackground, signal, onOverload }: RetryOptions,
  ): Promise<Result<T>> {
    let last: Result<T> | undefined;
    for (let attempt = 0; ; attempt++) {
      const wait = (this.#limited?.retryAt ?? 0) - Date.now();
      const acceptableWait = inBackground ? 0 : longestWait;
      if (this.#limited && wait > acceptableWait) return last ?? fail(this.#limited);
      if (wait > 0) await sleep(wait, signal);
      last = await ask();
      if (last.ok) return last;
      const { failure } = last;
      if (failure.kind === 'rate-limited') this.#limited = failure;
      if (failure.kind === 'rate-limited' || isTransient(failure)) onOverload?.();
      const delay = this.backOff[attempt];
      const isFinal = isGuess || (inBackground && failure.kind === 'rate-limited');
      if (delay === undefined || isFinal || !isTransient(failure)) return last;
      await sleep(delay, signal);
    }
  }
}
