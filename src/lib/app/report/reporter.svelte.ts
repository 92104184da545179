/* eslint-disable svelte/prefer-svelte-reactivity -- the map is made once, and never changed */
import type { DecodeContext } from '$lib/core/decode/reader/field-reader.ts';
import type { Row, Share } from '$lib/core/model/share.ts';
import { reportOf, type Report } from '$lib/core/report/report.ts';
import { createYieldToMain, runYielding } from '$lib/core/time-slicing/slicer.ts';
import { Answers } from './answers.svelte.ts';

/** While replies keep coming, the least time between two reports, which leaves the page time to respond. */
const shortestRestMs = 250;
/** The rest is also at least this many times as long as the last report took. */
const restPerWork = 3;

/** Keeps a share's report up to date with its answers, in slices. */
export class Reporter {
  readonly answers = new Answers();
  /** Undefined until the report is first worked out, which for a long list takes a moment. */
  current = $state.raw<Report>();
  #listed: Map<string, Row> | undefined;
  #work: Promise<void> = Promise.resolve();
  #repliesRead = -1;
  #restsUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting: (() => void)[] = [];

  constructor(
    /** Undefined if the share has not opened. There is then no report. */
    readonly share: Share | undefined,
    private readonly context: DecodeContext,
    private readonly signal: AbortSignal,
  ) {}

  get rows(): Row[] {
    return (this.current ?? this.share)?.rows ?? [];
  }

  /** A finding as the share itself lists it. */
  listedRow(key: string): Row | undefined {
    return (this.#listed ??= new Map(this.share?.rows.map((row) => [row.key, row]))).get(key);
  }

  /** A finding with all that is known of it, listed or not. */
  rowOf(key: string): Row | undefined {
    return this.current ? this.current.findings.get(key)?.row : this.listedRow(key);
  }

  /** Works out the report from every reply so far. Resolves to undefined once the share is closed. */
  async update(): Promise<Report | undefined> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await (this.#work = this.#work.then(() => this.#workOut()));
    return this.signal.aborted ? undefined : this.current;
  }

  /** A throttled `update`, for when more replies will follow. */
  updateSoon(): void {
    this.#timer ??= setTimeout(() => this.update(), this.#restsUntil - performance.now());
  }

  /** Settles when there is a new report. */
  next(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  async #workOut(): Promise<void> {
    const { share, answers, context, signal } = this;
    if (!share || this.#repliesRead === answers.size) return;
    this.#repliesRead = answers.size;
    const began = performance.now();
    try {
      const work = reportOf({ ...context, ...answers.replies(), share }, this.current);
      this.current = await runYielding(work, createYieldToMain(signal));
    } catch (error) {
      if (!signal.aborted) console.error(error);
    }
    const ended = performance.now();
    this.#restsUntil = ended + Math.max(shortestRestMs, restPerWork * (ended - began));
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
