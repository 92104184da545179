import { causeOf, type Failure } from '$lib/core/problems/failure.ts';

/** The loader's halt after a fault of the whole share. Jobs send no requests while it lasts. */
export interface Pause {
  failure: Failure;
  /** The only evidence is that `maxConsecutiveFailures` records failed in a row. */
  isRepeated?: true;
  /** When the loader will try again after a rate limit. */
  resumeAt?: number;
}

/** The finding or chain whose request failed. */
interface FailedRecord {
  /** Its kind and id. */
  name: string;
  /** The service may refuse this record whatever the code: it is withheld, or not listed. */
  mayBeRefused: boolean;
  isChain: boolean;
  /** The open page is waiting for this record. */
  isOpen: boolean;
}

/** After this many failures in a row, the share itself is requested to tell whether it is at fault. */
const failuresBeforeCheck = 8;
/** After this many failures in a row, loading pauses even though the share itself still loads. */
export const maxConsecutiveFailures = 50;
/** The wait after a 429 with no `Retry-After`. */
const defaultWaitMs = 60_000;
/** A longer `Retry-After` is not waited out: the pause lasts until the reader resumes. */
const longestWaitMs = 3_600_000;
/** A rate limit is waited out at most this many times in a row with no record retrieved. */
const maxWaits = 3;

/** Such a failure says nothing about the record that was requested. */
export const isConnectionFailure = ({ kind }: Failure): boolean =>
  kind === 'offline' || kind === 'rate-limited';
const deniesAccess = ({ kind }: Failure): boolean =>
  kind === 'expired' || kind === 'wrong-code' || kind === 'not-found';

/** Infinity for a failure that is no rate limit, since waiting does not cure it. */
function rateLimitWaitMs(failure: Failure): number {
  if (failure.kind !== 'rate-limited') return Infinity;
  return (failure.retryAt ?? Date.now() + defaultWaitMs) - Date.now();
}

/** Tells a fault of the whole share, which pauses loading, from a fault of one record, which does not. */
export class FaultWatch {
  pause = $state.raw<Pause>();
  #checking: Promise<Failure | null> | undefined;
  #hasChecked = false;
  #consecutiveFailures = 0;
  #waits = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /**
   * Records whose refusal has paused the whole share. Each may do that only once, or one broken record would stop
   * every retry.
   */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- never rendered
  readonly #pausedBy = new Set<string>();

  constructor(
    /** Requests the share again. Null means success. */
    private readonly requestShare: () => Promise<Failure | null>,
    private readonly onchange: () => void,
  ) {}

  get isChecking(): boolean {
    return this.#checking !== undefined;
  }

  /** `during` is the pause that held when the request was sent. The success disproves that pause, but no later one. */
  noteSuccess(during: Pause | undefined): void {
    this.#consecutiveFailures = this.#waits = 0;
    if (during && during === this.pause) this.lift();
  }

  /** Pauses if the whole share is at fault. Returns the failure to show for the record. */
  async judge(
    failure: Failure,
    { name, mayBeRefused, isChain, isOpen }: FailedRecord,
  ): Promise<Failure> {
    const { kind } = failure;
    if (kind === 'cancelled' || kind === 'bad-id' || kind === 'not-saved') return failure;
    if (isConnectionFailure(failure)) return this.#pauseFor(failure);
    const blamesShare = kind === 'expired' || kind === 'wrong-code';
    // Unless the share turns out to be at fault, such a failure only means that this record was refused.
    const recordFailure: Failure = blamesShare ? { ...failure, kind: 'refused' } : failure;
    if (mayBeRefused) return recordFailure;

    const failures = ++this.#consecutiveFailures;
    // A chain is requested differently from a finding, so the service may refuse a correct code for a chain.
    const isChainCodeRefusal = isChain && kind === 'wrong-code';
    const isExplicit = blamesShare && !('guessed' in failure) && !isChainCodeRefusal;
    if (isExplicit && !this.#pausedBy.has(name)) {
      this.#pausedBy.add(name);
      return this.#pauseFor(failure);
    }
    const needsCheck =
      failures === failuresBeforeCheck || (deniesAccess(failure) && (isOpen || !this.#hasChecked));
    let shareFailure: Failure | null | undefined;
    if (this.pause && deniesAccess(this.pause.failure) && !isExplicit)
      shareFailure = this.pause.failure;
    else shareFailure = await (needsCheck ? this.#checkShare() : this.#checking);
    if (this.#consecutiveFailures >= maxConsecutiveFailures)
      this.pause ??= { failure: recordFailure, isRepeated: true };
    return shareFailure?.kind === kind ? failure : recordFailure;
  }

  /** Lifts the pause at the reader's request, unless `Retry-After` has yet to pass or the share is still refused. */
  async resume(): Promise<void> {
    const { pause } = this;
    if (!pause) return;
    const { failure, isRepeated } = pause;
    this.#waits = 0;
    if (failure.kind === 'rate-limited' && (failure.retryAt ?? 0) > Date.now()) {
      this.#pauseFor(failure, true);
      return;
    }
    const needsCheck = !isRepeated && deniesAccess(failure);
    const shareFailure = needsCheck ? await this.#checkShare() : null;
    if (!shareFailure) this.lift();
  }

  lift(): void {
    clearTimeout(this.#timer);
    this.pause = undefined;
    this.#consecutiveFailures = 0;
    this.onchange();
  }

  /** Requests the share, and pauses if that fails. Concurrent callers share one request. */
  #checkShare(): Promise<Failure | null> {
    this.#hasChecked = true;
    return (this.#checking ??= this.requestShare().then((failure) => {
      this.#checking = undefined;
      if (failure) this.#pauseFor(failure, true);
      this.onchange();
      return failure;
    }));
  }

  /** Concurrent requests fail together, so the first failure sets the pause, unless a later one `overrules` it. */
  #pauseFor(failure: Failure, overrules = false): Failure {
    if (this.pause && !overrules) return failure;
    clearTimeout(this.#timer);
    const waitMs = rateLimitWaitMs(failure);
    if (waitMs <= longestWaitMs && this.#waits++ < maxWaits) {
      this.pause = { failure, resumeAt: Date.now() + waitMs };
      this.#timer = setTimeout(() => this.lift(), waitMs);
    } else this.pause = { failure };
    return failure;
  }
}

/** Whether the pause will end without the reader's help, so that a job can wait for it. */
export function endsByItself({ failure, resumeAt }: Pause): boolean {
  return failure.kind === 'offline' || resumeAt !== undefined;
}

/** The reason to give for the records that were never requested because of the pause. */
export function causeOfPause({ failure, isRepeated }: Pause): Failure['kind'] {
  return isRepeated && failure.kind === 'not-found' ? 'refused' : causeOf(failure);
}
