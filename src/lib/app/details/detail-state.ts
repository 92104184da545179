import { asksForCode, causeOf, type Failure } from '$lib/core/model/failure.ts';

/** Every finding's and chain's detail is in exactly one of these. */
export type DetailState =
  | { name: 'not-asked' | 'loading' | 'retrieved' | 'withheld' }
  | { name: 'failed'; failure: Failure };

/** How many details are in each state. */
export class DetailCounts {
  'not-asked' = 0;
  loading = 0;
  retrieved = 0;
  withheld = 0;
  failed = 0;
  /** The failed ones by cause. */
  readonly causes = new Map<Failure['kind'], number>();
  /** The first that a code might help with. */
  locked: { id: string; failure: Failure } | undefined;

  get lacking(): number {
    return this['not-asked'] + this.loading + this.failed;
  }

  add(id: string, state: DetailState): this {
    this[state.name]++;
    if (state.name !== 'failed') return this;
    const { failure } = state;
    this.causes.set(causeOf(failure), (this.causes.get(causeOf(failure)) ?? 0) + 1);
    if (asksForCode(failure)) this.locked ??= { id, failure };
    return this;
  }
}
