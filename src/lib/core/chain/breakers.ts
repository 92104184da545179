// Finds a chain's "breakers": the findings of which any one, once fixed, leaves no route to the impact.
import type { RouteDoubt, Step } from '../model/chain.ts';
import type { Graph } from './order.ts';
import { Routes } from './routes.ts';

/** Past this many steps or links a chain is listed, but neither drawn nor analysed. */
export const maxSteps = 300;
export const maxLinks = 2000;

export type NoRoutes = RouteDoubt | 'no-steps' | 'too-large';

/** Why a chain's routes can't be analysed, or null if they can. */
export function whyNoRoutes({ steps, links, doubt }: Graph): NoRoutes | null {
  if (steps.length === 0) return 'no-steps';
  if (steps.length > maxSteps || links.length > maxLinks) return 'too-large';
  if (doubt) return doubt;
  return links.length === 0 && steps.length > 1 ? 'unlinked' : null;
}

export const hasRoutes = (graph: Graph): boolean => whyNoRoutes(graph) === null;

export const findingsOf = ({ steps }: Graph): string[] => [
  ...new Set(steps.flatMap((step) => step.findingId ?? [])),
];

/** Makes a test for whether a step uses any of these findings, and so is blocked once they are fixed. */
export const usesAnyOf =
  (findings: readonly string[]) =>
  (step: Step): boolean =>
    step.findingId !== null && findings.includes(step.findingId);

/** The findings that lie on every route that is left once the findings in `gone` are fixed. */
export function breakersOf(graph: Graph, gone: readonly string[] = []): string[] {
  if (!hasRoutes(graph)) return [];
  const routes = new Routes(graph);
  if (!routes.survives(usesAnyOf(gone))) return [];
  return findingsOf(graph).filter((id) => !routes.survives(usesAnyOf([...gone, id])));
}

/** Whether the chain is a single route with no fork or join, so that any one fix breaks it. */
export function isStraight(graph: Graph): boolean {
  if (!hasRoutes(graph)) return false;
  const { entries, next, previous } = new Routes(graph);
  const isSingle = ({ length }: number[]): boolean => length < 2;
  return (
    next.every(isSingle) &&
    previous.every(isSingle) &&
    entries.length === 1 &&
    next.flat().length === graph.steps.length - 1
  );
}
