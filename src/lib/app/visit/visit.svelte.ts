import type { ShareCode } from '$lib/app/code/share-code.svelte.ts';
import { Loader } from '$lib/app/details/loader.svelte.ts';
import type { Answers } from '$lib/app/report/answers.svelte.ts';
import { Planner } from '$lib/app/report/planner.svelte.ts';
import { Reporter } from '$lib/app/report/reporter.svelte.ts';
import type { Context } from '$lib/core/decode/reader/field-reader.ts';
import { causeOf, type Failure, type Result } from '$lib/core/problems/failure.ts';
import type { Row, Share } from '$lib/core/model/share.ts';
import type { Report } from '$lib/core/report/report.ts';
import type { OpenedShare } from '$lib/core/service/answer-reader.ts';
import type { Source } from '$lib/core/service/client.ts';
import type { OpenedSnapshot } from '$lib/core/snapshot/open.ts';
import type { Component } from 'svelte';
import { KeptRetest } from './kept-retest.svelte.ts';
import { Selection } from './selection.svelte.ts';

export interface SavedCopy extends OpenedSnapshot {
  /** The file that it was read from. */
  blob: Blob;
  source: Source;
  /** It comes with the copy, never on demand: an altered copy must not show without its warning. */
  Banner: Component<{ copy: OpenedSnapshot }>;
}

/** One reader's stay in one share. It makes all that works with the share's answer, and drops it all together. */
export class Visit {
  /** Undefined while the share is loading. */
  opened = $state.raw<Result<OpenedShare>>();
  reporter: Reporter;
  loader: Loader;
  planner = $state.raw(new Planner());
  selection = $state.raw(new Selection());
  retest = $state.raw(new KeptRetest());
  /** What the reader copies or exports is masked. It is never stored, so each visit starts safe. */
  masksSecrets = $state(true);
  /** Settles when the share has answered, or the visit has moved on. */
  opening?: Promise<unknown>;
  #stop = new AbortController();

  constructor(
    readonly shareId: string,
    readonly source: Source,
    readonly code: ShareCode,
    readonly context: Context,
    /** Where the replies come from a file, that file. Null when it is no longer open. */
    readonly savedCopy?: SavedCopy | null,
  ) {
    this.reporter = $state.raw(this.#newReporter());
    this.loader = $state.raw(this.#newLoader());
    this.restart();
  }

  get saved(): boolean {
    return this.savedCopy !== undefined;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  get share(): Share | undefined {
    return this.opened?.ok ? this.opened.value.share : undefined;
  }

  /** Undefined until it is first worked out. */
  get report(): Report | undefined {
    return this.reporter.current;
  }

  /** The report's, or until there is one the share's. */
  get rows(): Row[] {
    return this.reporter.rows;
  }

  get answers(): Answers {
    return this.reporter.answers;
  }

  /** Drops everything fetched, and reads the share anew. */
  restart(): void {
    this.code.reset();
    this.masksSecrets = true;
    this.#take(undefined);
    const code = this.saved ? null : this.code.next;
    this.opening = this.#open(code).then((result) => result && this.#take(result));
  }

  /** Reads the share anew. If that fails, or `signal` ends it, what was read before stays. */
  async refresh(signal: AbortSignal): Promise<Failure | null> {
    const result = await this.#open(this.code.accepted);
    if (!result || signal.aborted) return { kind: 'cancelled' };
    if (!result.ok) return result.failure;
    this.#take(result);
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
    if (result && !this.share?.listed) this.#take(result);
    return null;
  }

  lock(): void {
    this.code.lock();
    this.restart();
  }

  close(): void {
    this.#stop.abort();
  }

  #take(opened: Result<OpenedShare> | undefined): void {
    this.close();
    this.#stop = new AbortController();
    this.opened = opened;
    this.reporter = this.#newReporter();
    this.loader = this.#newLoader();
    this.planner = new Planner();
    this.selection = new Selection();
    this.retest = new KeptRetest();
  }

  #newReporter(): Reporter {
    return new Reporter(this.share, this.context, this.signal);
  }

  #newLoader(): Loader {
    const { source, code, reporter, signal } = this;
    return new Loader({ source, code, reporter, signal }, (typed) => this.submit(typed));
  }

  /** Null when the visit has moved on, so that a late reply lands nowhere. */
  async #open(code: string | null): Promise<Result<OpenedShare> | null> {
    const { source, signal } = this;
    const result = await this.code.try(code, signal, (access) => source.share(access));
    return signal.aborted ? null : result;
  }
}
