import type { Reporter } from '$lib/app/report/reporter.svelte.ts';
import type { Job } from './job.svelte.ts';
import { allReferenced, keysLackingDetails, backgroundScope, type LoadScope } from './scope.ts';

/** The load of a whole share's details: first the background load, and then "Load all details" or a retry. */
export class ShareLoad {
  /** The latest job. Undefined until loading has begun. */
  job = $state.raw<Job>();
  /** The background load fetches every detail of a share with up to this many findings. */
  autoLoad = 0;
  #ids: readonly string[] = [];

  constructor(
    private readonly reporter: Reporter,
    private readonly load: (scope: LoadScope, asked: boolean) => Job,
  ) {}

  /** Starts the background load, unless loading has already begun. */
  begin(autoLoad: number): void {
    if (this.job) return;
    this.autoLoad = autoLoad;
    this.#start(backgroundScope(this.reporter.rows, autoLoad), false);
    void this.#followReferences();
  }

  /** Starts the background load again, since a new code may open records that the old one did not. */
  beginAgain(): void {
    if (this.job) this.#start(backgroundScope(this.reporter.rows, this.autoLoad), false);
  }

  loadAll(): void {
    this.#start({ ids: keysLackingDetails(this.reporter.rows), referenced: allReferenced }, true);
  }

  /** Requests what failed, and what the last job did not reach. */
  retry(): void {
    const { rows, answers } = this.reporter;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- never rendered
    const wanted = new Set([...this.#ids, ...answers.failures('finding').keys()]);
    const ids = keysLackingDetails(rows.filter(({ key }) => wanted.has(key)));
    this.#start({ ids, referenced: allReferenced }, true);
  }

  #start(scope: LoadScope, asked: boolean): void {
    this.job?.cancel();
    this.#ids = scope.ids;
    this.job = this.load(scope, asked);
  }

  /**
   * Loads records that later replies refer to, such as a chain named by a finding that the reader opens. It does
   * nothing after a job was stopped by a pause, and a failed record alone starts no job.
   */
  async #followReferences(): Promise<void> {
    const { reporter } = this;
    const { referenced } = backgroundScope([], this.autoLoad);
    for (;;) {
      await reporter.next();
      const { current, answers } = reporter;
      if (!current || this.job?.running || this.job?.stoppedBy) continue;
      const isNew = referenced(current).some(({ kind, ids }) =>
        ids.some((id) => !answers.result(kind, id)),
      );
      if (isNew) this.#start({ ids: [], referenced }, false);
    }
  }
}
