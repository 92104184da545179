import type { Failure } from '$lib/core/problems/failure.ts';
import type { Row } from '$lib/core/model/share.ts';
import type { RecordKind } from '$lib/core/report/replies.ts';
import type { Pause } from './fault-watch.svelte.ts';
import { JobQueue, type RecordIds } from './job-queue.ts';
import { Job } from './job.svelte.ts';
import { Requests, type LoaderDeps } from './requests.svelte.ts';
import type { LoadScope } from './scope.ts';
import { ShareLoad } from './share-load.svelte.ts';

/** The state of one finding's or chain's details. */
export type DetailState =
  | { name: 'not-asked' | 'loading' | 'retrieved' | 'withheld' }
  | { name: 'failed'; failure: Failure };

/** Loads the details of findings and chains. Pages say which they want, and read the results from the report. */
export class Loader {
  /** The load of the whole share. It goes on whichever page is open. */
  readonly shareLoad: ShareLoad;
  /** Counts the jobs that have ended and whose replies are in the report. */
  jobsEnded = $state(0);
  readonly #requests: Requests;
  readonly #queue: JobQueue;
  /** The share itself wanted a code, as opposed to only its details. */
  readonly #isProtected: boolean;

  constructor(
    private readonly deps: LoaderDeps,
    /** Tries a code on the share itself. Null means that it was accepted. */
    private readonly tryOnShare: (code: string) => Promise<Failure | null>,
  ) {
    this.#isProtected = deps.code.accepted !== null;
    this.#requests = new Requests(deps, () => this.#queue.advance());
    this.#queue = new JobQueue(this.#requests);
    this.shareLoad = new ShareLoad(deps.reporter, (scope, asked) => this.load(scope, asked));
  }

  get pause(): Pause | undefined {
    return this.#requests.watch.pause;
  }

  stateOf(kind: RecordKind, id: string): DetailState {
    const { reporter } = this.deps;
    const result = reporter.answers.result(kind, id);
    if (this.#requests.isPending(kind, id)) return { name: 'loading' };
    const row = kind === 'finding' ? reporter.rowOf(id) : undefined;
    if (row?.heading.withheld) return { name: 'withheld' };
    const needsNoRequest =
      kind === 'chain'
        ? this.#isInline(id)
        : row?.detailLevel === 'all' || reporter.answers.isChainInstead(id);
    if (result?.ok || needsNoRequest) return { name: 'retrieved' };
    return result ? { name: 'failed', failure: result.failure } : { name: 'not-asked' };
  }

  /** Loads a record that the open page shows, ahead of any job. A record that failed before is requested again. */
  async want(kind: RecordKind, id: string): Promise<void> {
    // The caller may be an effect. Awaiting first stops it from tracking the state that is read below.
    await Promise.resolve();
    const { reporter, code, signal } = this.deps;
    const row = kind === 'finding' ? reporter.listedRow(id) : undefined;
    // A row with no id of its own has no address at the service.
    if (row && row.id !== id) return;
    if (kind === 'chain' && this.#isInline(id)) return;
    // A code that was just refused for this very record is not sent again.
    const isRefused = (): boolean =>
      this.pause?.failure.kind === 'wrong-code' &&
      reporter.answers.failures(kind).get(id)?.kind === 'wrong-code';
    if (!isRefused()) await this.#requests.send(kind, id, 'page');
    if (!signal.aborted) code.noteStillWorks(!isRefused());
    await reporter.update();
  }

  /** Starts a job for many records. A record that fails is requested again only by a later job. */
  load(scope: LoadScope, asked = true): Job {
    const job = new Job(asked, scope.ids.length, (job) => this.#work(job, scope));
    void job.finished.then(() => this.deps.reporter.update()).then(() => this.jobsEnded++);
    return job;
  }

  /** Lifts a pause, if its cause is gone. */
  resume(): Promise<void> {
    return this.#requests.watch.resume();
  }

  /**
   * Prefetches a row that the reader is likely to open, if the loader is idle. Returns a function that cancels that.
   */
  expect({ key, detailLevel }: Row, afterMs: number): () => void {
    const timer = setTimeout(() => {
      const isNew = detailLevel !== 'all' && !this.deps.reporter.answers.result('finding', key);
      if (isNew && this.#requests.isIdle && !this.pause && this.shareLoad.autoLoad > 0)
        void this.#requests.send('finding', key, 'background');
    }, afterMs);
    return () => clearTimeout(timer);
  }

  /** Tries a code that the reader typed for a record. Null means that it was accepted. */
  async tryCode(kind: RecordKind, id: string, typed: string): Promise<Failure | null> {
    const { reporter, code, signal } = this.deps;
    if (this.#isProtected) {
      const failure = await this.tryOnShare(typed);
      if (failure) return failure;
    } else {
      const result = await code.try(typed, signal, (access) =>
        this.#requests.request(kind, id, access),
      );
      if (!result.ok) return result.failure;
      reporter.answers.add(kind, id, result);
    }
    reporter.answers.forgetFailures();
    this.#requests.watch.lift();
    await this.want(kind, id);
    this.shareLoad.beginAgain();
    return null;
  }

  /** Whether the share's own reply holds the whole chain. */
  #isInline(chainId: string): boolean {
    return (
      this.deps.reporter.share?.chains.some(({ id, inline }) => inline && id === chainId) ?? false
    );
  }

  /** Queues the scope's findings, and then whatever their replies refer to, until nothing new turns up. */
  async #work(job: Job, { ids, referenced }: LoadScope): Promise<void> {
    const { reporter, signal } = this.deps;
    const { answers } = reporter;
    /* eslint-disable svelte/prefer-svelte-reactivity -- never rendered */
    const runs = new Set<Promise<unknown>>();
    const seen = { finding: new Set<string>(), chain: new Set<string>() };
    /* eslint-enable svelte/prefer-svelte-reactivity */
    let resuming: Promise<void> | undefined;
    const add = ({ kind, ids: wanted }: RecordIds, onRetrieved?: () => void): void => {
      const isTried = (id: string): number => Number(answers.result(kind, id) !== undefined);
      const fresh: string[] = [];
      for (const id of wanted) {
        if (!seen[kind].has(id)) fresh.push(id);
        seen[kind].add(id);
      }
      if (fresh.length === 0) return;
      // Untried records go first, or those that always fail could pause every retry before it reached the rest.
      fresh.sort((a, b) => isTried(a) - isTried(b));
      resuming ??= job.asked ? this.resume() : Promise.resolve();
      const run: Promise<unknown> = resuming
        .then(() => this.#queue.run(job, { kind, ids: fresh }, onRetrieved))
        .then(() => runs.delete(run));
      runs.add(run);
    };

    // The caller may be an effect. Awaiting first stops it from tracking the state that is read below.
    await Promise.resolve();
    add({ kind: 'finding', ids }, () => job.done++);
    while (job.running) {
      const report = runs.size > 0 ? reporter.current : await reporter.update();
      if (signal.aborted) return job.cancel();
      if (report && referenced) for (const wanted of referenced(report)) add(wanted);
      if (runs.size === 0) return;
      await Promise.race([reporter.next(), ...runs]);
    }
  }
}
