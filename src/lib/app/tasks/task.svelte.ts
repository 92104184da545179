import type { Job } from '$lib/app/details/job.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { Config } from '$lib/core/config/settings.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { Snapshot } from '$lib/core/snapshot/snapshot.ts';
import { pacer, type YieldToMain } from '$lib/core/time-slicing/slicer.ts';
import { buildSnapshot, scopeOfSnapshot } from './build-snapshot.ts';

/** What a task works with. Once it is cancelled, each of these throws. */
export interface Steps {
  signal: AbortSignal;
  yieldToMain: YieldToMain;
  /** Fetches what these rows lack, and gives all that has been read. */
  snapshotOf: (visit: Visit, rows: Row[]) => Promise<Snapshot>;
}

/** Long work that the reader asked for, and that may need details first. Starting it again cancels it. */
export class Task {
  working = $state(false);
  failed = $state(false);
  fetching = $state.raw<{ job: Job; visit: Visit }>();
  #stop = new AbortController();

  constructor(private readonly config: Config) {}

  /** Undefined if it was cancelled, or failed. */
  async run<T>(work: (steps: Steps) => Promise<T>): Promise<T | undefined> {
    this.cancel();
    const { signal } = (this.#stop = new AbortController());
    this.working = true;
    try {
      const result = await work({
        signal,
        yieldToMain: pacer(signal),
        snapshotOf: (visit, rows) => this.#snapshotOf(visit, rows, signal),
      });
      signal.throwIfAborted();
      this.working = false;
      return result;
    } catch (error) {
      if (signal.aborted) return undefined;
      console.error(error);
      this.working = false;
      this.failed = true;
    }
  }

  cancel = (): void => {
    this.#stop.abort();
    this.fetching?.job.cancel();
    this.fetching = undefined;
    this.working = this.failed = false;
  };

  async #snapshotOf(visit: Visit, rows: Row[], signal: AbortSignal): Promise<Snapshot> {
    signal.throwIfAborted();
    const job = visit.loader.load(scopeOfSnapshot(visit, rows));
    this.fetching = { job, visit };
    const snapshot =
      (await job.finished) && (await buildSnapshot(visit, rows, this.config, job.stoppedBy));
    signal.throwIfAborted();
    if (snapshot) return snapshot;
    // The share was closed.
    this.cancel();
    throw signal.reason;
  }
}
