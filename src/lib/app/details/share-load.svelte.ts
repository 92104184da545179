import type { Reporter } from '$lib/app/report/reporter.svelte.ts';
import type { Job } from './job.svelte.ts';
import { allNamed, lackingAmong, unaskedScope, type Scope } from './scope.ts';

/** The load of a share's details as a whole: first what loads by itself, and then what the reader asks for. */
export class ShareLoad {
  /** The latest. Undefined until loading has begun. */
  job = $state.raw<Job>();
  /** How many findings the share may have for its details to load unasked. */
  autoLoad = 0;
  #ids: readonly string[] = [];

  constructor(
    private readonly reporter: Reporter,
    private readonly load: (scope: Scope, asked: boolean) => Job,
  ) {}

  /** Begins what loads by itself, unless that has been done. */
  begin(autoLoad: number): void {
    if (this.job) return;
    this.autoLoad = autoLoad;
    this.#start(unaskedScope(this.reporter.rows, autoLoad), false);
    void this.#follow();
  }

  /** A new code may open what the old one did not. */
  beginAgain(): void {
    if (this.job) this.#start(unaskedScope(this.reporter.rows, this.autoLoad), false);
  }

  loadAll(): void {
    this.#start({ ids: lackingAmong(this.reporter.rows), named: allNamed }, true);
  }

  /** Asks for what failed, and what the last load did not get to. */
  retry(): void {
    const { rows, answers } = this.reporter;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
    const wanted = new Set([...this.#ids, ...answers.failures('finding').keys()]);
    const ids = lackingAmong(rows.filter(({ key }) => wanted.has(key)));
    this.#start({ ids, named: allNamed }, true);
  }

  #start(scope: Scope, asked: boolean): void {
    this.job?.cancel();
    this.#ids = scope.ids;
    this.job = this.load(scope, asked);
  }

  /** A finding that is opened later may name a chain. Nothing that failed or was stopped starts again by itself. */
  async #follow(): Promise<void> {
    const { reporter } = this;
    const { named } = unaskedScope([], this.autoLoad);
    for (;;) {
      await reporter.next();
      const { current, answers } = reporter;
      if (!current || this.job?.running || this.job?.stoppedBy) continue;
      const isNew = named(current).some(({ kind, ids }) =>
        ids.some((id) => !answers.result(kind, id)),
      );
      if (isNew) this.#start({ ids: [], named }, false);
    }
  }
}
