import { setTimeout as pause } from 'node:timers/promises';
import type { Config } from '../../lib/core/config/settings.ts';
import { lookUpSignIn } from '../hosting/sign-in.ts';

export interface SignInWatch {
  /** Waits for the first look-up, but not for long. */
  origin(): Promise<string | undefined>;
  stop(): void;
}

const startUpWait = 1500;
const pauses = { first: 1000, longest: 30_000, afterAnswer: 300_000 };

/** Asks on a timer and never because of a visit: a recipient must cause no request for the key. */
export function watchSignIn(config: Config, log: (line: string) => void): SignInWatch {
  const controller = new AbortController();
  const { signal } = controller;
  let origin: string | undefined;
  let warned: string | undefined;
  let timer: NodeJS.Timeout | undefined;

  async function look(wait: number): Promise<void> {
    const found = await lookUpSignIn(config, signal);
    if (signal.aborted) return;
    origin = found.origin;
    if (origin && warned) log(`Owner sign-in is now allowed, through ${origin}.`);
    if (found.warning && found.warning !== warned)
      log(`warning: ${found.warning}${found.problem ? ' Asking again from time to time.' : ''}`);
    warned = found.warning;
    if (!found.problem) return;
    timer = setTimeout(
      () => void look(Math.min(wait * 2, pauses.longest)),
      found.problem === 'unreachable' ? wait : pauses.afterAnswer,
    );
  }

  const first = Promise.race([look(pauses.first), pause(startUpWait, null, { ref: false })]);
  return {
    origin: () => first.then(() => origin),
    stop() {
      controller.abort();
      clearTimeout(timer);
    },
  };
}
