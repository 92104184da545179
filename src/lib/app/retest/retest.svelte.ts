/* eslint-disable svelte/prefer-svelte-reactivity -- the maps are made once, and never changed */
import { pinMarks } from '$lib/app/checklist/pin-marks.ts';
import type { ShareContext } from '$lib/app/context/share.ts';
import type { Site } from '$lib/app/context/site.ts';
import { Task, type Steps } from '$lib/app/tasks/task.svelte.ts';
import type { Chosen, Retested } from '$lib/app/visit/kept-retest.svelte.ts';
import { succeed, type Failure } from '$lib/core/problems/failure.ts';
import { isNewer, isSameScan, scanOf } from '$lib/core/retest/compare.ts';
import type { Scan } from '$lib/core/retest/comparison.ts';
import { compareAll } from '$lib/core/retest/history.ts';
import { runPaced } from '$lib/core/time-slicing/slicer.ts';
import { readEarlier } from './read-earlier.ts';

/** A scan could not be read: one of those `chosen`, or with no `link` the open share's. */
export interface RetestFailure {
  failure: Failure;
  chosen: Chosen[];
  link?: Extract<Chosen, { origin: 'link' }>;
}

/** A copy or a link that is given twice is one scan. */
function distinct(chosen: Chosen[]): Chosen[] {
  const nameOf = (each: Chosen): string =>
    each.origin === 'link' ? `link ${each.shareId}` : each.opened.digest;
  return [...new Map(chosen.map((each) => [nameOf(each), each])).values()];
}

/** Reads every scan of a retest, and compares them. */
export class RetestJob {
  readonly task: Task;
  stage = $state<'earlier' | 'current' | 'comparing'>('comparing');
  problem = $state.raw<RetestFailure>();

  constructor(
    private readonly share: ShareContext,
    private readonly site: Site,
  ) {
    this.task = new Task(site.config);
  }

  /** The service may have scanned again since the share was opened, so it is read anew unless told not to. */
  async run(chosen: Chosen[], rereads = true): Promise<void> {
    this.problem = undefined;
    this.#keep(await this.task.run((steps) => this.#retest(distinct(chosen), rereads, steps)));
  }

  /** For when the dates of the last two mislead. */
  async swap({ comparison: { scans, older, newer }, ...rest }: Retested): Promise<void> {
    this.stage = 'comparing';
    const swapped = compareAll([...scans.slice(0, -2), newer, older]);
    const comparison = await this.task.run(({ yieldToMain }) => runPaced(swapped, yieldToMain));
    this.#keep(comparison && { ...rest, comparison, isSwapped: true });
  }

  #keep(retested: Retested | undefined): void {
    if (retested) this.share.visit.retest.retested = retested;
  }

  async #retest(chosen: Chosen[], rereads: boolean, steps: Steps): Promise<Retested | undefined> {
    const { visit } = this.share;
    const { signal, yieldToMain, snapshotOf } = steps;

    this.stage = 'earlier';
    const origins = new Map<Scan, Chosen>();
    for (const each of chosen) {
      const link = each.origin === 'link' ? each : undefined;
      const read =
        each.origin === 'link'
          ? await readEarlier(this.site.visits, each.shareId, each.code, steps)
          : succeed(each.opened.snapshot);
      if (!read.ok) return void (this.problem = { failure: read.failure, chosen, link });
      const digest = each.origin === 'link' ? undefined : each.opened.digest;
      origins.set({ ...(await runPaced(scanOf(read.value), yieldToMain)), digest }, each);
    }

    this.stage = 'current';
    const failure = rereads && !visit.saved && (await visit.refresh(signal));
    signal.throwIfAborted();
    if (failure) return void (this.problem = { failure, chosen });
    const current = await snapshotOf(visit, visit.rows);

    this.stage = 'comparing';
    const open = {
      ...(await runPaced(scanOf(current), yieldToMain)),
      digest: visit.savedCopy?.digest,
    };
    const scans: Scan[] = [open];
    for (const scan of origins.keys()) {
      // A share that was just read is the latest reading, whatever the clock of another machine said.
      const at = scans.findIndex((other) => !isNewer(scan, other, visit.saved || other !== open));
      scans.splice(at < 0 ? scans.length : at, 0, scan);
      const { shareId } = scan.snapshot;
      if (shareId !== visit.shareId)
        await runPaced(pinMarks(this.site.checklists.of(shareId), scan.share.rows), yieldToMain);
    }
    // A copy that was kept of the last scan itself would hide what has changed since the one before.
    let leftOut = 0;
    while (scans.length > 2) {
      const [before, last] = scans.slice(-2);
      const isKept = before && last && origins.get(before)?.origin === 'kept';
      if (!isKept || !(await runPaced(isSameScan(before, last), yieldToMain))) break;
      scans.splice(-2, 1);
      origins.delete(before);
      leftOut++;
    }
    return { open, origins, leftOut, comparison: await runPaced(compareAll(scans), yieldToMain) };
  }
}
