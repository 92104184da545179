import type { RecordKind } from '$lib/core/report/replies.ts';
import { endsByItself, isAboutConnection, type Pause } from './fault-watch.svelte.ts';
import type { Job } from './job.svelte.ts';
import type { Requests } from './requests.svelte.ts';

export interface Wanted {
  kind: RecordKind;
  ids: readonly string[];
}

interface Batch {
  job: Job;
  kind: RecordKind;
  /** The next to ask for is last. */
  waiting: string[];
  underWay: number;
  onRetrieved?: () => void;
  end(): void;
}

/** What the reader did not ask for is not pressed on a service that is limiting requests. */
const waitsOut = (job: Job, pause: Pause): boolean =>
  job.asked ? endsByItself(pause) : pause.failure.kind === 'offline';

/** Shares the places for requests among the jobs. The reader's own take turns, and go ahead of the others. */
export class JobQueue {
  #batches: Batch[] = [];

  constructor(private readonly requests: Requests) {}

  /** Resolves when each has been answered, or the job has ended. */
  run(job: Job, { kind, ids }: Wanted, onRetrieved?: () => void): Promise<void> {
    return new Promise((end) => {
      this.#batches.push({ job, kind, waiting: [...ids].reverse(), underWay: 0, onRetrieved, end });
      this.advance();
    });
  }

  advance(): void {
    const { pause, isChecking } = this.requests.watch;
    this.#batches = this.#batches.filter(({ job, waiting, underWay, end }) => {
      const isIdle = job.running && underWay === 0 && !isChecking;
      if (isIdle && waiting.length > 0 && pause && !waitsOut(job, pause)) job.stop(pause);
      return (job.running && waiting.length + underWay > 0) || void end();
    });
    while (!pause && !isChecking && this.requests.hasRoom) {
      const ready = this.#batches.filter(({ waiting }) => waiting.length > 0);
      const batch = ready.find(({ job }) => job.asked) ?? ready[0];
      if (!batch) return;
      this.#batches = [...this.#batches.filter((other) => other !== batch), batch];
      void this.#askNext(batch);
    }
  }

  async #askNext(batch: Batch): Promise<void> {
    const { job, kind, waiting } = batch;
    const id = waiting.pop() ?? '';
    batch.underWay++;
    const result = await this.requests.send(kind, id, job.asked ? 'job' : 'nobody');
    batch.underWay--;
    if (!result.ok && result.failure.kind === 'cancelled') job.cancel();
    else if (!result.ok && isAboutConnection(result.failure)) waiting.push(id);
    else if (result.ok) batch.onRetrieved?.();
    this.advance();
  }
}
