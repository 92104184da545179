import { heldCode, holdCode, takeCode } from '../access/held.ts';
import type { Context } from '../decode/reading.ts';
import { asksForCode, fail, type Failure, type Result } from '../model/failure.ts';
import type { Source } from '../service/client.ts';
import type { OpenedShare } from '../service/outcome.ts';
import { Records } from './records.svelte.ts';

type Refused = Extract<Failure, { title?: string | null }>;

/** One reader's stay in one share: its code, and everything fetched with it. */
export class Visit {
  /** Undefined while the share is loading. */
  opened = $state.raw<Result<OpenedShare>>();
  /** The code that the service accepted. */
  code = $state<string | null>(null);
  /** The share has been on screen, so what can wait may now load. */
  painted = $state(false);
  records: Records = $state.raw(new Records(this));
  readonly share = $derived(this.opened?.ok ? this.opened.value.share : undefined);

  #stop = new AbortController();
  /** A code that has had no verdict yet. */
  #candidate: string | null = null;
  /** A detail was refused with this code. If the share then accepts it again, the code is not at fault. */
  #doubted: string | null = null;

  constructor(
    readonly shareId: string,
    readonly source: Source,
    readonly context: Context,
    /** The replies come from a file, not from the service. */
    readonly saved: boolean,
  ) {
    this.restart();
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** Drops everything fetched, and reads the share anew. */
  restart(): void {
    const code = this.saved ? null : (takeCode(this.shareId) ?? this.#candidate);
    this.close();
    this.#stop = new AbortController();
    this.records = new Records(this);
    this.code = null;
    this.opened = undefined;
    this.#candidate = code;
    void this.#open(code).then((result) => result && (this.opened = result));
  }

  /** Tries a code that the reader typed. Null means that the prompt's work is done. */
  async submit(code: string): Promise<Failure | null> {
    const result = await this.#open(code);
    if (!result) return null;
    if (!result.ok && !['expired', 'not-found'].includes(result.failure.kind))
      return result.failure;
    this.records.forgetFailures();
    this.opened = result;
    return null;
  }

  accept(code: string): void {
    this.code = code;
    holdCode(this.shareId, code);
  }

  /** A detail was refused the accepted code. Answers whether that puts the code in doubt. */
  doubt(code: string, failure: Refused): boolean {
    if (code === this.code && code === this.#doubted) return false;
    if (code !== this.code) return true;
    this.#doubted = code;
    this.code = null;
    holdCode(this.shareId, null);
    this.opened = fail({ ...failure, title: this.share?.title });
    return true;
  }

  askForCode(): void {
    const said = { status: 200, code: null, message: null };
    this.opened = fail({ kind: 'code-required', said, title: this.share?.title });
  }

  lock(): void {
    holdCode(this.shareId, null);
    this.#candidate = this.#doubted = null;
    this.restart();
  }

  close(): void {
    this.#stop.abort();
  }

  /** Null when the visit has moved on, so that a late reply lands nowhere. */
  async #open(code: string | null): Promise<Result<OpenedShare> | null> {
    const { signal } = this;
    const result = await this.source.share({
      code,
      proven: code === heldCode(this.shareId),
      signal,
    });
    if (signal.aborted) return null;
    if (code === null) return result;
    if (result.ok) this.accept(code);
    const isRefused = !result.ok && asksForCode(result.failure);
    if (isRefused && code === heldCode(this.shareId)) holdCode(this.shareId, null);
    if (result.ok || isRefused) this.#candidate = null;
    return result;
  }
}
