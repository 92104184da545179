/* eslint-disable svelte/prefer-svelte-reactivity -- a counter stands in for per-key tracking */
import { rememberCode } from '$lib/app/visit/codes.ts';
import type { RecordKind, Records } from '$lib/app/visit/records.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { fail, type Failure, type Result } from '$lib/core/model/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import type { Row } from '$lib/core/model/share.ts';
import { untrack } from 'svelte';
import type { DetailState } from './detail-state.ts';
import { FaultWatch, isAboutConnection, type Pause } from './fault-watch.svelte.ts';
import { fetchRecord } from './fetch-record.ts';
import { fileRecord } from './file-record.ts';
import { JobQueue, type Wanted } from './job-queue.ts';
import { Job } from './job.svelte.ts';
import { maxSurveyed, survey } from './survey.ts';
import { Unasked } from './unasked.svelte.ts';

type Asker = 'page' | 'job' | 'nobody';

/**
 * Makes every request for a finding or a chain, each once however many want it. Pages say what they
 * want, and read the answers from the records.
 */
export class Loader {
  /** No request is under way. */
  isIdle = $state(true);
  readonly #records: Records;
  readonly #signal: AbortSignal;
  readonly #watch: FaultWatch;
  readonly #queue: JobQueue;
  readonly #unasked: Unasked;
  readonly #pending = new Map<string, Promise<Result<Reply>>>();
  readonly #inlineChains: ReadonlySet<string>;
  #changes = $state(0);

  #jobCount = 0;
  /** The share itself wanted a code, as opposed to only its details. */
  readonly #isProtected: boolean;

