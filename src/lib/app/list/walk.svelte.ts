/* eslint-disable svelte/prefer-svelte-reactivity -- these are worked out anew, never changed */
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { Row } from '$lib/core/model/share.ts';
import { untrack } from 'svelte';
import type { Arranged } from './arrange.ts';
import { forgetWalk, storedWalk, storeWalk } from './stored-walk.ts';

export interface Neighbours {
  previous?: Row;
  next?: Row;
  /** From 1, or 0 for a finding that the filter leaves out. */
  position: number;
  total: number;
}

/** Previous and Next. The list may be arranged anew as details come, and a walk keeps the order that it began with. */
export class Walk {
  #keys = $state.raw<string[]>([]);
  /** The share and the view that it is of. */
  #of: string | undefined;
  #lead: string | undefined;

  constructor(private readonly visit: Visit) {}

  /** The reader is opening this finding from the plan. The walk begins with it, so that Next skips none. */
  leadWith(key: string): void {
    this.#lead = key;
  }

  /** Begins at the open finding, or adds to the end the rows that have come into the view since. */
  follow(open: string, { view, order }: Arranged): void {
    const listed = this.visit.share?.rows ?? [];
    const of = JSON.stringify([this.visit.shareId, view]);
    const inView = order.map(({ key }) => key);
    const lead = open === this.#lead && inView.includes(open) ? [open] : undefined;
    const begun = of === this.#of ? untrack(() => this.#keys) : (lead ?? storedWalk(of, listed));
    const keys = [...new Set([...begun, ...inView])];
    if (of !== this.#of || keys.length > begun.length) storeWalk(of, (this.#keys = keys), listed);
    this.#of = of;
    this.#lead = undefined;
  }

  end(): void {
    this.#of = undefined;
    forgetWalk();
  }

  /** The rows before and after a finding, or before and after where it would be. Null if the share does not list it. */
  around(key: string, { sorted, order, rows }: Arranged): Neighbours | null {
    const byKey = new Map(sorted.map((row) => [row.key, row]));
    const row = byKey.get(key);
    if (!row) return null;
    // The reader's marks hide a row at once. Nothing that the service says later does.
    const hidden = new Set(order);
    for (const each of rows) hidden.delete(each);
    const walked = this.#keys.flatMap((each) => byKey.get(each) ?? []);
    const shown = new Set(walked.filter((each) => !hidden.has(each)));
    const all = walked.includes(row) ? walked : sorted;
    const at = all.indexOf(row);
    return {
      previous: all.slice(0, at).findLast((each) => shown.has(each)),
      next: all.slice(at + 1).find((each) => shown.has(each)),
      position: [...shown].indexOf(row) + 1,
      total: shown.size,
    };
  }
}
