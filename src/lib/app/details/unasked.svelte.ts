import type { RecordKind, Records } from '$lib/app/visit/records.svelte.ts';
import { worstFirst } from '$lib/core/model/severity.ts';
import { isBareId } from '$lib/core/model/share.ts';
import type { Wanted } from './job-queue.ts';
import type { Job } from './job.svelte.ts';

/** A share with more chains than this has them fetched only when the reader asks. */
const maxChains = 12;

/** What is loaded though the reader has not asked. A service may count views, so `autoLoad` limits it. */
export class Unasked {
  /** Undefined until it has begun. */
  jobs = $state.raw<Partial<Record<RecordKind, Job>>>();
  autoLoad = 0;

  constructor(
    private readonly records: Records,
    private readonly signal: AbortSignal,
    private readonly start: (wanted: Wanted) => Job,
  ) {}

  /** Begins, or begins again after a stop. */
  begin(): void {
    this.jobs = {};
    this.follow('chain');
    this.follow('finding');
  }

  /** Asks for what has been named since. Nothing that failed or was stopped starts again by itself. */
  follow(kind: RecordKind): void {
    const last = this.jobs?.[kind];
    if (!this.jobs || last?.running || last?.stoppedBy || this.signal.aborted) return;
    const ids = this.#lacking(kind).filter((id) => !this.records.result(kind, id));
    if (ids.length > 0) this.jobs = { ...this.jobs, [kind]: this.start({ kind, ids }) };
  }

  /** Past the limit, only what the landing page can't do without: bare ids, and a few chains. */
  #lacking(kind: RecordKind): string[] {
    const { records } = this;
    const { rows, chains } = records;
    if (kind === 'chain') return chains.length > maxChains ? [] : records.lackingChains();
    return records.lackingFindings(
      rows.length <= this.autoLoad ? worstFirst(rows) : rows.filter(isBareId),
    );
  }
}
