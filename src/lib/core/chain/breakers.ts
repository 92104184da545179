import type { Doubt, Step } from '../model/chain.ts';
import type { Graph } from './order.ts';
import { Routes } from './routes.ts';

/** Past this many steps or links a chain is listed, but neither drawn nor analysed. */
export const maxSteps = 300;
export const maxLinks = 2000;
const maxFixes = 3;
/** Steps and links that trying every set of one size may visit. Past it, the best plan grows by one. */
const searchBudget = 2_000_000;

export type NoRoutes = Doubt | 'no-steps' | 'too-large';

/** Why nothing can be said of what breaks a chain, if nothing can. */
export function whyNoRoutes({ steps, links, doubt }: Graph): NoRoutes | null {
  if (steps.length === 0) return 'no-steps';
  if (steps.length > maxSteps || links.length > maxLinks) return 'too-large';
  return doubt ?? (links.length > 0 || steps.length === 1 ? null : 'unlinked');
}

export const hasRoutes = (graph: Graph): boolean => whyNoRoutes(graph) === null;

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

/**
 * The fewest fixes, three at most, that break the most chains. Ties go to the earlier in `preferred`.
 * A finding that is closed is never one of them.
 */
export function planFixes(
  chains: Graph[],
  preferred: readonly string[] = [],
  isClosed: (findingId: string) => boolean = () => false,
): Plan {
  const graphs = chains.filter(hasRoutes);
  const uses = new Map<string, Routes[]>();
  let visits = 0;
  for (const graph of graphs) {
    const routes = new Routes(graph);
    for (const id of findingsOf(graph).filter((each) => !isClosed(each))) {
      if (!uses.get(id)?.push(routes)) uses.set(id, [routes]);
      visits += graph.steps.length + graph.links.length;
    }
  }
  const candidates = [...new Set([...preferred.filter((id) => uses.has(id)), ...uses.keys()])];
  /** The chains that `added` breaks with the help of `base`, and that `base` alone does not. */
  const brokenBy = (added: string[], base: string[] = []): number =>
    [...new Set(added.flatMap((id) => uses.get(id) ?? []))].filter(
      (chain) =>
        !chain.survives(fixing([...base, ...added])) &&
        (base.length === 0 || chain.survives(fixing(base))),
    ).length;

  const none = { fixes: new Array<string>(), broken: 0 };
  let best = none;
  for (let size = 1; size <= maxFixes && best.broken < graphs.length; size++) {
    const exhaustive = visits <= searchBudget;
    const base = exhaustive ? none : best;
    // Each finding is in this many times more sets of the next size.
    visits *= (candidates.length - size) / size;
    for (const added of setsOf(candidates, exhaustive ? size : 1)) {
      const broken = base.broken + brokenBy(added, base.fixes);
      if (broken > best.broken) best = { fixes: [...base.fixes, ...added], broken };
    }
  }
  return {
    broken: best.broken,
    fixes: best.fixes
      .map((findingId) => ({ findingId, breaksAlone: brokenBy([findingId]) }))
      .sort((a, b) => b.breaksAlone - a.breaksAlone),
  };
}
