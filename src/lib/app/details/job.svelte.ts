import type { Pause } from './fault-watch.svelte.ts';

/** The loader's work on many records, as a page sees it: how far it is, and a way to stop it. */
export class Job {
  /** How many of its findings have come. One that failed has not. */
  done = $state(0);
  running = $state(true);
  /** Why it ended with records that it never asked for. */
  stoppedBy = $state.raw<Pause>();
  /** False if it was cancelled, or the share was closed. What failed is in the answers. */
  readonly finished: Promise<boolean>;
  #resolve: ((goesOn: boolean) => void) | undefined;

  constructor(
    /** The reader asked for it. */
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

  /** Requests that are under way still arrive. */
  cancel = (): void => this.#end(false);

  /** Ends it with what has come so far. */
  stop(pause: Pause): void {
    this.stoppedBy = pause;
    this.#end(true);
  }

  #end(goesOn: boolean): void {
    this.running = false;
    this.#resolve?.(goesOn);
  }
}
