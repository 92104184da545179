import { appearance } from '$lib/app/appearance/appearance.svelte.ts';
import type { ShareContext } from '$lib/app/context/share.ts';
import { buildSnapshot, lackingForSnapshot } from '$lib/app/details/build-snapshot.ts';
import type { Pause } from '$lib/app/details/fault-watch.svelte.ts';
import type { Job } from '$lib/app/details/job.svelte.ts';
import { loaderOf } from '$lib/app/details/loader.svelte.ts';
import { noticeIn, type Config } from '$lib/core/config/settings.ts';
import { writeFile, type Format } from '$lib/core/export/write-file.ts';
import type { Tally } from '$lib/core/report/completeness.ts';
import type { ExportOptions } from '$lib/core/report/options.ts';
import { download } from '$lib/ui/browser/download.ts';
import { filterText } from './filter-text.ts';
import { printReport } from './print-report.ts';
import { reportMessages } from './ticket.ts';

export type Choice = Format | 'print';

export interface ExportResult {
  choice: Choice;
  filtered: boolean;
  tally: Tally;
  /** Null for print. */
  name: string | null;
  digest: string | null;
}

/** One export at a time: fetches what is lacking, then writes the file or prints. */
export class ExportJob {
  /** The fetching of what the export lacks. */
  fetching = $state.raw<Job>();
  working = $state(false);
  failed = $state(false);
  result = $state.raw<ExportResult | null>(null);
  #stop = new AbortController();

  constructor(
    private readonly share: ShareContext,
    private readonly config: Config,
  ) {}

  /** With `stoppedBy`, it writes what has loaded and asks for nothing. */
  async run(choice: Choice, filtered: boolean, stoppedBy?: Pause): Promise<void> {
    this.cancel();
    const { signal } = (this.#stop = new AbortController());
    this.working = true;
    try {
      const result = await this.#produce(choice, filtered && choice !== 'json', signal, stoppedBy);
      if (!signal.aborted) this.result = result;
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.failed = true;
    }
    if (!signal.aborted) this.working = false;
  }

  cancel(): void {
    this.#stop.abort();
    this.fetching?.cancel();
    this.working = this.failed = false;
    this.result = null;
  }

  async #produce(
    choice: Choice,
    filtered: boolean,
    signal: AbortSignal,
    stoppedBy?: Pause,
  ): Promise<ExportResult | null> {
    const { visit, listState, checklist } = this.share;
    // Fetching can widen a search's result, so the rows are fixed as the reader saw them.
    const arranged = filtered ? listState.arranged : undefined;
    const rows = arranged?.rows ?? visit.records.rows;
    const job = (this.fetching = loaderOf(visit).wantAll(
      stoppedBy ? [] : lackingForSnapshot(visit, rows),
    ));
    const snapshot =
      (await job.finished) && buildSnapshot(visit, rows, this.config, stoppedBy ?? job.stoppedBy);
    if (!snapshot) return null;
    const options: ExportOptions = {
      messages: reportMessages(),
      language: appearance.language,
      marks: checklist.marks,
      notice: noticeIn(this.config, appearance.language),
      filter: arranged
        ? { keys: rows.map(({ key }) => key), description: filterText(arranged.view) }
        : null,
    };

    if (choice === 'print') {
      const tally = await printReport(snapshot, options, signal);
      return { choice, filtered, tally, name: null, digest: null };
    }
    const { blob, name, digest, tally } = await writeFile(choice, snapshot, options, signal);
    download(blob, name);
    return { choice, filtered, tally, name, digest };
  }
}
