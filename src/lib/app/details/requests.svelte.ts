/* eslint-disable svelte/prefer-svelte-reactivity -- a counter stands in for per-key tracking */
import type { ShareCode } from '$lib/app/code/share-code.svelte.ts';
import type { Reporter } from '$lib/app/report/reporter.svelte.ts';
import { fail, serviceMessageOf, type Result } from '$lib/core/problems/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import type { RecordKind } from '$lib/core/report/replies.ts';
import type { Access, Source } from '$lib/core/service/client.ts';
import { FaultWatch, isConnectionFailure } from './fault-watch.svelte.ts';
import { Concurrency } from './concurrency.ts';

export interface LoaderDeps {
  source: Source;
  code: ShareCode;
  reporter: Reporter;
  signal: AbortSignal;
}

/** Who wants a record: the open page, a job that the reader asked for, or the background load or a prefetch. */
type Requester = 'page' | 'job' | 'background';

/** Makes every request for a finding or a chain, and records the result. Concurrent callers share one request. */
export class Requests {
  readonly watch: FaultWatch;
  readonly #concurrency = new Concurrency();
  readonly #pending = new Map<string, Promise<Result<Reply>>>();
  /** Makes `isPending` reactive. */
  #changes = $state(0);

  constructor(
    private readonly deps: LoaderDeps,
    /** Called when a request or a pause ends, and so another request may start. */
    private readonly onRoom: () => void,
  ) {
    const { source, code, signal } = deps;
    this.watch = new FaultWatch(async () => {
      const result = await source.share({
        code: code.accepted,
        proven: true,
        inBackground: true,
        signal,
      });
      return result.ok ? null : result.failure;
    }, onRoom);
    // Lifting the pause lets the jobs that wait for it end, and clears its timer.
    signal.addEventListener('abort', () => this.watch.lift());
  }

  get isIdle(): boolean {
    return this.#pending.size === 0;
  }

  get hasRoom(): boolean {
    return this.#pending.size < this.#concurrency.limit;
  }

  isPending(kind: RecordKind, id: string): boolean {
    void this.#changes;
    return this.#pending.has(`${kind} ${id}`);
  }

  async send(kind: RecordKind, id: string, requester: Requester): Promise<Result<Reply>> {
    const { reporter, signal } = this.deps;
    if (signal.aborted) return fail({ kind: 'cancelled' });
    const known = reporter.answers.result(kind, id);
    if (known?.ok) return known;
    // The background load does not retry a record's own failure: the open page may be showing it, with a code
    // half typed into its prompt.
    if (known && requester === 'background' && !isConnectionFailure(known.failure)) return known;
    const name = `${kind} ${id}`;
    const pending =
      this.#pending.get(name) ??
      this.#fetch(kind, id, requester).finally(() => {
        this.#pending.delete(name);
        this.#changes++;
        reporter.updateSoon();
        this.onRoom();
      });
    this.#pending.set(name, pending);
    this.#changes++;
    return pending;
  }

  /** Requests a record, bypassing the cache. An id that is not found as a finding is tried as a chain. */
  async request(kind: RecordKind, id: string, access: Access): Promise<Result<Reply>> {
    const { source, reporter } = this.deps;
    const result = await source[kind](id, access);
    if (result.ok || kind === 'chain') return result;
    const { failure } = result;
    const isAbsent =
      failure.kind === 'not-found' ||
      failure.kind === 'not-saved' ||
      serviceMessageOf(failure)?.status === 404;
    // An id is surely a finding's if its row is more than a bare id, or if a chain's step names it.
    const row = reporter.listedRow(id);
    const isFinding = row ? row.detailLevel !== 'id' : reporter.current?.unread.has(id);
    if (!isAbsent || isFinding) return result;
    const chain = await source.chain(id, access);
    if (chain.ok) reporter.answers.addChainInstead(id, chain);
    return result;
  }

  async #fetch(kind: RecordKind, id: string, requester: Requester): Promise<Result<Reply>> {
    const { reporter, signal } = this.deps;
    const { answers } = reporter;
    const code = this.deps.code.accepted;
    const during = this.watch.pause;
    const began = performance.now();
    // A background request gives up on a 429, unless the viewer's own raised concurrency may have caused it.
    const inBackground = requester === 'background' && !this.#concurrency.wasRaised;
    const onOverload = this.#concurrency.noteOverload;
    let result = await this.request(kind, id, {
      code,
      proven: true,
      inBackground,
      signal,
      onOverload,
    });
    if (signal.aborted) return fail({ kind: 'cancelled' });
    this.#concurrency.noteResponse(result.ok, performance.now() - began);
    if (result.ok || answers.isChainInstead(id)) this.watch.noteSuccess(during);
    // The code was replaced while the request was in flight, so try again with the new code.
    else if (code !== this.deps.code.accepted) return this.#fetch(kind, id, requester);
    else {
      const isChain = kind === 'chain';
      const mayBeRefused =
        !isChain &&
        !!(reporter.listedRow(id)?.heading.withheld ?? reporter.current?.unread.has(id));
      const record = { name: `${kind} ${id}`, mayBeRefused, isChain, isOpen: requester === 'page' };
      result = fail(await this.watch.judge(result.failure, record));
    }
    if (!signal.aborted) answers.add(kind, id, result);
    return result;
  }
}