  constructor(private readonly visit: Visit) {
    const signal = (this.#signal = visit.signal);
    this.#records = visit.records;
    this.#inlineChains = new Set(
      visit.share?.chains.flatMap(({ id, inline }) => (inline ? id : [])),
    );
    this.#isProtected = visit.code !== null;
    this.#watch = new FaultWatch(
      async () => {
        const result = await visit.source.share({
          code: visit.code,
          proven: true,
          unasked: true,
          signal,
        });
        return result.ok ? null : result.failure;
      },
      () => this.#queue.advance(),
    );
    this.#queue = new JobQueue(
      {
        pendingCount: () => this.#pending.size,
        send: (kind, id, job) => this.#request(kind, id, job.asked ? 'job' : 'nobody'),
      },
      this.#watch,
    );
    this.#unasked = new Unasked(visit.records, signal, (wanted) => this.wantAll([wanted], false));
    // Jobs that wait out a pause then end, and no timer outlives the visit.
    signal.addEventListener('abort', () => this.#watch.lift());
  }

  /** What loads by itself. Undefined until that has begun. */
  get background(): Unasked['jobs'] {
    return this.#unasked.jobs;
  }

  /** How many findings a share may have for its details to load unasked. */
  get autoLoad(): number {
    return this.#unasked.autoLoad;
  }

  get pause(): Pause | undefined {
    return this.#watch.pause;
  }

  stateOf(kind: RecordKind, id: string): DetailState {
    void this.#changes;
    const result = this.#records.result(kind, id);
    if (this.#pending.has(`${kind} ${id}`)) return { name: 'loading' };
    const row = kind === 'finding' ? this.#records.latestRow(id) : undefined;
    if (row?.heading.withheld) return { name: 'withheld' };
    const isHeld =
      kind === 'chain'
        ? this.#inlineChains.has(id)
        : row?.detailLevel === 'all' || this.#records.isChainInstead(id);
    if (result?.ok || isHeld) return { name: 'retrieved' };
    return result ? { name: 'failed', failure: result.failure } : { name: 'not-asked' };
  }

  /** The open page shows this record, so it goes ahead of any job. A failure is asked for again. */
  async want(kind: RecordKind, id: string): Promise<void> {
    // The caller may be an effect, which must not come to depend on what is read below.
    await Promise.resolve();
    const records = this.#records;
    const row = kind === 'finding' ? records.byKey.get(id) : undefined;
    // A row with no id of its own has no address at the service.
    if (row ? row.id !== id : kind === 'chain' && this.#inlineChains.has(id)) return;
    // A code that was just refused for this very record is not sent again.
    const isRefused = (): boolean =>
      this.pause?.failure.kind === 'wrong-code' && this.#failureOf(kind, id)?.kind === 'wrong-code';
    if (!isRefused()) await this.#request(kind, id, 'page');
    if (!this.#signal.aborted && this.visit.code !== null)
      rememberCode(this.visit.shareId, isRefused() ? null : this.visit.code);
    const latest = row && records.latestRow(id);
    const isChanged =
      latest?.status?.word !== row?.status?.word || latest?.severity.rank !== row?.severity.rank;
    if (isChanged) records.publish(id);
  }

  /** Many records, one list after another. A later list may be worked out from the answers to an earlier one. */
  wantAll(lists: Iterable<Wanted> | AsyncIterable<Wanted>, asked = true): Job {
    this.#jobCount++;
    const job = new Job(asked, async (job) => {
      await Promise.resolve();
      let mayResume = asked;
      for await (const { kind, ids } of lists) {
        if (mayResume && ids.length > 0) {
          mayResume = false;
          await this.resume();
        }
        const isTried = (id: string): number =>
          Number(this.#records.result(kind, id) !== undefined);
        await this.#queue.run(job, {
          kind,
          ids: [...ids].sort((a, b) => isTried(a) - isTried(b)),
        });
        if (!job.running) return;
      }
    });
    void job.finished.then(() => {
      this.#unasked.follow('chain');
      if (--this.#jobCount === 0 && job.done > 0) this.#records.noteLoadEnded();
    });
    return job;
  }

  /** Goes on after a pause, if its cause is gone. */
  resume(): Promise<void> {
    return this.#watch.resume();
  }

  /** The reader is likely to open this row next. Returns a function that takes the hint back. */
  expect({ key, detailLevel }: Row, afterMs: number): () => void {
    const timer = setTimeout(() => {
      const isNew = detailLevel !== 'all' && !this.#records.result('finding', key);
      if (isNew && this.isIdle && !this.pause && this.#unasked.autoLoad > 0)
        void this.#request('finding', key, 'nobody');
    }, afterMs);
    return () => clearTimeout(timer);
  }

  /** Tries a code that the reader typed for a record. Null means that it was accepted. */
  async tryCode(kind: RecordKind, id: string, code: string): Promise<Failure | null> {
    const { visit } = this;
    if (this.#isProtected) {
      const failure = await visit.submit(code);
      if (failure) return failure;
    } else {
      const result = await fetchRecord(visit.source, this.#records, kind, id, {
        code,
        signal: this.#signal,
      });
      if (!result.ok) return result.failure;
      fileRecord(visit, kind, id, result);
      visit.accept(code);
    }
    this.#records.forgetFailures();
    this.#watch.lift();
    await this.want(kind, id);
    if (this.background) this.#unasked.begin();
    return null;
  }

  /** Begins what loads by itself: every detail, if the share has no more findings than `autoLoad`. */
  async loadUnasked(autoLoad: number): Promise<void> {
    if (this.background) return;
    this.#unasked.autoLoad = autoLoad;
    this.#unasked.begin();
    if (this.#records.rows.length > maxSurveyed) return;
    await survey(this.visit);
    this.#unasked.follow('chain');
  }

  #failureOf(kind: RecordKind, id: string): Failure | undefined {
    const result = this.#records.result(kind, id);
    return result?.ok === false ? result.failure : undefined;
  }

  async #request(kind: RecordKind, id: string, asker: Asker): Promise<Result<Reply>> {
    if (this.#signal.aborted) return fail({ kind: 'cancelled' });
    const known = this.#records.result(kind, id);
    // The open page may be showing this failure, with a code half typed into its prompt.
    if (known && (known.ok || (asker === 'nobody' && !isAboutConnection(known.failure))))
      return known;
    const name = `${kind} ${id}`;
    const request =
      this.#pending.get(name) ??
      this.#fetch(kind, id, asker).finally(() => {
        this.#pending.delete(name);
        this.#noteChange();
        this.#queue.advance();
        if (asker !== 'job') this.#unasked.follow('chain');
      });
    this.#pending.set(name, request);
    this.#noteChange();
    return request;
  }

  #noteChange(): void {
    this.#changes++;
    this.isIdle = this.#pending.size === 0;
  }

  async #fetch(kind: RecordKind, id: string, asker: Asker): Promise<Result<Reply>> {
    const [records, signal, during] = [this.#records, this.#signal, this.pause];
    const { source, code } = this.visit;
    const access = { code, proven: true, unasked: asker === 'nobody', signal };
    let result = await fetchRecord(source, records, kind, id, access);
    if (signal.aborted) return fail({ kind: 'cancelled' });
    if (result.ok || records.isChainInstead(id)) this.#watch.noteSuccess(during);
    // The verdict is on a code that has since been replaced.
    else if (code !== this.visit.code) return this.#fetch(kind, id, asker);
    else {
      const isChain = kind === 'chain';
      const mayBeRefused =
        !isChain && (records.byKey.get(id)?.heading.withheld ?? records.isOnlyNamed(id));
      const suspect = { name: `${kind} ${id}`, mayBeRefused, isChain, isOpen: asker === 'page' };
      result = fail(await this.#watch.judge(result.failure, suspect));
    }
    if (!signal.aborted) fileRecord(this.visit, kind, id, result);
    return result;
  }
}

const loaders = new WeakMap<Records, Loader>();

/**
 * The loader of what a visit holds now. The first page needs none, so it is no part of the visit itself.
 * It must hold no derived, which would stop updating when the page that first asked for it is left.
 */
export function loaderOf(visit: Visit): Loader {
  const { records } = visit;
  const loader = loaders.get(records) ?? untrack(() => new Loader(visit));
  loaders.set(records, loader);
  return loader;
}
