import type { Job } from '$lib/app/details/job.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { Config } from '$lib/core/config/settings.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { Snapshot } from '$lib/core/snapshot/snapshot.ts';
import { createYieldToMain, type YieldToMain } from '$lib/core/time-slicing/slicer.ts';
import { buildSnapshot, scopeOfSnapshot } from './build-snapshot.ts';

/** What a task's work is given. Both functions throw once the task is cancelled. */
export interface TaskContext {
  signal: AbortSignal;
  yieldToMain: YieldToMain;
  /** Loads the details that these rows lack, and returns a snapshot of the share. */
  snapshotOf: (visit: Visit, rows: Row[]) => Promise<Snapshot>;
}

/** Long work that the reader asked for, such as an export, which may need details first. A new run cancels the last. */
export class Task {
  working = $state(false);
  failed = $state(false);
  fetching = $state.raw<{ job: Job; visit: Visit }>();
  #stop = new AbortController();

  constructor(private readonly config: Config) {}

  /** Resolves to undefined if the work was cancelled or failed. */
  async run<T>(work: (steps: TaskContext) => Promise<T>): Promise<T | undefined> {
    this.cancel();
    const { signal } = (this.#stop = new AbortController());
    this.working = true;
    try {
      const result = await work({
        signal,
        yieldToMain: createYieldToMain(signal),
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
    const isUsable = await job.finished;
    const snapshot = isUsable ? await buildSnapshot(visit, rows, this.config, job.stoppedBy) : null;
    signal.throwIfAborted();
    if (snapshot) return snapshot;
    // The share was closed.
    this.cancel();
    throw signal.reason;
  }
}
