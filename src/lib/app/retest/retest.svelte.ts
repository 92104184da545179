import { pinMarks } from '$lib/app/checklist/pin-marks.ts';
import type { ShareContext } from '$lib/app/context/share.ts';
import type { Site } from '$lib/app/context/site.ts';
import { Task, type Steps } from '$lib/app/tasks/task.svelte.ts';
import type { Chosen, Retested } from '$lib/app/visit/kept-retest.svelte.ts';
import type { Failure } from '$lib/core/model/failure.ts';
import { compare, isNewer, scanOf } from '$lib/core/retest/compare.ts';
import { runPaced } from '$lib/core/time-slicing/slicer.ts';
import { readEarlier } from './read-earlier.ts';

/** Reads both sides of a retest, and compares them. */
export class RetestJob {
  readonly task: Task;
  stage = $state<'earlier' | 'current' | 'comparing'>('comparing');
  /** One side could not be read. */
  problem = $state.raw<{ side: 'earlier' | 'current'; failure: Failure; chosen: Chosen }>();

  constructor(
    private readonly share: ShareContext,
    private readonly site: Site,
  ) {
    this.task = new Task(site.config);
  }

  /** The service may have scanned again since the share was opened, so it is read anew unless told not to. */
  async run(chosen: Chosen, rereads = true): Promise<void> {
    this.problem = undefined;
    this.#keep(await this.task.run((steps) => this.#retest(chosen, rereads, steps)));
  }

  /** For when the dates mislead. */
  async swap({ comparison: { older, newer }, ...rest }: Retested): Promise<void> {
    this.stage = 'comparing';
    const comparison = await this.task.run(({ pause }) => runPaced(compare(newer, older), pause));
    this.#keep(comparison && { ...rest, comparison, isSwapped: true });
  }

  #keep(retested: Retested | undefined): void {
    if (retested) this.share.visit.retest.retested = retested;
  }

  async #retest(chosen: Chosen, rereads: boolean, steps: Steps): Promise<Retested | undefined> {
    const { visit, checklist } = this.share;
    const { signal, pause, snapshotOf } = steps;
    const stop = (side: 'earlier' | 'current', failure: Failure): undefined =>
      void (this.problem = { side, failure, chosen });

    this.stage = 'earlier';
    const earlier =
      chosen.origin === 'file'
        ? ({ ok: true, value: chosen.opened.snapshot } as const)
        : await readEarlier(this.site.visits, chosen.shareId, chosen.code, steps);
    if (!earlier.ok) return stop('earlier', earlier.failure);

    this.stage = 'current';
    const failure = rereads && !visit.saved && (await visit.refresh(signal));
    signal.throwIfAborted();
    if (failure) return stop('current', failure);
    const current = await snapshotOf(visit, visit.rows);

    this.stage = 'comparing';
    const other = await runPaced(scanOf(earlier.value), pause);
    const open = await runPaced(scanOf(current), pause);
    // A share that was just read is the latest reading, whatever the clock of another machine said.
    const work = isNewer(other, open, visit.saved) ? compare(open, other) : compare(other, open);
    const { shareId } = other.snapshot;
    const otherChecklist = this.site.checklists.of(shareId);
    if (otherChecklist !== checklist)
      await runPaced(pinMarks(otherChecklist, other.share.rows), pause);
    return { chosen, open, otherChecklist, comparison: await runPaced(work, pause) };
  }
}
