import type { Marks } from '$lib/core/model/checklist.ts';
import { planOf, type Plan } from '$lib/core/plan/plan.ts';
import { retrievedChains, type Report } from '$lib/core/report/report.ts';
import { runSliced } from '$lib/core/time-slicing/slicer.ts';

/** The report's fixes that the reader's marks leave, best first. It outlives the page, for Back. */
export class Planner {
  /** Undefined until it is first worked out. */
  plan = $state.raw<Plan>();
  /** How many fixes past the top few the reader has asked to see. */
  moreShown = $state(0);

  /** Works in slices. Returns a function that stops it. */
  update(report: Report, marks: Marks): () => void {
    const work = planOf(report.fixes, retrievedChains(report), marks);
    return runSliced(work, (plan) => (this.plan = plan));
  }
}
