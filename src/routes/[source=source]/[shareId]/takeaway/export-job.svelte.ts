import type { Tally } from '$lib/export/completeness.ts';
import { writeFile, type Format } from '$lib/export/file.ts';
import type { ExportOptions } from '$lib/export/options.ts';
import { record } from '$lib/i18n/en/record.ts';
import { report } from '$lib/i18n/en/report.ts';
import { terms } from '$lib/i18n/en/terms.ts';
import { Batch } from '$lib/reader/batch.svelte.ts';
import { gather } from '$lib/reader/gather.ts';
import type { Reader } from '$lib/reader/reader.ts';
import { download } from '$lib/ui/download.ts';
import { look, words } from '$lib/ui/look.svelte.ts';
import { filterText } from './filter-text.ts';

export type Choice = Format | 'print';

export interface Outcome {
  choice: Choice;
  filtered: boolean;
  tally: Tally;
  /** Null for print. */
  name: string | null;
  digest: string | null;
}

/** One export at a time: fetches what is lacking, then writes the file or prints. */
export class ExportJob {
  readonly batch = new Batch();
  working = $state(false);
  failed = $state(false);
  outcome = $state.raw<Outcome | null>(null);
  #stop = new AbortController();

  constructor(private readonly reader: Reader) {}

  async run(choice: Choice, filtered: boolean): Promise<void> {
    this.cancel();
    const { signal } = (this.#stop = new AbortController());
    this.working = true;
    try {
      const outcome = await this.#produce(choice, filtered && choice !== 'json', signal);
      if (!signal.aborted) this.outcome = outcome;
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.failed = true;
    }
    if (!signal.aborted) this.working = false;
  }

  cancel(): void {
    this.#stop.abort();
    this.working = this.failed = false;
    this.outcome = null;
  }

  async #produce(choice: Choice, filtered: boolean, signal: AbortSignal): Promise<Outcome | null> {
    const { visit, listing, checklist } = this.reader;
    // Fetching can widen a search's result, so the rows are fixed as the reader saw them.
    const arranged = filtered ? listing.arranged : undefined;
    const rows = arranged?.rows ?? visit.records.rows;
    const snapshot = await gather(visit, rows, this.batch, signal);
    if (!snapshot) return null;
    const options: ExportOptions = {
      words: { terms: words(terms), record: words(record), report: words(report) },
      language: look.language,
      marks: checklist.marks,
      filter: arranged
        ? { keys: rows.map(({ key }) => key), description: filterText(arranged.view) }
        : null,
    };

    if (choice === 'print') {
      const tally = await (
        await import('./print-report.ts')
      ).printReport(snapshot, options, signal);
      return { choice, filtered, tally, name: null, digest: null };
    }
    const { blob, name, digest, tally } = await writeFile(choice, snapshot, options, signal);
    download(blob, name);
    return { choice, filtered, tally, name, digest };
  }
}
