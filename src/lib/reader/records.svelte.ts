/* eslint-disable svelte/prefer-svelte-reactivity -- a share may hold 100,000 entries, so counters stand in for per-key tracking */
import { chainsNamedBy } from '../decode/named-chains.ts';
import { rowWithDetail, unlistedRows } from '../decode/rows.ts';
import type { ChainMention } from '../model/chain.ts';
import { fail, type Result } from '../model/failure.ts';
import type { Json } from '../model/json.ts';
import type { Reply } from '../model/reply.ts';
import { noSeverity } from '../model/severity.ts';
import type { ChainRow, Row } from '../model/share.ts';
import type { Visit } from './visit.svelte.ts';

export type Kind = 'finding' | 'chain';

/** The findings and chains fetched during a visit. Each is asked for once, however many want it. */
export class Records {
  readonly pending = new Map<string, Promise<Result<Reply>>>();
  /** Some detail came in another encoding, and is garbled. */
  notUtf8 = $state(false);
  #results = { finding: new Map<string, Result<Reply>>(), chain: new Map<string, Result<Reply>>() };
  #filledRows = new Map<string, Row>();
  #chainsInstead = new Set<string>();
  #namedChains = new Map<string, ChainRow>();
  #namedFindings = new Set<string>();
  #arrivals = $state(0);
  #unlistedArrivals = $state(0);
  #publications = $state(0);

  constructor(private readonly visit: Visit) {}

  /** The share's rows as their details show them, less any id that turned out to be a chain. */
  readonly rows: Row[] = $derived.by(() => {
    void this.#publications;
    return (this.visit.share?.rows ?? [])
      .filter(({ key }) => !this.#chainsInstead.has(key))
      .map((row) => this.#filledRows.get(row.key) ?? row);
  });

  readonly byKey = $derived(new Map(this.rows.map((row) => [row.key, row])));

  /** Findings that the service gave though the share does not list them, such as a chain's. */
  readonly #unlisted = $derived.by(() => {
    void this.#unlistedArrivals;
    const rows = unlistedRows(
      this.visit.share?.rows ?? [],
      this.replies('finding'),
      this.visit.context,
    );
    return new Map(rows.map((row) => [row.key, row]));
  });

  rowOf(id: string): Row | undefined {
    return this.byKey.get(id) ?? this.#unlisted.get(id);
  }

  /** Of the findings that a chain names, those that must be asked for to learn what they are. */
  unlistedAmong(ids: readonly string[]): string[] {
    const unlisted = ids.filter((id) => !this.byKey.has(id));
    for (const id of unlisted) this.#namedFindings.add(id);
    return unlisted;
  }

  /** No operation lists the chains, so they are gathered from the share and from each finding. */
  readonly chains: ChainRow[] = $derived.by(() => {
    void this.#arrivals;
    const listed = this.visit.share?.chains ?? [];
    const ids = new Set(listed.map(({ id }) => id));
    return [...listed, ...[...this.#namedChains.values()].filter(({ id }) => !ids.has(id))];
  });

  /** Undefined until the answer has come. */
  result(kind: Kind, id: string): Result<Reply> | undefined {
    void this.#arrivals;
    return this.#results[kind].get(id);
  }

  /** The id was asked for as a finding, and names only a chain. */
  isChainInstead(id: string): boolean {
    void this.#arrivals;
    return this.#chainsInstead.has(id);
  }

  replies(kind: Kind): Map<string, Reply> {
    const entries = [...this.#results[kind]];
    return new Map(entries.flatMap(([id, result]) => (result.ok ? [[id, result.value]] : [])));
  }

  /** Lets the list show what has arrived. Rows don't move under the reader at every reply. */
  publish(): void {
    this.#publications++;
  }

  noteChainsIn(detail: Json | undefined, listed: Json | undefined): void {
    for (const mention of chainsNamedBy(detail, listed, this.visit.context))
      this.#noteChain(mention);
  }

  /** A failure is asked for again. A code is given only to try it on this one record. */
  load(kind: Kind, id: string, code?: string): Promise<Result<Reply>> {
    const known = this.#results[kind].get(id);
    if (known?.ok) return Promise.resolve(known);
    const name = `${kind} ${id}`;
    const loading =
      this.pending.get(name) ??
      this.#fetch(kind, id, code).finally(() => this.pending.delete(name));
    this.pending.set(name, loading);
    return loading;
  }

  /** Fetches a row ahead of the reader, once, and never in competition with another request. */
  prefetch({ key, holds }: Row): void {
    const isWanted = holds !== 'all' && !this.#results.finding.has(key);
    if (isWanted && this.pending.size === 0) void this.load('finding', key);
  }

  forgetFailures(): void {
    for (const results of Object.values(this.#results))
      for (const [id, { ok }] of results) if (!ok) results.delete(id);
    this.#arrivals++;
  }

  #noteChain(mention: ChainMention): void {
    if (this.#namedChains.has(mention.id)) return;
    this.#namedChains.set(mention.id, { ...mention, record: mention.id, inline: false });
    this.#arrivals++;
  }

  async #fetch(kind: Kind, id: string, guess?: string): Promise<Result<Reply>> {
    const { visit } = this;
    const { source, signal, context } = visit;
    if (!visit.share || visit.records !== this) return fail({ kind: 'cancelled' });
    const row = kind === 'finding' ? this.byKey.get(id) : undefined;
    const isOnlyNamed = kind === 'finding' && this.#namedFindings.has(id);
    const code = guess ?? visit.code;
    const access = { code, proven: guess === undefined, signal };
    let result = await source[kind](id, access);
    if (signal.aborted) return fail({ kind: 'cancelled' });

    if (result.ok) {
      if (guess !== undefined) visit.accept(guess);
      if (result.value.notUtf8) this.notUtf8 = true;
      if (kind === 'finding') this.noteChainsIn(result.value.body, row?.record);
      if (row) this.#filledRows.set(id, rowWithDetail(row, result.value.body, context));
      else if (kind === 'finding') this.#unlistedArrivals++;
    } else if (guess !== undefined) return result;
    else if (code !== null && result.failure.kind === 'wrong-code') {
      // What the service withholds, or the share does not list, may be refused whatever the code.
      if (row?.heading.withheld || isOnlyNamed || !visit.doubt(code, result.failure))
        result = fail({ ...result.failure, kind: 'refused' });
    } else if (kind === 'finding' && /^not-(found|saved)$/.test(result.failure.kind)) {
      // One id may name a finding or a chain. A row that describes itself, or a chain's step, is a finding.
      const isFinding = isOnlyNamed || (row && row.holds !== 'id');
      const chain = isFinding ? result : await source.chain(id, access);
      if (chain.ok) {
        this.#results.chain.set(id, chain);
        this.#chainsInstead.add(id);
        this.#noteChain({ id, title: null, severity: noSeverity });
      }
    }
    this.#results[kind].set(id, result);
    this.#arrivals++;
    return result;
  }
}
