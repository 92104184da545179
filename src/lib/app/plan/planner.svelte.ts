import type { Checklist } from '$lib/app/checklist/checklist.svelte.ts';
import { loaderOf } from '$lib/app/details/loader.svelte.ts';
import { loadedChains } from '$lib/app/visit/chains.ts';
import type { Records } from '$lib/app/visit/records.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { figuresOf, type Figures } from '$lib/core/plan/figures.ts';
import { fixesOf, type Fix, type Known } from '$lib/core/plan/fixes.ts';
import { planOf, type Plan } from '$lib/core/plan/plan.ts';
import { runSliced, type Work } from '$lib/core/time-slicing/slicer.ts';
import { untrack } from 'svelte';

/** A share's findings as fixes, from all that has loaded, whether or not the list shows it yet. */
export interface Findings {
  fixes: Fix[];
  /** Of the findings that the share lists. */
  figures: Figures;
  /** How many have no details yet. */
  lacking: number;
}

/** Keeps a share's fixes and its plan up to date, in slices. Each is undefined until it is first worked out. */
export class Planner {
  findings = $state.raw<Findings>();
  plan = $state.raw<Plan>();
  /** How many fixes past the top few the reader has asked to see. It outlives the page, for Back. */
  moreShown = $state(0);
  #arrivals = -1;
  #stop?: () => void;

  constructor(private readonly visit: Visit) {}

  /** Run as an effect. After the first time it waits for loading to rest, so as not to reshuffle at every reply. */
  followFindings(): void {
    const { records } = this.visit;
    if (!loaderOf(this.visit).isIdle && this.#stop) return;
    if (this.#arrivals === records.arrivals) return;
    this.#arrivals = records.arrivals;
    this.#stop?.();
    this.#stop = untrack(() => runSliced(this.#gather(), (findings) => (this.findings = findings)));
  }

  /** Run as an effect, which should not depend on the notes. */
  followPlan(checklist: Checklist): (() => void) | undefined {
    const fixes = this.findings?.fixes;
    return untrack(() => {
      const chains = loadedChains(this.visit).map(({ chain }) => chain);
      return (
        fixes && runSliced(planOf(fixes, chains, checklist.marks), (plan) => (this.plan = plan))
      );
    });
  }

  *#gather(): Work<Findings> {
    const { records } = this.visit;
    const loader = loaderOf(this.visit);
    const listed: Known[] = [];
    for (const row of records.rows) {
      const { key } = row;
      const isLacking = !/^(retrieved|withheld)$/.test(loader.stateOf('finding', key).name);
      const { heading } = records.latestRow(key) ?? row;
      yield void (records.isChainInstead(key) || listed.push({ key, heading, isLacking }));
    }
    const unlisted = records
      .findUnlisted()
      .map(({ key, heading }) => ({ key, heading, isLacking: false }));
    return {
      fixes: yield* fixesOf([...listed, ...unlisted]),
      figures: yield* figuresOf(listed),
      lacking: listed.filter(({ isLacking }) => isLacking).length,
    };
  }
}

const planners = new WeakMap<Records, Planner>();

/**
 * The planner of what a visit holds now. Like the loader, it is made late and holds no derived. Hold it in a
 * derived of its own: Svelte doesn't track state in the derived that made it.
 */
export function plannerOf(visit: Visit): Planner {
  const planner = planners.get(visit.records) ?? untrack(() => new Planner(visit));
  planners.set(visit.records, planner);
  return planner;
}
