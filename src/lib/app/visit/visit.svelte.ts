import type { ShareCode } from '$lib/app/code/share-code.svelte.ts';
import { Loader } from '$lib/app/details/loader.svelte.ts';
import type { Answers } from '$lib/app/report/answers.svelte.ts';
import { Planner } from '$lib/app/report/planner.svelte.ts';
import { Reporter } from '$lib/app/report/reporter.svelte.ts';
import type { DecodeContext } from '$lib/core/decode/reader/field-reader.ts';
import { causeOf, type Failure, type Result } from '$lib/core/problems/failure.ts';
import type { Row, Share } from '$lib/core/model/share.ts';
import type { Report } from '$lib/core/report/report.ts';
import type { OpenedShare } from '$lib/core/service/answer-reader.ts';
import type { Source } from '$lib/core/service/client.ts';
import type { OpenedSnapshot } from '$lib/core/snapshot/open.ts';
import type { Component } from 'svelte';
import { RetestState } from './retest-state.svelte.ts';
import { Selection } from './selection.svelte.ts';

export interface SavedCopy extends OpenedSnapshot {
  /** The file that it was read from. */
  blob: Blob;
  source: Source;
  /** The banner is not loaded on demand, because an altered copy must never show without its warning. */
  Banner: Component<{ copy: OpenedSnapshot }>;
}

/**
 * One opening of one share. Its reporter, loader, planner, selection and retest are made when the share's response
 * arrives, and are all dropped together on a lock or a restart.
 */
export class Visit {
  /** Undefined while the share is loading. */
  opened = $state.raw<Result<OpenedShare>>();
  reporter: Reporter;
  loader: Loader;
  planner = $state.raw(new Planner());
  selection = $state.raw(new Selection());
  retest = $state.raw(new RetestState());
  /** Whether secrets are masked in what the reader copies or exports. It is never stored, so each visit starts safe. */
  masksSecrets = $state(true);
  /** Settles when the share's response has arrived, or the visit has been closed or restarted. */
  opening?: Promise<unknown>;
  #stop = new AbortController();

  constructor(
    readonly shareId: string,
    readonly source: Source,
    readonly code: ShareCode,
    readonly context: DecodeContext,
    /** Undefined for a visit to the service. For a visit to a saved copy, that copy, or null if it is not open. */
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

  /** Undefined until the report is first worked out. */
  get report(): Report | undefined {
    return this.reporter.current;
  }

  /** The report's rows, or the share's own until there is a report. */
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
    this.#resetTo(undefined);
    const code = this.saved ? null : this.code.next;
    this.opening = this.#open(code).then((result) => {
      if (result) this.#resetTo(result);
    });
  }

  /** Requests the share again. If that fails, or `signal` aborts, what was loaded before stays. */
  async refresh(signal: AbortSignal): Promise<Failure | null> {
    const result = await this.#open(this.code.accepted);
    if (!result || signal.aborted) return { kind: 'cancelled' };
    if (!result.ok) return result.failure;
    this.#resetTo(result);
    return null;
  }

  /** Tries a code that the reader typed. Returns a failure for the prompt to show, or null if the prompt can close. */
  async submit(code: string): Promise<Failure | null> {
    const result = await this.#open(code);
    if (result?.ok === false) {
      const { failure } = result;
      const cause = causeOf(failure);
      // No code can open a share that is gone, so that failure replaces the prompt.
      const isGone = cause === 'expired' || cause === 'not-found';
      if (this.share || !isGone) return failure;
    }
    // A report that is being read stays as it is.
    if (result && !this.share?.listed) this.#resetTo(result);
    return null;
  }

  lock(): void {
    this.code.lock();
    this.restart();
  }

  close(): void {
    this.#stop.abort();
  }

  /** Aborts every request, and starts afresh from this response. */
  #resetTo(opened: Result<OpenedShare> | undefined): void {
    this.close();
    this.#stop = new AbortController();
    this.opened = opened;
    this.reporter = this.#newReporter();
    this.loader = this.#newLoader();
    this.planner = new Planner();
    this.selection = new Selection();
    this.retest = new RetestState();
  }

  #newReporter(): Reporter {
    return new Reporter(this.share, this.context, this.signal);
  }

  #newLoader(): Loader {
    const { source, code, reporter, signal } = this;
    return new Loader({ source, code, reporter, signal }, (typed) => this.submit(typed));
  }

  /** Requests the share. Null if the visit was closed or restarted meanwhile, so that a late response is ignored. */
  async #open(code: string | null): Promise<Result<OpenedShare> | null> {
    const { source, signal } = this;
    const result = await this.code.try(code, signal, (access) => source.share(access));
    return signal.aborted ? null : result;
  }
}
