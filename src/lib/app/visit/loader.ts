import { fail, type Failure, type Result } from '$lib/core/model/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import { isBareId, type Row } from '$lib/core/model/share.ts';
import { nextTask, runSliced, type Work } from '$lib/core/time-slicing/slicer.ts';
import { untrack } from 'svelte';
import { fetchRecord, type RecordAccess } from './fetch-record.ts';
import { Job } from './job.svelte.ts';
import type { RecordKind, Records } from './records.svelte.ts';

export interface Wanted {
  kind: RecordKind;
  ids: readonly string[];
}

const maxParallel = 4;
/** After this many faults in a row the service is taken to be down, and is left alone. */
const maxFaults = 8;
const faults: Failure['kind'][] = [
  'offline',
  'unreachable',
  'timeout',
  'rate-limited',
  'service-error',
];
/** A share with more chains than this has them fetched only when the reader asks. */
export const maxChainsUnasked = 12;
/** A longer list is looked through for chains only when the reader exports it. */
const maxSurveyed = 2000;

/**
 * Makes every request for a finding or a chain, each once however many want it. Pages say what they
 * want, and read the answers from the records. Unasked it fetches little: a service may count views.
 */
export class Loader {
  readonly #signal: AbortSignal;
  readonly #pending = new Map<string, Promise<Result<Reply>>>();
  /** Requests of jobs that wait for a free place, in the order that they came. */
  readonly #queue: (() => void)[] = [];
  #unaskedRows: Job | undefined;
  #unaskedChains: Job | undefined;

  constructor(
    private readonly visit: RecordAccess,
    private readonly records: Records,
  ) {
    this.#signal = visit.signal;
  }

  /** The open page shows this record, so it goes ahead of any job. A failure is asked for again. */
  async want(kind: RecordKind, id: string): Promise<void> {
    await untrack(() => {
      const { byKey, chains } = this.records;
      // A row with no id of its own has no address at the service.
      const isListedWhole =
        kind === 'finding'
          ? byKey.has(id) && byKey.get(id)?.id !== id
          : chains.some((row) => row.id === id && row.inline);
      return isListedWhole || this.#request(kind, id);
    });
    if (this.records.isRowOutdated(id)) this.records.publish();
  }

  /** Many records, one list after another. A later list may be worked out from the answers to an earlier one. */
  wantAll(lists: Iterable<Wanted> | AsyncIterable<Wanted>): Job {
    return new Job(async (job) => {
      // The caller may be an effect, which must not come to depend on what is read below.
      await Promise.resolve();
      for await (const wanted of lists) {
        await this.#requestAll(wanted, job);
        if (!job.running) return;
      }
    });
  }

  /** The reader is likely to open this row next. Returns a function that takes the hint back. */
  expect({ key, detailLevel }: Row, afterMs: number): () => void {
    const timer = setTimeout(() => {
      const isNew = detailLevel !== 'all' && !this.records.result('finding', key);
      if (isNew && this.#pending.size === 0) void this.#request('finding', key);
    }, afterMs);
    return () => clearTimeout(timer);
  }

  /** Tries a code that the reader typed for one record. Null means that it was accepted. */
  async tryCode(kind: RecordKind, id: string, code: string): Promise<Failure | null> {
    const result = await this.#request(kind, id, code);
    return result.ok ? null : result.failure;
  }

  /** What the list can't do without: the rows that are bare ids, and a few chains. */
  async loadUnasked(): Promise<void> {
    // The open page's own record goes first.
    await nextTask();
    const { rows } = this.records;
    const bare = rows.filter(isBareId);
    this.#unaskedRows?.cancel();
    this.#unaskedChains?.cancel();
    this.#unaskedChains = undefined;
    this.#unaskedRows = this.wantAll([{ kind: 'finding', ids: bare.map(({ key }) => key) }]);
    this.#followChains();
    if ((await this.#unaskedRows.finished) && rows.length <= maxSurveyed) await this.survey();
  }

  /** Looks through every row for the chains that it names. */
  async survey(): Promise<void> {
    const { records } = this;
    const signal = this.#signal;
    function* look(): Work<void> {
      for (const row of records.rows) {
        if (signal.aborted) return;
        if (row.detailLevel !== 'id') records.noteChainsIn(undefined, row.record);
        yield;
      }
    }
    await new Promise<void>((resolve) => runSliced(look(), resolve));
    this.#followChains();
  }

  /** Any answer may name another chain. */
  #followChains(): void {
    const { records } = this;
    const last = this.#unaskedChains;
    // A job that gave up on a failing service is not started again by itself.
    const isHeld = last && (last.running || last.done < last.total);
    if (!this.#unaskedRows || isHeld || records.chains.length > maxChainsUnasked) return;
    const ids = records.lackingChains().filter((id) => !records.result('chain', id));
    if (ids.length === 0) return;
    this.#unaskedChains = this.wantAll([{ kind: 'chain', ids }]);
    void this.#unaskedChains.finished.then((whole) => whole && this.#followChains());
  }

  async #requestAll({ kind, ids }: Wanted, job: Job): Promise<void> {
    job.done = 0;
    job.total = ids.length;
    const waiting = ids.values();
    const publish = (): void => void (kind === 'finding' && this.records.publish());
    let faultsInRow = 0;
    let published = Date.now();
    const mayAsk = (): boolean => job.running && faultsInRow < maxFaults;

    const work = async (): Promise<void> => {
      for (const id of waiting) {
        const result = await this.#inTurn(() => (mayAsk() ? this.#request(kind, id) : null));
        if (result?.ok === false && result.failure.kind === 'cancelled') job.cancel();
        if (!result || !job.running) return;
        faultsInRow = !result.ok && faults.includes(result.failure.kind) ? faultsInRow + 1 : 0;
        job.done++;
        // Arranging the list again costs more the longer it is.
        if (Date.now() - published < 200 + ids.length / 5) continue;
        published = Date.now();
        publish();
      }
    };
    await Promise.all(Array.from({ length: maxParallel }, work));
    if (ids.length > 0) publish();
  }

  #inTurn<T>(start: () => Promise<T> | null): Promise<T | null> {
    return new Promise((resolve) => {
      this.#queue.push(() => resolve(start()));
      this.#advance();
    });
  }

  #advance(): void {
    while (this.#pending.size < maxParallel && this.#queue.length > 0) this.#queue.shift()?.();
  }

  async #request(kind: RecordKind, id: string, guess?: string): Promise<Result<Reply>> {
    const known = this.records.result(kind, id);
    if (known?.ok) return known;
    if (this.#signal.aborted || !this.visit.share) return fail({ kind: 'cancelled' });
    const name = `${kind} ${id}`;
    const request =
      this.#pending.get(name) ??
      fetchRecord(this.visit, this.records, kind, id, guess).finally(() => {
        this.#pending.delete(name);
        this.#advance();
        this.#followChains();
      });
    this.#pending.set(name, request);
    return request;
  }
}
