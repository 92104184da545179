import { asksForCode, type Result } from '$lib/core/problems/failure.ts';
import type { Access } from '$lib/core/service/client.ts';
import { codesOf, isPortals, keepCodes, nextOf, noteUsed, type Codes } from './tab-codes.ts';

/** A visit's extraction code: which to send, what the service said of it, and what the tab keeps. */
export class ShareCode {
  /** The code that the service accepted. */
  accepted = $state<string | null>(null);
  /** A portal handed that code over, and would hand it over again. */
  isPortals = $state(false);
  /** The code was taken back, and none has been accepted since. */
  wasLocked = $state(false);
  /** Counts the locks. Each empties the fields that a code is typed into. */
  locks = $state(0);
  /** A code from a link or a message that was refused, for the reader to correct. */
  refused: string | null = null;

  constructor(
    private readonly shareId: string,
    /** Codes for this one visit. With these, the tab's are neither read nor changed. */
    private own?: Codes,
  ) {}

  get #codes(): Codes {
    return this.own ?? codesOf(this.shareId);
  }

  /** The code to open the share with. */
  get next(): string | null {
    return nextOf(this.#codes);
  }

  /** Asks with a code, and takes the answer as the verdict on it, unless `signal` has ended. */
  async try<T>(
    code: string | null,
    signal: AbortSignal,
    ask: (access: Access) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    noteUsed(code);
    const proven = code === this.#codes.proven;
    const result = await ask({ code, proven, signal });
    if (code === null || signal.aborted) return result;
    if (result.ok) this.accept(code);
    else if (asksForCode(result.failure)) {
      if (proven) this.#keep({ proven: null });
      if (code === this.#codes.offered) {
        this.#keep({ offered: null });
        if (!isPortals(code)) this.refused = code;
      }
    }
    return result;
  }

  accept(code: string): void {
    this.accepted = code;
    this.isPortals = isPortals(code);
    this.wasLocked = false;
    this.#keep({ offered: null, proven: code });
  }

  /** The open record's verdict on the accepted code. One that has stopped working is not sent after a reload. */
  noteStillWorks(works: boolean): void {
    if (this.accepted !== null) this.#keep({ proven: works ? this.accepted : null });
  }

  /** The share is about to be read anew. */
  reset(): void {
    this.accepted = this.refused = null;
  }

  lock(): void {
    this.wasLocked = true;
    this.#keep({ offered: null, proven: null });
  }

  #keep(change: Partial<Codes>): void {
    const codes = { ...this.#codes, ...change };
    if (this.own) this.own = codes;
    else keepCodes(this.shareId, codes);
  }
}
