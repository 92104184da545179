import type { Failure } from '../model/failure.ts';
import type { Kind, Records } from './records.svelte.ts';

const atOnce = 4;
/** After this many faults in a row the service is taken to be down, and is left alone. */
const mostFaults = 8;
const faults: Failure['kind'][] = [
  'offline',
  'unreachable',
  'timeout',
  'rate-limited',
  'service-error',
];

/** Fetches many records, four at a time, and can be stopped. */
export class Batch {
  done = $state(0);
  total = $state(0);
  running = $state(false);
  #cancel: (() => void) | undefined;

  /** Answers false when it was cancelled, or the share was closed. Failures are left in `records`. */
  async run(records: Records, kind: Kind, ids: readonly string[]): Promise<boolean> {
    this.cancel();
    let cancelled = false;
    let wake = (): void => undefined;
    const cancel = (): void => {
      cancelled = true;
      wake();
    };
    const anyOf = (requests: Iterable<Promise<unknown>>): Promise<void> =>
      new Promise((resolve) => {
        wake = resolve;
        for (const request of requests) void request.then(() => resolve());
      });
    this.#cancel = cancel;
    this.running = true;
    this.total = ids.length;
    this.done = 0;

    const publish = (): void => void (kind === 'finding' && records.publish());
    let faultsInRow = 0;
    let published = Date.now();
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
    const started = new Set<Promise<void>>();
    for (const id of ids) {
      // Counting every request of the visit keeps two batches to four between them.
      while (records.pending.size >= atOnce && !cancelled) await anyOf(records.pending.values());
      if (cancelled || faultsInRow >= mostFaults) break;
      const request = records.load(kind, id).then((result) => {
        started.delete(request);
        if (!result.ok && result.failure.kind === 'cancelled') cancel();
        if (cancelled) return;
        faultsInRow = !result.ok && faults.includes(result.failure.kind) ? faultsInRow + 1 : 0;
        this.done++;
        // Arranging the list again costs more the longer it is.
        if (Date.now() - published < 200 + ids.length / 5) return;
        published = Date.now();
        publish();
      });
      started.add(request);
    }
    while (started.size > 0 && !cancelled) await anyOf(started);
    // Requests that a cancel left under way still count when they arrive.
    if (ids.length > 0) void Promise.all(started).then(publish);
    if (this.#cancel === cancel) this.running = false;
    return !cancelled;
  }

  cancel(): void {
    this.#cancel?.();
  }
}
