/* eslint-disable svelte/prefer-svelte-reactivity -- a share may hold 100,000 entries, so counters stand in for per-key tracking */
import type { ChainMention } from '$lib/core/model/chain.ts';
import type { Result } from '$lib/core/model/failure.ts';
import { addMention } from '$lib/core/model/mentions.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import type { ChainRow, Row, Share } from '$lib/core/model/share.ts';

export type RecordKind = 'finding' | 'chain';

/** What is known of a share's findings and chains. Only the loader adds to it. */
export class Records {
  /** Some detail came in another encoding, and is garbled. */
  /** A load has ended, and the list does not show what it brought. */
  isListOutdated = $state(false);
  #results = { finding: new Map<string, Result<Reply>>(), chain: new Map<string, Result<Reply>>() };
  /** Rows as their details show them, or null for an id that named a chain: those in the list, and those that wait. */
  #published = new Map<string, Row | null>();
  #unpublished = new Map<string, Row | null>();
  #chainsInstead = new Set<string>();
  #namedChains = new Map<string, ChainMention>();
  #namedFindings = new Set<string>();
  #arrivals = $state(0);
  /** Gives the findings that the share does not list, such as a chain's. It runs only when a page names one. */
  findUnlisted = $state.raw((): Row[] => []);
  #publications = $state(0);

  constructor(private readonly visit: { readonly share: Share | undefined }) {}

  /** The share's rows as their details show them, less any id that turned out to be a chain. */
  readonly rows: Row[] = $derived.by(() => {
    void this.#publications;
    return (this.visit.share?.rows ?? [])
      .filter(({ key }) => this.#published.get(key) !== null)
      .map((row) => this.#published.get(row.key) ?? row);
  });

  readonly byKey = $derived(new Map(this.rows.map((row) => [row.key, row])));

  readonly #unlisted = $derived(new Map(this.findUnlisted().map((row) => [row.key, row])));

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

  /** No operation lists the chains, so they are gathered: the share's own, then by id those that findings name. */
  readonly chains: ChainRow[] = $derived.by(() => {
    void this.#arrivals;
    const listed = this.visit.share?.chains ?? [];
    const ids = new Set(listed.map(({ id }) => id));
    const named = [...this.#namedChains.values()]
      .filter(({ id }) => !ids.has(id))
      .sort((a, b) => (a.id < b.id ? -1 : 1));
    return [...listed, ...named.map((each) => ({ ...each, record: each.id, inline: false }))];
  });

  /** What the findings that have loaded say of a chain. */
  mentionOf(id: string): ChainMention | undefined {
    void this.#arrivals;
    return this.#namedChains.get(id);
  }

  /** Rises with every answer. */
  get arrivals(): number {
    return this.#arrivals;
  }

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

  /** A row with its detail, even if the list does not show that yet. */
  latestRow(id: string): Row | undefined {
    return this.#unpublished.get(id) ?? this.rowOf(id);
  }

  noteLoadEnded(): void {
    this.isListOutdated = this.#unpublished.size > 0;
  }

  /** Lets the list show what has arrived, or one row of it. Rows don't move under the reader at every reply. */
  publish(only?: string): void {
    for (const [id, row] of this.#unpublished)
      if (id === (only ?? id) && this.#unpublished.delete(id)) this.#published.set(id, row);
    this.isListOutdated &&= this.#unpublished.size > 0;
    this.#publications++;
  }

  /** The ids of the rows whose details have yet to be fetched. */
  lackingFindings(rows: readonly Row[] = this.rows): string[] {
    return rows
      .filter(
        ({ key, detailLevel }) =>
          detailLevel !== 'all' &&
          !this.result('finding', key)?.ok &&
          !this.#chainsInstead.has(key),
      )
      .map(({ key }) => key);
  }

  lackingChains(): string[] {
    return this.chains
      .filter(({ id, inline }) => !inline && !this.result('chain', id)?.ok)
      .map(({ id }) => id);
  }

  /** `row` is the finding's row as this detail shows it. Null says that the id names a chain instead. */
  add(kind: RecordKind, id: string, result: Result<Reply>, row?: Row | null): void {
    if (row !== undefined) this.#unpublished.set(id, row);
    if (row === null) this.#chainsInstead.add(id);
    this.#results[kind].set(id, result);
    this.#arrivals++;
  }

  forgetFailures(): void {
    for (const results of Object.values(this.#results))
      for (const [id, { ok }] of results) if (!ok) results.delete(id);
    this.#arrivals++;
  }

  noteChain(mention: ChainMention): void {
    if (addMention(this.#namedChains, mention)) this.#arrivals++;
  }
}
