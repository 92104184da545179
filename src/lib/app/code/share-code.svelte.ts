import { asksForCode, type Result } from '$lib/core/problems/failure.ts';
import type { Access } from '$lib/core/service/client.ts';
import {
  codesOf,
  isPortalCode,
  storeCodes,
  codeToSend,
  noteCodeUsed,
  type Codes,
} from './tab-codes.ts';

/** A visit's extraction code: which code to send, whether the service accepted it, and what the tab stores. */
export class ShareCode {
  /** The code that the service accepted. */
  accepted = $state<string | null>(null);
  /** The accepted code came from a portal, which would hand it over again after a lock. */
  isFromPortal = $state(false);
  /** The share was locked, and no code has been accepted since. */
  wasLocked = $state(false);
  /** Counts the locks, so that the code fields can be emptied on each. */
  locks = $state(0);
  /** A code from a link or a message that was refused, for the reader to correct. */
  refused: string | null = null;

  constructor(
    private readonly shareId: string,
    /** Codes for this visit alone. If they are given, the tab's codes are neither read nor changed. */
    private visitCodes?: Codes,
  ) {}

  get #codes(): Codes {
    return this.visitCodes ?? codesOf(this.shareId);
  }

  /** The code to open the share with. */
  get next(): string | null {
    return codeToSend(this.#codes);
  }

  /** Makes a request with a code, and records whether the service accepted the code, unless `signal` has aborted. */
  async try<T>(
    code: string | null,
    signal: AbortSignal,
    request: (access: Access) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    noteCodeUsed(code);
    const proven = code === this.#codes.proven;
    const result = await request({ code, proven, signal });
    if (code === null || signal.aborted) return result;
    if (result.ok) this.accept(code);
    else if (asksForCode(result.failure)) {
      if (proven) this.#update({ proven: null });
      if (code === this.#codes.offered) {
        this.#update({ offered: null });
        if (!isPortalCode(code)) this.refused = code;
      }
    }
    return result;
  }

  accept(code: string): void {
    this.accepted = code;
    this.isFromPortal = isPortalCode(code);
    this.wasLocked = false;
    this.#update({ offered: null, proven: code });
  }

  /** Records whether the open finding or chain took the accepted code. A refused code is not sent after a reload. */
  noteStillWorks(works: boolean): void {
    if (this.accepted !== null) this.#update({ proven: works ? this.accepted : null });
  }

  /** Called before the share is requested again. */
  reset(): void {
    this.accepted = this.refused = null;
  }

  lock(): void {
    this.wasLocked = true;
    this.#update({ offered: null, proven: null });
  }

  #update(change: Partial<Codes>): void {
    const codes = { ...this.#codes, ...change };
    if (this.visitCodes) this.visitCodes = codes;
    else storeCodes(this.shareId, codes);
  }
}
