import type { Failure } from '$lib/core/problems/failure.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { RecordKind } from '$lib/core/report/replies.ts';
import type { Pause } from './fault-watch.svelte.ts';
import { JobQueue, type Wanted } from './job-queue.ts';
import { Job } from './job.svelte.ts';
import { Requests, type Means } from './requests.svelte.ts';
import type { Scope } from './scope.ts';
import { ShareLoad } from './share-load.svelte.ts';

/** Every finding's and chain's detail is in exactly one of these. */
export type DetailState =
  | { name: 'not-asked' | 'loading' | 'retrieved' | 'withheld' }
  | { name: 'failed'; failure: Failure };

/** Pages tell it which details they want, and read the answers from the report. */
export class Loader {
  /** The load of the share as a whole. It goes on whichever page is open. */
  readonly whole: ShareLoad;
  /** Rises as each job ends, once the report holds what it brought. */
  jobsEnded = $state(0);
  readonly #requests: Requests;
  readonly #queue: JobQueue;
  /** The share itself wanted a code, as opposed to only its details. */
  readonly #isProtected: boolean;

  constructor(
    private readonly means: Means,
    /** Tries a code on the share itself. Null means that it was accepted. */
    private readonly tryOnShare: (code: string) => Promise<Failure | null>,
  ) {
    this.#isProtected = means.code.accepted !== null;
    this.#requests = new Requests(means, () => this.#queue.advance());
    this.#queue = new JobQueue(this.#requests);
    this.whole = new ShareLoad(means.reporter, (scope, asked) => this.load(scope, asked));
  }

  get pause(): Pause | undefined {
    return this.#requests.watch.pause;
  }

  stateOf(kind: RecordKind, id: string): DetailState {
    const { reporter } = this.means;
    const result = reporter.answers.result(kind, id);
    if (this.#requests.isPending(kind, id)) return { name: 'loading' };
    const row = kind === 'finding' ? reporter.rowOf(id) : undefined;
    if (row?.heading.withheld) return { name: 'withheld' };
    const isHeld =
      kind === 'chain'
        ? this.#isInline(id)
        : row?.detailLevel === 'all' || reporter.answers.isChainInstead(id);
    if (result?.ok || isHeld) return { name: 'retrieved' };
    return result ? { name: 'failed', failure: result.failure } : { name: 'not-asked' };
  }

  /** The open page shows this record, so it goes ahead of any job. A failure is asked for again. */
  async want(kind: RecordKind, id: string): Promise<void> {
    // The caller may be an effect, which must not come to depend on what is read below.
    await Promise.resolve();
    const { reporter, code, signal } = this.means;
    const row = kind === 'finding' ? reporter.listedRow(id) : undefined;
    // A row with no id of its own has no address at the service.
    if (row ? row.id !== id : kind === 'chain' && this.#isInline(id)) return;
    // A code that was just refused for this very record is not sent again.
    const isRefused = (): boolean =>
      this.pause?.failure.kind === 'wrong-code' &&
      reporter.answers.failures(kind).get(id)?.kind === 'wrong-code';
    if (!isRefused()) await this.#requests.send(kind, id, 'page');
    if (!signal.aborted) code.noteStillWorks(!isRefused());
    await reporter.update();
  }

  /** Many records. Each is asked for once, and again only by a later job. */
  load(scope: Scope, asked = true): Job {
    const job = new Job(asked, scope.ids.length, (job) => this.#work(job, scope));
    void job.finished.then(() => this.means.reporter.update()).then(() => this.jobsEnded++);
    return job;
  }

  /** Goes on after a pause, if its cause is gone. */
  resume(): Promise<void> {
    return this.#requests.watch.resume();
  }

  /** The reader is likely to open this row next. Returns a function that takes the hint back. */
  expect({ key, detailLevel }: Row, afterMs: number): () => void {
    const timer = setTimeout(() => {
      const isNew = detailLevel !== 'all' && !this.means.reporter.answers.result('finding', key);
      if (isNew && this.#requests.isIdle && !this.pause && this.whole.autoLoad > 0)
        void this.#requests.send('finding', key, 'nobody');
    }, afterMs);
    return () => clearTimeout(timer);
  }

  /** Tries a code that the reader typed for a record. Null means that it was accepted. */
  async tryCode(kind: RecordKind, id: string, typed: string): Promise<Failure | null> {
    const { reporter, code, signal } = this.means;
    if (this.#isProtected) {
      const failure = await this.tryOnShare(typed);
      if (failure) return failure;
    } else {
      const result = await code.try(typed, signal, (access) =>
        this.#requests.ask(kind, id, access),
      );
      if (!result.ok) return result.failure;
      reporter.answers.add(kind, id, result);
    }
    reporter.answers.forgetFailures();
    this.#requests.watch.lift();
    await this.want(kind, id);
    this.whole.beginAgain();
    return null;
  }

  #isInline(chainId: string): boolean {
    return (
      this.means.reporter.share?.chains.some(({ id, inline }) => inline && id === chainId) ?? false
    );
  }

  async #work(job: Job, { ids, named }: Scope): Promise<void> {
    const { reporter, signal } = this.means;
    const { answers } = reporter;
    /* eslint-disable svelte/prefer-svelte-reactivity -- nothing is drawn from them */
    const runs = new Set<Promise<unknown>>();
    const seen = { finding: new Set<string>(), chain: new Set<string>() };
    /* eslint-enable svelte/prefer-svelte-reactivity */
    let resuming: Promise<void> | undefined;
    const add = ({ kind, ids: wanted }: Wanted, onRetrieved?: () => void): void => {
      const isTried = (id: string): number => Number(answers.result(kind, id) !== undefined);
      const fresh = wanted.filter((id) => !seen[kind].has(id) && seen[kind].add(id));
      if (fresh.length === 0) return;
      fresh.sort((a, b) => isTried(a) - isTried(b));
      resuming ??= job.asked ? this.resume() : Promise.resolve();
      const run: Promise<unknown> = resuming
        .then(() => this.#queue.run(job, { kind, ids: fresh }, onRetrieved))
        .then(() => runs.delete(run));
      runs.add(run);
    };

    // The caller may be an effect, which must not come to depend on what is read below.
    await Promise.resolve();
    add({ kind: 'finding', ids }, () => job.done++);
    while (job.running) {
      const report = runs.size > 0 ? reporter.current : await reporter.update();
      if (signal.aborted) return job.cancel();
      for (const wanted of (report && named?.(report)) ?? []) add(wanted);
      if (runs.size === 0) return;
      await Promise.race([reporter.next(), ...runs]);
    }
  }
}
