import type { Context } from '$lib/core/json/field-reader.ts';
import { asksForCode, causeOf, type Failure, type Result } from '$lib/core/model/failure.ts';
import type { OpenedShare } from '$lib/core/service/answer-reader.ts';
import type { Source } from '$lib/core/service/client.ts';
import type { OpenedSnapshot } from '$lib/core/snapshot/open.ts';
import type { Component } from 'svelte';
import {
  codeToTry,
  portalCodes,
  queueCode,
  queuedCode,
  rememberCode,
  rememberedCode,
} from './codes.ts';
import { Records } from './records.svelte.ts';

export interface SavedCopy extends OpenedSnapshot {
  source: Source;
  /** It comes with the copy, never on demand: an altered copy must not show without its warning. */
  Banner: Component<{ copy: OpenedSnapshot }>;
}

/** One reader's stay in one share: its code, and everything fetched with it. */
export class Visit {
  /** Undefined while the share is loading. */
  opened = $state.raw<Result<OpenedShare>>();
  /** The code that the service accepted. */
  code = $state<string | null>(null);
  /** A portal handed that code over, and would hand it over again. */
  isPortalsCode = $state(false);
  /** The code was taken back, and none has been accepted since. */
  wasLocked = false;
  /** A code from a link or a message that was refused, for the reader to correct. */
  refusedCode: string | null = null;
  /** What the reader copies or exports is masked. It is never stored, so each visit starts safe. */
  masksSecrets = $state(true);
  readonly share = $derived(this.opened?.ok ? this.opened.value.share : undefined);

  /** Settles when the share has answered, or the visit has moved on. */
  opening?: Promise<unknown>;

  #stop = new AbortController();
  records: Records = $state.raw(new Records(this));

  constructor(
    readonly shareId: string,
    readonly source: Source,
    readonly context: Context,
    /** Where the replies come from a file, that file. Null when it is no longer open. */
    readonly savedCopy?: SavedCopy | null,
  ) {
    this.restart();
  }

  get saved(): boolean {
    return this.savedCopy !== undefined;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** Drops everything fetched, and reads the share anew. */
  restart(): void {
    const { shareId, saved } = this;
    this.#clear();
    this.code = this.refusedCode = null;
    this.masksSecrets = true;
    this.opened = undefined;
    const code = saved ? null : codeToTry(shareId);
    this.opening = this.#open(code).then((result) => result && (this.opened = result));
  }

  /** Reads the share anew. If that fails, or `signal` ends it, what was read before stays. */
  async refresh(signal: AbortSignal): Promise<Failure | null> {
    const result = await this.#open(this.code);
    if (!result || signal.aborted) return { kind: 'cancelled' };
    if (!result.ok) return result.failure;
    this.#clear();
    this.opened = result;
    return null;
  }

  /** Tries a code that the reader typed. Null means that the prompt's work is done. */
  async submit(code: string): Promise<Failure | null> {
    const result = await this.#open(code);
    if (result?.ok === false) {
      const { failure } = result;
      if (this.share || !/^(expired|not-found)$/.test(causeOf(failure))) return failure;
    }
    // A report that is being read stays as it is.
    if (result && !this.share?.listed) {
      this.#clear();
      this.opened = result;
    }
    return null;
  }

  accept(code: string): void {
    this.code = code;
    this.isPortalsCode = portalCodes.has(code);
    this.wasLocked = false;
    rememberCode(this.shareId, code);
    queueCode(this.shareId, null);
  }

  lock(): void {
    this.wasLocked = true;
    rememberCode(this.shareId, null);
    queueCode(this.shareId, null);
    this.restart();
  }

  close(): void {
    this.#stop.abort();
  }

  #clear(): void {
    this.close();
    this.#stop = new AbortController();
    this.records = new Records(this);
  }

  /** Null when the visit has moved on, so that a late reply lands nowhere. */
  async #open(code: string | null): Promise<Result<OpenedShare> | null> {
    const { shareId, signal } = this;
    const proven = code === rememberedCode(shareId);
    const result = await this.source.share({ code, proven, signal });
    if (signal.aborted) return null;
    if (code === null) return result;
    if (result.ok) this.accept(code);
    else if (asksForCode(result.failure)) {
      if (proven) rememberCode(shareId, null);
      if (code === queuedCode(shareId)) {
        queueCode(shareId, null);
        if (!portalCodes.has(code)) this.refusedCode = code;
      }
    }
    return result;
  }
}
