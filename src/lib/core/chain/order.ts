import type { Doubt, Link, Step } from '../model/chain.ts';

export interface Graph<T = Step> {
  steps: T[];
  links: Link[];
  doubt?: Doubt | null;
}

/** For each step, the distinct steps at the other end of its links. */
export function neighbours({ steps, links }: Graph<unknown>, toward: 'from' | 'to'): number[][] {
  const found = steps.map(() => new Set<number>());
  for (const link of links) found[link[toward === 'to' ? 'from' : 'to']]?.add(link[toward]);
  return found.map((set) => [...set]);
}

/** Steps in the order that a depth-first walk leaves them. No recursion: a chain may be long. */
export function leavingOrder(
  next: number[][],
  starts: number[],
  seen = new Set<number>(),
): number[] {
  const left: number[] = [];
  for (const start of starts) {
    if (seen.has(start)) continue;
    seen.add(start);
    const trail = [{ step: start, ahead: [...(next[start] ?? [])] }];
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const step = top.ahead.pop();
      if (step === undefined) {
        left.push(top.step);
        trail.pop();
      } else if (!seen.has(step)) {
        seen.add(step);
        trail.push({ step, ahead: [...(next[step] ?? [])] });
      }
    }
  }
  return left;
}

/** Renumbers the steps from entry to impact: every link points forward, but for those that close a cycle. */
export function inOrder<T>(steps: T[], links: Link[]): Graph<T> {
  const all = steps.map((_, index) => index);
  const previous = neighbours({ steps, links }, 'from');
  const roots = all.filter((index) => previous[index]?.length === 0);
  const starts = [...roots.reverse(), ...all];
  const order = leavingOrder(neighbours({ steps, links }, 'to'), starts).reverse();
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
