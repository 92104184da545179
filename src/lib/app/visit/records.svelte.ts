/* eslint-disable svelte/prefer-svelte-reactivity -- a share may hold 100,000 entries, so counters stand in for per-key tracking */
import { chainsNamedBy } from '$lib/core/decode/finding/named-chains.ts';
import { rowWithDetail, unlistedRows } from '$lib/core/decode/share/rows.ts';
import type { Context } from '$lib/core/json/field-reader.ts';
import type { ChainMention } from '$lib/core/model/chain.ts';
import { succeed, type Result } from '$lib/core/model/failure.ts';
import type { Json } from '$lib/core/model/json.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import { noSeverity } from '$lib/core/model/severity.ts';
import type { ChainRow, Row, Share } from '$lib/core/model/share.ts';

export type RecordKind = 'finding' | 'chain';

/** What is known of a share's findings and chains. Only the loader adds to it. */
export class Records {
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

  constructor(private readonly visit: { readonly share: Share | undefined; context: Context }) {}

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

  /** A chain names it as a finding, and the share does not list it. */
  isOnlyNamed(id: string): boolean {
    return this.#namedFindings.has(id);
  }

  /** No operation lists the chains, so they are gathered from the share and from each finding. */
  readonly chains: ChainRow[] = $derived.by(() => {
    void this.#arrivals;
    const listed = this.visit.share?.chains ?? [];
    const ids = new Set(listed.map(({ id }) => id));
    return [...listed, ...[...this.#namedChains.values()].filter(({ id }) => !ids.has(id))];
  });

  /** Undefined until the answer has come. */
  result(kind: RecordKind, id: string): Result<Reply> | undefined {
    void this.#arrivals;
    return this.#results[kind].get(id);
  }

  /** The id was asked for as a finding, and names only a chain. */
  isChainInstead(id: string): boolean {
    void this.#arrivals;
    return this.#chainsInstead.has(id);
  }

  replies(kind: RecordKind): Map<string, Reply> {
    const entries = [...this.#results[kind]];
    return new Map(entries.flatMap(([id, result]) => (result.ok ? [[id, result.value]] : [])));
  }

  /** A detail has come that gives another status or rank than the list shows. */
  isRowOutdated(id: string): boolean {
    const shown = this.byKey.get(id);
    const filled = this.#filledRows.get(id) ?? shown;
    return (
      shown?.status?.word !== filled?.status?.word || shown?.severity.rank !== filled?.severity.rank
    );
  }

  /** Lets the list show what has arrived. Rows don't move under the reader at every reply. */
  publish(): void {
    this.#publications++;
  }

  noteChainsIn(detail: Json | undefined, listed: Json | undefined): void {
    for (const mention of chainsNamedBy(detail, listed, this.visit.context))
      this.#noteChain(mention);
  }

  /** The ids of the rows whose details have yet to be fetched. */
  lackingFindings(rows: readonly Row[] = this.rows): string[] {
    return rows
      .filter(({ key, detailLevel }) => detailLevel !== 'all' && !this.result('finding', key)?.ok)
      .map(({ key }) => key);
  }

  lackingChains(): string[] {
    return this.chains
      .filter(({ id, inline }) => !inline && !this.result('chain', id)?.ok)
      .map(({ id }) => id);
  }

  add(kind: RecordKind, id: string, result: Result<Reply>): void {
    if (result.ok) this.notUtf8 ||= result.value.notUtf8 ?? false;
    if (result.ok && kind === 'finding') {
      const { body } = result.value;
      const row = this.byKey.get(id);
      this.noteChainsIn(body, row?.record);
      if (row) this.#filledRows.set(id, rowWithDetail(row, body, this.visit.context));
      else this.#unlistedArrivals++;
    }
    this.#results[kind].set(id, result);
    this.#arrivals++;
  }

  /** An id that was asked for as a finding turned out to name a chain. */
  addChainInstead(id: string, reply: Reply): void {
    this.#chainsInstead.add(id);
    this.#noteChain({ id, title: null, severity: noSeverity });
    this.add('chain', id, succeed(reply));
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
}
