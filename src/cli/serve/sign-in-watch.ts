import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../../lib/core/config/settings.ts';
import { lookUpSignIn } from '../hosting/sign-in.ts';

export interface SignInWatch {
  /** The provider's origin, if it is known. Waits up to `firstLookupWaitMs` for the first look-up. */
  origin(): Promise<string | undefined>;
  stop(): void;
}

const firstLookupWaitMs = 1500;
/** The delay doubles while the service is unreachable. An answer with no usable key is unlikely to change soon. */
const retryDelaysMs = { first: 1000, longest: 30_000, afterAnswer: 300_000 };

/**
 * Looks up the sign-in provider's origin, and retries until the service gives a usable key. Retries run on a timer and
 * never because of a visit: a recipient must cause no request for the key.
 */
export function watchSignIn(config: Config, log: (line: string) => void): SignInWatch {
  const controller = new AbortController();
  const { signal } = controller;
  let origin: string | undefined;
  let lastWarning: string | undefined;
  let timer: NodeJS.Timeout | undefined;

  async function lookUp(retryDelay: number): Promise<void> {
    const found = await lookUpSignIn(config, signal);
    if (signal.aborted) return;
    origin = found.origin;
    if (origin && lastWarning) log(`Owner sign-in is now allowed, through ${origin}.`);
    if (found.warning && found.warning !== lastWarning)
      log(`warning: ${found.warning}${found.problem ? ' Asking again from time to time.' : ''}`);
    lastWarning = found.warning;
    if (!found.problem) return;
    timer = setTimeout(
      () => void lookUp(Math.min(retryDelay * 2, retryDelaysMs.longest)),
      found.problem === 'unreachable' ? retryDelay : retryDelaysMs.afterAnswer,
    );
  }

  const firstLookup = Promise.race([
    lookUp(retryDelaysMs.first),
    sleep(firstLookupWaitMs, null, { ref: false }),
  ]);
  return {
    origin: () => firstLookup.then(() => origin),
    stop() {
      controller.abort();
      clearTimeout(timer);
    },
  };
}
