import type { Pause } from './fault-watch.svelte.ts';

/** One load of many records, as a page sees it: its progress, and a way to cancel it. */
export class Job {
  /** How many of its findings have been retrieved. Failures don't count. */
  done = $state(0);
  running = $state(true);
  /** The pause that ended the job before it had requested every record. */
  stoppedBy = $state.raw<Pause>();
  /** Resolves to false if the job was cancelled or the share was closed. Failures are recorded in `Answers`. */
  readonly finished: Promise<boolean>;
  #resolve: ((isUsable: boolean) => void) | undefined;

  constructor(
    /** True if the reader asked for the job, and false for the background load. */
    readonly asked: boolean,
    /** How many findings it set out to load. */
    readonly total: number,
    work: (job: Job) => Promise<void>,
  ) {
    this.finished = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      work(this).then(() => this.#end(true), reject);
    });
  }

  /** Requests in flight are not aborted, and their responses are still used. */
  cancel = (): void => this.#end(false);

  /** Ends the job early, with what has been retrieved so far. */
  stop(pause: Pause): void {
    this.stoppedBy = pause;
    this.#end(true);
  }

  #end(isUsable: boolean): void {
    this.running = false;
    this.#resolve?.(isUsable);
  }
}
