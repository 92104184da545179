/* eslint-disable svelte/prefer-svelte-reactivity -- a counter stands in for per-key tracking */
import type { ShareCode } from '$lib/app/code/share-code.svelte.ts';
import type { Reporter } from '$lib/app/report/reporter.svelte.ts';
import { fail, serviceMessageOf, type Result } from '$lib/core/problems/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import type { RecordKind } from '$lib/core/report/replies.ts';
import type { Access, Source } from '$lib/core/service/client.ts';
import { FaultWatch, isAboutConnection } from './fault-watch.svelte.ts';
import { Pace } from './pace.ts';

/** What details are loaded with. */
export interface Means {
  source: Source;
  code: ShareCode;
  reporter: Reporter;
  signal: AbortSignal;
}

export type Asker = 'page' | 'job' | 'nobody';

/** Makes every request for a finding or a chain, each once however many want it, and files the answer. */
export class Requests {
  readonly watch: FaultWatch;
  readonly #pace = new Pace();
  readonly #pending = new Map<string, Promise<Result<Reply>>>();
  #changes = $state(0);

  constructor(
    private readonly means: Means,
    /** A request has ended, or a pause. */
    private readonly onRoom: () => void,
  ) {
    const { source, code, signal } = means;
    this.watch = new FaultWatch(async () => {
      const result = await source.share({
        code: code.accepted,
        proven: true,
        unasked: true,
        signal,
      });
      return result.ok ? null : result.failure;
    }, onRoom);
    // Jobs that wait out a pause then end, and no timer outlives the visit.
    signal.addEventListener('abort', () => this.watch.lift());
  }

  get isIdle(): boolean {
    return this.#pending.size === 0;
  }

  get hasRoom(): boolean {
    return this.#pending.size < this.#pace.places;
  }

  isPending(kind: RecordKind, id: string): boolean {
    void this.#changes;
    return this.#pending.has(`${kind} ${id}`);
  }

  async send(kind: RecordKind, id: string, asker: Asker): Promise<Result<Reply>> {
    const { reporter, signal } = this.means;
    if (signal.aborted) return fail({ kind: 'cancelled' });
    const known = reporter.answers.result(kind, id);
    // The open page may be showing this failure, with a code half typed into its prompt.
    if (known && (known.ok || (asker === 'nobody' && !isAboutConnection(known.failure))))
      return known;
    const name = `${kind} ${id}`;
    const request =
      this.#pending.get(name) ??
      this.#fetch(kind, id, asker).finally(() => {
        this.#pending.delete(name);
        this.#changes++;
        reporter.updateSoon();
        this.onRoom();
      });
    this.#pending.set(name, request);
    this.#changes++;
    return request;
  }

  /** Asks once. An id that is not found as a finding is tried as a chain, and filed as one. */
  async ask(kind: RecordKind, id: string, access: Access): Promise<Result<Reply>> {
    const { source, reporter } = this.means;
    const result = await source[kind](id, access);
    if (result.ok || kind === 'chain') return result;
    const { failure } = result;
    const isAbsent =
      /^not-(found|saved)$/.test(failure.kind) || serviceMessageOf(failure)?.status === 404;
    // A row that describes itself, or a chain's step, is a finding.
    const row = reporter.listedRow(id);
    const isFinding = row ? row.detailLevel !== 'id' : reporter.current?.unread.has(id);
    if (!isAbsent || isFinding) return result;
    const chain = await source.chain(id, access);
    if (chain.ok) reporter.answers.addChainInstead(id, chain);
    return result;
  }

  async #fetch(kind: RecordKind, id: string, asker: Asker): Promise<Result<Reply>> {
    const { reporter, signal } = this.means;
    const { answers } = reporter;
    const [code, during, began] = [this.means.code.accepted, this.watch.pause, performance.now()];
    const unasked = asker === 'nobody' && !this.#pace.hasHurried;
    const onStrain = this.#pace.noteStrain;
    let result = await this.ask(kind, id, { code, proven: true, unasked, signal, onStrain });
    if (signal.aborted) return fail({ kind: 'cancelled' });
    this.#pace.noteAnswer(result.ok, performance.now() - began);
    if (result.ok || answers.isChainInstead(id)) this.watch.noteSuccess(during);
    // The verdict is on a code that has since been replaced.
    else if (code !== this.means.code.accepted) return this.#fetch(kind, id, asker);
    else {
      const isChain = kind === 'chain';
      const mayBeRefused =
        !isChain &&
        !!(reporter.listedRow(id)?.heading.withheld ?? reporter.current?.unread.has(id));
      const suspect = { name: `${kind} ${id}`, mayBeRefused, isChain, isOpen: asker === 'page' };
      result = fail(await this.watch.judge(result.failure, suspect));
    }
    if (!signal.aborted) answers.add(kind, id, result);
    return result;
  }
}
