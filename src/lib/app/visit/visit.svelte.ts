import type { Context } from '$lib/core/json/field-reader.ts';
import {
  asksForCode,
  fail,
  type Failure,
  type Refused,
  type Result,
} from '$lib/core/model/failure.ts';
import type { OpenedShare } from '$lib/core/service/answer-reader.ts';
import type { Source } from '$lib/core/service/client.ts';
import type { OpenedSnapshot } from '$lib/core/snapshot/open.ts';
import type { Component } from 'svelte';
import { rememberCode, rememberedCode, takeCode } from './codes.ts';
import type { RecordAccess } from './fetch-record.ts';
import { Loader } from './loader.ts';
import { Records } from './records.svelte.ts';

export interface SavedCopy extends OpenedSnapshot {
  source: Source;
  /** It comes with the copy, never on demand: an altered copy must not show without its warning. */
  Banner: Component<{ copy: OpenedSnapshot }>;
}

/** One reader's stay in one share: its code, and everything fetched with it. */
export class Visit implements RecordAccess {
  /** Undefined while the share is loading. */
  opened = $state.raw<Result<OpenedShare>>();
  /** The code that the service accepted. */
  code = $state<string | null>(null);
  readonly share = $derived(this.opened?.ok ? this.opened.value.share : undefined);

  #stop = new AbortController();
  records: Records = $state.raw(new Records(this));
  loader: Loader = $state.raw(new Loader(this, this.records));
  /** A code that has had no verdict yet. */
  #candidate: string | null = null;
  /** A detail was refused with this code. If the share then accepts it again, the code is not at fault. */
  #doubted: string | null = null;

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
    const code = this.saved ? null : (takeCode(this.shareId) ?? this.#candidate);
    this.close();
    this.#stop = new AbortController();
    this.records = new Records(this);
    this.loader = new Loader(this, this.records);
    this.code = null;
    this.opened = undefined;
    this.#candidate = code;
    void this.#open(code).then((result) => result && this.#show(result));
  }

  /** Tries a code that the reader typed. Null means that the prompt's work is done. */
  async submit(code: string): Promise<Failure | null> {
    const result = await this.#open(code);
    if (!result) return null;
    if (!result.ok && !['expired', 'not-found'].includes(result.failure.kind))
      return result.failure;
    this.records.forgetFailures();
    this.#show(result);
    return null;
  }

  accept(code: string): void {
    this.code = code;
    rememberCode(this.shareId, code);
  }

  /** A detail was refused the accepted code. Answers whether that puts the code in doubt. */
  doubt(code: string, failure: Refused): boolean {
    if (code === this.code && code === this.#doubted) return false;
    if (code !== this.code) return true;
    this.#doubted = code;
    this.code = null;
    rememberCode(this.shareId, null);
    this.opened = fail({ ...failure, title: this.share?.title });
    return true;
  }

  askForCode(): void {
    const said = { status: 200, code: null, message: null };
    this.opened = fail({ kind: 'code-required', said, title: this.share?.title });
  }

  lock(): void {
    rememberCode(this.shareId, null);
    this.#candidate = this.#doubted = null;
    this.restart();
  }

  close(): void {
    this.#stop.abort();
  }

  #show(result: Result<OpenedShare>): void {
    this.opened = result;
    if (result.ok) void this.loader.loadUnasked();
  }

  /** Null when the visit has moved on, so that a late reply lands nowhere. */
  async #open(code: string | null): Promise<Result<OpenedShare> | null> {
    const { signal } = this;
    const result = await this.source.share({
      code,
      proven: code === rememberedCode(this.shareId),
      signal,
    });
    if (signal.aborted) return null;
    if (code === null) return result;
    if (result.ok) this.accept(code);
    const isRefused = !result.ok && asksForCode(result.failure);
    if (isRefused && code === rememberedCode(this.shareId)) rememberCode(this.shareId, null);
    if (result.ok || isRefused) this.#candidate = null;
    return result;
  }
}
