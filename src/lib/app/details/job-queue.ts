import type { RecordKind } from '$lib/core/report/replies.ts';
import { endsByItself, isConnectionFailure, type Pause } from './fault-watch.svelte.ts';
import type { Job } from './job.svelte.ts';
import type { Requests } from './requests.svelte.ts';

export interface RecordIds {
  kind: RecordKind;
  ids: readonly string[];
}

/** The records of one kind that a job is loading. */
interface Batch {
  job: Job;
  kind: RecordKind;
  /** The ids yet to be requested, in reverse order, so that `pop` gives the next. */
  waiting: string[];
  inFlight: number;
  onRetrieved?: () => void;
  end(): void;
}

/** Whether a job waits for a pause to end. The background load gives up on a rate limit, to spare the service. */
const waitsOut = (job: Job, pause: Pause): boolean =>
  job.asked ? endsByItself(pause) : pause.failure.kind === 'offline';

/** Shares the request slots among the jobs, in turn. Jobs that the reader asked for go before the background load. */
export class JobQueue {
  #batches: Batch[] = [];

  constructor(private readonly requests: Requests) {}

  /** Resolves when every id has a response, or the job has ended. */
  run(job: Job, { kind, ids }: RecordIds, onRetrieved?: () => void): Promise<void> {
    return new Promise((end) => {
      this.#batches.push({ job, kind, waiting: [...ids].reverse(), inFlight: 0, onRetrieved, end });
      this.advance();
    });
  }

  /** Ends the batches that are finished or stopped, and then fills the free request slots. */
  advance(): void {
    const { pause, isChecking } = this.requests.watch;
    this.#batches = this.#batches.filter(({ job, waiting, inFlight, end }) => {
      const isIdle = job.running && inFlight === 0 && !isChecking;
      if (isIdle && waiting.length > 0 && pause && !waitsOut(job, pause)) job.stop(pause);
      const hasWork = job.running && waiting.length + inFlight > 0;
      if (!hasWork) end();
      return hasWork;
    });
    while (!pause && !isChecking && this.requests.hasRoom) {
      const ready = this.#batches.filter(({ waiting }) => waiting.length > 0);
      const batch = ready.find(({ job }) => job.asked) ?? ready[0];
      if (!batch) return;
      // The batch moves to the back, so that batches take turns.
      this.#batches = [...this.#batches.filter((other) => other !== batch), batch];
      void this.#requestNext(batch);
    }
  }

  async #requestNext(batch: Batch): Promise<void> {
    const { job, kind, waiting } = batch;
    const id = waiting.pop() ?? '';
    batch.inFlight++;
    const result = await this.requests.send(kind, id, job.asked ? 'job' : 'background');
    batch.inFlight--;
    if (result.ok) batch.onRetrieved?.();
    else if (result.failure.kind === 'cancelled') job.cancel();
    else if (isConnectionFailure(result.failure)) waiting.push(id);
    this.advance();
  }
}
