/* eslint-disable svelte/prefer-svelte-reactivity -- tracking each key of a huge share costs too much */
import type { Failure, Result } from '$lib/core/problems/failure.ts';
import type { Reply } from '$lib/core/model/reply.ts';
import type { RecordKind, Replies } from '$lib/core/report/replies.ts';

/** What the service has answered for a share's findings and chains. Only the loader adds to it. */
export class Answers {
  readonly #replies = { finding: new Map<string, Reply>(), chain: new Map<string, Reply>() };
  readonly #failures = { finding: new Map<string, Failure>(), chain: new Map<string, Failure>() };
  readonly #chainsInstead = new Set<string>();
  /** Counts the changes. Reading it makes a method reactive. */
  #changes = $state(0);

  /** Rises with every new reply, so that `Reporter` can tell whether its report is out of date. */
  get size(): number {
    return this.#replies.finding.size + this.#replies.chain.size + this.#chainsInstead.size;
  }

  /** Undefined until the answer has come. */
  result(kind: RecordKind, id: string): Result<Reply> | undefined {
    const [value, failure] = [this.#replies[kind].get(id), this.failures(kind).get(id)];
    if (value) return { ok: true, value };
    return failure ? { ok: false, failure } : undefined;
  }

  /** By id. */
  failures(kind: RecordKind): ReadonlyMap<string, Failure> {
    void this.#changes;
    return this.#failures[kind];
  }

  /** The id was requested as a finding, but turned out to be a chain's. */
  isChainInstead(id: string): boolean {
    void this.#changes;
    return this.#chainsInstead.has(id);
  }

  /** A copy of the replies, which later replies don't change. */
  replies(): Record<'findings' | 'chains', Map<string, Reply>> & Pick<Replies, 'chainsInstead'> {
    return {
      findings: new Map(this.#replies.finding),
      chains: new Map(this.#replies.chain),
      chainsInstead: new Set(this.#chainsInstead),
    };
  }

  add(kind: RecordKind, id: string, result: Result<Reply>): void {
    this.#failures[kind].delete(id);
    if (result.ok) this.#replies[kind].set(id, result.value);
    else this.#failures[kind].set(id, result.failure);
    this.#changes++;
  }

  addChainInstead(id: string, chain: Result<Reply>): void {
    this.#chainsInstead.add(id);
    this.add('chain', id, chain);
  }

  forgetFailures(): void {
    for (const failures of Object.values(this.#failures)) failures.clear();
    this.#changes++;
  }
}
