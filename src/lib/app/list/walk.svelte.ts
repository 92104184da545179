/* eslint-disable svelte/prefer-svelte-reactivity -- the maps and sets are local to one call */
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

/** The order of Previous and Next. The list may be rearranged as details load, but a walk keeps its first order. */
export class Walk {
  #keys = $state.raw<string[]>([]);
  /** The share and the view that the order belongs to, as JSON. */
  #of: string | undefined;
  #lead: string | undefined;

  constructor(private readonly visit: Visit) {}

  /** The reader is opening this finding from the plan. The walk begins with it, so that Next skips none. */
  leadWith(key: string): void {
    this.#lead = key;
  }

  /** Starts a walk if the view has changed, and appends the rows that have come into the view since it started. */
  follow(open: string, { view, order }: Arranged): void {
    const listed = this.visit.share?.rows ?? [];
    const of = JSON.stringify([this.visit.shareId, view]);
    const inView = order.map(({ key }) => key);
    const lead = open === this.#lead && inView.includes(open) ? [open] : undefined;
    const begun = of === this.#of ? untrack(() => this.#keys) : (lead ?? storedWalk(of, listed));
    const keys = [...new Set([...begun, ...inView])];
    if (of !== this.#of || keys.length > begun.length) {
      this.#keys = keys;
      storeWalk(of, keys, listed);
    }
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
    // A row that a new mark filters out is skipped at once. One that newly loaded details filter out stays in the
    // walk.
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
