import { causeOf, type Failure } from '$lib/core/problems/failure.ts';

/** A fault of the whole share, during which nothing is loaded in bulk. */
export interface Pause {
  failure: Failure;
  /** Only the number of records that failed in a row says so. */
  isRepeated?: true;
  /** When a rate limit will be tried again. */
  resumeAt?: number;
}

export interface Suspect {
  name: string;
  /** The service may refuse this record whatever the code: it is withheld, or not listed. */
  mayBeRefused: boolean;
  isChain: boolean;
  /** The open page is waiting for it. */
  isOpen: boolean;
}

/** After this many failures in a row the share itself is asked for, to tell whose fault they are. */
const checkAfter = 8;
/** After this many the service is left alone, though it still gives the share. */
export const maxInRow = 50;
const defaultWaitMs = 60_000;
const longestWaitMs = 3_600_000;
/** A rate limit is waited out this often with nothing retrieved between. */
const maxWaits = 3;

/** These say nothing of the record that met them. */
export const isAboutConnection = ({ kind }: Failure): boolean =>
  kind === 'offline' || kind === 'rate-limited';
const isGone = ({ kind }: Failure): boolean => /^(expired|wrong-code|not-found)$/.test(kind);

/** Tells a fault of the whole share from a fault of one record. */
export class FaultWatch {
  pause = $state.raw<Pause>();
  #checking: Promise<Failure | null> | undefined;
  #hasChecked = false;
  #inRow = 0;
  #waits = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Records whose word was taken for the whole share. It is not taken twice. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #believed = new Set<string>();

  constructor(
    /** Asks for the share again. Null means that it came. */
    private readonly askForShare: () => Promise<Failure | null>,
    private readonly onchange: () => void,
  ) {}

  get isChecking(): boolean {
    return this.#checking !== undefined;
  }

  /** `during` is the pause that held when the request was sent, and that it has now disproved. */
  noteSuccess(during: Pause | undefined): void {
    this.#inRow = this.#waits = 0;
    if (during && during === this.pause) this.lift();
  }

  /** Pauses if the whole share is at fault, and answers the record's own cause. */
  async judge(
    failure: Failure,
    { name, mayBeRefused, isChain, isOpen }: Suspect,
  ): Promise<Failure> {
    const { kind } = failure;
    if (/^(cancelled|bad-id|not-saved)$/.test(kind)) return failure;
    if (isAboutConnection(failure)) return this.#stop(failure);
    const ownRefusal: Failure =
      kind === 'expired' || kind === 'wrong-code' ? { ...failure, kind: 'refused' } : failure;
    if (mayBeRefused) return ownRefusal;

    const inRow = ++this.#inRow;
    // A chain is asked for in another way than a finding, so it may be refused a code that is right.
    const isPlain =
      ownRefusal !== failure && !('guessed' in failure) && !(isChain && kind === 'wrong-code');
    if (isPlain && !this.#believed.has(name)) {
      this.#believed.add(name);
      return this.#stop(failure);
    }
    const needsCheck = inRow === checkAfter || (isGone(failure) && (isOpen || !this.#hasChecked));
    const isSettled = this.pause && isGone(this.pause.failure) && !isPlain;
    const verdict = isSettled
      ? this.pause?.failure
      : await (needsCheck ? this.#check() : this.#checking);
    if (this.#inRow >= maxInRow) this.pause ??= { failure: ownRefusal, isRepeated: true };
    return verdict?.kind === kind ? failure : ownRefusal;
  }

  /** The reader asks to go on. A wait that the service set still stands, and a share that is gone stays so. */
  async resume(): Promise<void> {
    const { pause } = this;
    if (!pause) return;
    const { failure, isRepeated } = pause;
    this.#waits = 0;
    if (failure.kind === 'rate-limited' && (failure.retryAt ?? 0) > Date.now())
      this.#stop(failure, true);
    else if (isRepeated || !isGone(failure) || !(await this.#check())) this.lift();
  }

  lift(): void {
    clearTimeout(this.#timer);
    this.pause = undefined;
    this.#inRow = 0;
    this.onchange();
  }

  #check(): Promise<Failure | null> {
    this.#hasChecked = true;
    return (this.#checking ??= this.askForShare().then((failure) => {
      this.#checking = undefined;
      if (failure) this.#stop(failure, true);
      this.onchange();
      return failure;
    }));
  }

  /** Requests that were under way fail together, and the first of them sets the pause. */
  #stop(failure: Failure, overrules = false): Failure {
    if (this.pause && !overrules) return failure;
    clearTimeout(this.#timer);
    const wait =
      failure.kind === 'rate-limited' &&
      (failure.retryAt ?? Date.now() + defaultWaitMs) - Date.now();
    const waits = wait !== false && wait <= longestWaitMs && this.#waits++ < maxWaits;
    this.pause = waits ? { failure, resumeAt: Date.now() + wait } : { failure };
    if (waits) this.#timer = setTimeout(() => this.lift(), wait);
    return failure;
  }
}

/** A job can wait for its end. */
export function endsByItself({ failure, resumeAt }: Pause): boolean {
  return failure.kind === 'offline' || resumeAt !== undefined;
}

/** What to give as the reason for the records that were not asked for. */
export function causeOfPause({ failure, isRepeated }: Pause): Failure['kind'] {
  return isRepeated && failure.kind === 'not-found' ? 'refused' : causeOf(failure);
}
