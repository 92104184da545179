import type { Step } from '../model/chain.ts';
import { postOrder, neighbours, type Graph } from './order.ts';

/** The strongly connected component of each step, by Kosaraju's algorithm. A cycle can then be one entry or impact. */
function componentsOf(next: number[][], previous: number[][]): Map<number, number> {
  const components = new Map<number, number>();
  const seen = new Set<number>();
  for (const start of postOrder(next, [...next.keys()]).reverse())
    for (const step of postOrder(previous, [start], seen)) components.set(step, start);
  return components;
}

/**
 * The routes through a chain, from its entries to its impacts. Every doubt is settled so that a fix is never
 * overstated: a join needs any one input unless the record says all, and reaching any last step counts as the impact.
 */
export class Routes {
  readonly entries: number[];
  readonly impacts: number[];
  readonly next: number[][];
  readonly previous: number[][];
  readonly #steps: Step[];
  readonly #strictJoins: boolean;

  constructor(graph: Graph) {
    this.#steps = graph.steps;
    this.next = neighbours(graph, 'to');
    this.previous = neighbours(graph, 'from');
    const components = componentsOf(this.next, this.previous);
    const crossing = graph.links.filter(
      ({ from, to }) => components.get(from) !== components.get(to),
    );
    const stepsNotLinked = (end: 'from' | 'to'): number[] => {
      const linked = new Set(crossing.map((link) => components.get(link[end])));
      return [...graph.steps.keys()].filter((step) => !linked.has(components.get(step)));
    };
    this.entries = stepsNotLinked('to');
    this.impacts = stepsNotLinked('from');
    // A join that needs all of its inputs, inside a cycle, may wait on itself and never be reached. The chain would
    // then look broken with nothing fixed, so in such a chain every join needs only one input.
    this.#strictJoins = this.#reach(() => false, true).size === graph.steps.length;
  }

  /** Whether an impact is still reached when the blocked steps can't be taken. */
  survives(blocked: (step: Step) => boolean): boolean {
    const reached = this.#reach(blocked, this.#strictJoins);
    return this.impacts.some((step) => reached.has(step));
  }

  /** The steps that still lie on some route from an entry to an impact. */
  live(blocked: (step: Step) => boolean): Set<number> {
    const reached = this.#reach(blocked, this.#strictJoins);
    const live = new Set(this.impacts.filter((step) => reached.has(step)));
    for (const step of live)
      for (const before of this.previous[step] ?? []) if (reached.has(before)) live.add(before);
    return live;
  }

  #reach(blocked: (step: Step) => boolean, strictJoins: boolean): Set<number> {
    const reached = new Set<number>();
    const arrivals = new Map<number, number>();
    const enter = (index: number): void => {
      const step = this.#steps[index];
      if (step && !blocked(step)) reached.add(index);
    };
    this.entries.forEach(enter);
    // A breadth-first search: the loop also visits the steps that are added to the set while it runs.
    for (const from of reached)
      for (const to of this.next[from] ?? []) {
        const arrived = (arrivals.get(to) ?? 0) + 1;
        arrivals.set(to, arrived);
        const needsAll = strictJoins && this.#steps[to]?.needs === 'all';
        if (!needsAll || arrived === this.previous[to]?.length) enter(to);
      }
    return reached;
  }
}
