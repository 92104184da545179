import type { Step } from '../model/chain.ts';
import type { Graph } from './order.ts';
import { Routes } from './routes.ts';

/** Past this many steps a chain is listed, but neither drawn nor analysed. */
export const mostSteps = 300;
const mostFixes = 3;
/** Step visits that an exhaustive search may cost before the plan is built one fix at a time. */
const searchBudget = 2_000_000;

/** Steps with no links between them say nothing of routes. */
export function hasRoutes({ steps, links }: Graph): boolean {
  return steps.length <= mostSteps && (links.length > 0 || steps.length === 1);
}

const findingsOf = ({ steps }: Graph): string[] => [
  ...new Set(steps.flatMap((step) => step.findingId ?? [])),
];

export const fixing =
  (findings: readonly string[]) =>
  (step: Step): boolean =>
    step.findingId !== null && findings.includes(step.findingId);

/** The findings that lie on every route: fixing any one breaks the chain. */
export function breakersOf(graph: Graph): string[] {
  if (!hasRoutes(graph)) return [];
  const routes = new Routes(graph);
  return findingsOf(graph).filter((id) => !routes.survives(fixing([id])));
}

export interface Plan {
  /** The fix that breaks the most alone comes first. */
  fixes: { findingId: string; breaksAlone: number }[];
  /** How many chains they break together. */
  broken: number;
}

function* setsOf(items: string[], size: number, from = 0): Generator<string[]> {
  if (size === 0) yield [];
  else
    for (const [index, item] of items.entries())
      if (index >= from)
        for (const rest of setsOf(items, size - 1, index + 1)) yield [item, ...rest];
}

/** The fewest fixes, three at most, that break the most chains. Ties go to the earlier in `preferred`. */
export function planFixes(chains: Graph[], preferred: readonly string[] = []): Plan {
  const graphs = chains.filter(hasRoutes);
  const routes = graphs.map((graph) => new Routes(graph));
  const uses = new Map<string, Routes[]>();
  graphs.forEach((graph, index) => {
    for (const id of findingsOf(graph))
      uses.set(id, [...(uses.get(id) ?? []), ...routes.slice(index, index + 1)]);
  });
  const candidates = [...new Set([...preferred.filter((id) => uses.has(id)), ...uses.keys()])];
  const brokenBy = (fixes: string[]): number =>
    [...new Set(fixes.flatMap((id) => uses.get(id) ?? []))].filter(
      (chain) => !chain.survives(fixing(fixes)),
    ).length;

  const steps = graphs.reduce((sum, graph) => sum + graph.steps.length, 0);
  const exhaustive = (candidates.length ** mostFixes / 6) * steps <= searchBudget;
  let best = { fixes: new Array<string>(), broken: 0 };
  for (let size = 1; size <= mostFixes && best.broken < graphs.length; size++) {
    const base = best.fixes;
    const trials = exhaustive ? setsOf(candidates, size) : candidates.map((id) => [...base, id]);
    for (const fixes of trials) {
      const broken = brokenBy(fixes);
      if (broken > best.broken) best = { fixes, broken };
    }
  }
  return {
    broken: best.broken,
    fixes: best.fixes
      .map((findingId) => ({ findingId, breaksAlone: brokenBy([findingId]) }))
      .sort((a, b) => b.breaksAlone - a.breaksAlone),
  };
}
