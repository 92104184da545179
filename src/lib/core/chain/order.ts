import type { RouteDoubt, Link, Step } from '../model/chain.ts';

export interface Graph<T = Step> {
  steps: T[];
  links: Link[];
  doubt?: RouteDoubt | null;
}

/** For each step, the distinct steps at the other end of its links. */
export function neighbours({ steps, links }: Graph<unknown>, toward: 'from' | 'to'): number[][] {
  const found = steps.map(() => new Set<number>());
  for (const link of links) found[link[toward === 'to' ? 'from' : 'to']]?.add(link[toward]);
  return found.map((set) => [...set]);
}

/** Steps in depth-first post-order. It uses its own stack, because a long chain could overflow the call stack. */
export function postOrder(next: number[][], starts: number[], seen = new Set<number>()): number[] {
  const finished: number[] = [];
  for (const start of starts) {
    if (seen.has(start)) continue;
    seen.add(start);
    const stack = [{ step: start, unvisited: [...(next[start] ?? [])] }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const step = top.unvisited.pop();
      if (step === undefined) {
        finished.push(top.step);
        stack.pop();
      } else if (!seen.has(step)) {
        seen.add(step);
        stack.push({ step, unvisited: [...(next[step] ?? [])] });
      }
    }
  }
  return finished;
}

/** Sorts the steps topologically, from entry to impact. Every link then points forward, unless it closes a cycle. */
export function sortSteps<T>(steps: T[], links: Link[]): Graph<T> {
  const all = steps.map((_, index) => index);
  const previous = neighbours({ steps, links }, 'from');
  const roots = all.filter((index) => previous[index]?.length === 0);
  const starts = [...roots.reverse(), ...all];
  const order = postOrder(neighbours({ steps, links }, 'to'), starts).reverse();
  const numbers = new Map(order.map((old, index) => [old, index]));
  return {
    steps: order.flatMap((old) => steps[old] ?? []),
    links: links.map(({ from, to, label }) => ({
      from: numbers.get(from) ?? from,
      to: numbers.get(to) ?? to,
      label,
    })),
  };
}
