/* eslint-disable svelte/prefer-svelte-reactivity -- the maps are made once, and never changed */
import { pinMarks } from '$lib/app/checklist/pin-marks.ts';
import type { ShareContext } from '$lib/app/context/share.ts';
import type { Site } from '$lib/app/context/site.ts';
import { Task, type TaskContext } from '$lib/app/tasks/task.svelte.ts';
import type { ScanChoice, RetestOutcome } from '$lib/app/visit/retest-state.svelte.ts';
import { succeed, type Failure } from '$lib/core/problems/failure.ts';
import { isNewer, isSameScan, scanOf } from '$lib/core/retest/compare.ts';
import type { Scan } from '$lib/core/retest/comparison.ts';
import { compareAll } from '$lib/core/retest/history.ts';
import { runYielding } from '$lib/core/time-slicing/slicer.ts';
import { readEarlier } from './read-earlier.ts';

/** A scan could not be read: the one at `link`, or the open share's if there is no `link`. */
export interface RetestFailure {
  failure: Failure;
  chosen: ScanChoice[];
  link?: Extract<ScanChoice, { origin: 'link' }>;
}

/** A copy or a link that is given twice is one scan. */
function distinct(chosen: ScanChoice[]): ScanChoice[] {
  const nameOf = (each: ScanChoice): string =>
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

  /** The service may have scanned again since the share was opened, so by default the share is requested again. */
  async run(chosen: ScanChoice[], rereads = true): Promise<void> {
    this.problem = undefined;
    this.#show(await this.task.run((steps) => this.#retest(distinct(chosen), rereads, steps)));
  }

  /** Swaps the last two scans, for when their dates put them in the wrong order. */
  async swap({ comparison: { scans, older, newer }, ...rest }: RetestOutcome): Promise<void> {
    this.stage = 'comparing';
    const swapped = compareAll([...scans.slice(0, -2), newer, older]);
    const comparison = await this.task.run(({ yieldToMain }) => runYielding(swapped, yieldToMain));
    this.#show(comparison && { ...rest, comparison, isSwapped: true });
  }

  #show(retested: RetestOutcome | undefined): void {
    if (retested) this.share.visit.retest.retested = retested;
  }

  async #retest(
    chosen: ScanChoice[],
    rereads: boolean,
    steps: TaskContext,
  ): Promise<RetestOutcome | undefined> {
    const { visit } = this.share;
    const { signal, yieldToMain, snapshotOf } = steps;

    this.stage = 'earlier';
    const origins = new Map<Scan, ScanChoice>();
    for (const each of chosen) {
      const link = each.origin === 'link' ? each : undefined;
      const read =
        each.origin === 'link'
          ? await readEarlier(this.site.visits, each.shareId, each.code, steps)
          : succeed(each.opened.snapshot);
      if (!read.ok) {
        this.problem = { failure: read.failure, chosen, link };
        return undefined;
      }
      const digest = each.origin === 'link' ? undefined : each.opened.digest;
      origins.set({ ...(await runYielding(scanOf(read.value), yieldToMain)), digest }, each);
    }

    this.stage = 'current';
    const failure = rereads && !visit.saved ? await visit.refresh(signal) : null;
    signal.throwIfAborted();
    if (failure) {
      this.problem = { failure, chosen };
      return undefined;
    }
    const current = await snapshotOf(visit, visit.rows);

    this.stage = 'comparing';
    const open = {
      ...(await runYielding(scanOf(current), yieldToMain)),
      digest: visit.savedCopy?.digest,
    };
    const scans: Scan[] = [open];
    for (const scan of origins.keys()) {
      // Insert each scan in order, oldest first. A share that was just requested is the latest reading, whatever
      // another machine's clock wrote in a file.
      const at = scans.findIndex((other) => !isNewer(scan, other, visit.saved || other !== open));
      scans.splice(at < 0 ? scans.length : at, 0, scan);
      const { shareId } = scan.snapshot;
      if (shareId !== visit.shareId)
        await runYielding(pinMarks(this.site.checklists.of(shareId), scan.share.rows), yieldToMain);
    }
    // Leave out a kept copy of the last scan itself, which would hide what has changed since the scan before.
    let leftOut = 0;
    while (scans.length > 2) {
      const [before, last] = scans.slice(-2);
      const isKept = before && last && origins.get(before)?.origin === 'kept';
      if (!isKept || !(await runYielding(isSameScan(before, last), yieldToMain))) break;
      scans.splice(-2, 1);
      origins.delete(before);
      leftOut++;
    }
    return {
      open,
      origins,
      leftOut,
      comparison: await runYielding(compareAll(scans), yieldToMain),
    };
  }
}
