import type { Marks } from '$lib/core/marks/mark.ts';
import { figuresOf, type Figures } from '$lib/core/plan/figures.ts';
import { planOf, type Plan } from '$lib/core/plan/plan.ts';
import { filteredReport, retrievedChains, type Report } from '$lib/core/report/report.ts';
import { runSliced, type Work } from '$lib/core/time-slicing/slicer.ts';

export interface Planned {
  plan: Plan;
  /** The report, or the part of it, that the plan is for. */
  report: Report;
  isFiltered: boolean;
}

/** Works out the figures and the plan from the report and the reader's marks. It outlives the page, for Back. */
export class Planner {
  /**
   * The figures above the list, which count only listed findings. Undefined until first worked out, as `planned` is.
   */
  figures = $state.raw<Figures>();
  planned = $state.raw<Planned>();
  /** How many fixes past the top few the reader has asked to see. */
  moreShown = $state(0);

  /** With `keys`, only those findings are planned. Works in slices, and returns a function that stops it. */
  update(report: Report, marks: Marks, keys?: ReadonlySet<string>): () => void {
    return runSliced(this.#work(report, marks, keys), (planned) => (this.planned = planned));
  }

  *#work(whole: Report, marks: Marks, keys?: ReadonlySet<string>): Work<Planned> {
    const listed = [...whole.findings.values()].filter(({ isListed }) => isListed);
    this.figures = yield* figuresOf(listed, marks);
    const report = keys ? yield* filteredReport(whole, keys) : whole;
    const plan = yield* planOf(report.fixes, retrievedChains(report), marks);
    return { plan, report, isFiltered: keys !== undefined };
  }
}
