/* eslint-disable svelte/prefer-svelte-reactivity -- the set is replaced, never changed */
import type { Row } from '$lib/core/model/share.ts';

/** The findings that the reader has ticked. It outlives a filter and the page, but not a lock. */
export class Selection {
  keys = $state.raw<ReadonlySet<string>>(new Set());
  /** A note that the reader is writing for all the ticked findings. */
  draft = $state('');

  among(rows: Row[]): Row[] {
    const { keys } = this;
    return keys.size === 0 ? [] : rows.filter(({ key }) => keys.has(key));
  }

  /** Ticks all these rows, or unticks them if all are ticked already. */
  toggle(rows: Row[]): void {
    const keys = new Set(this.keys);
    const areAllTicked = rows.every(({ key }) => keys.has(key));
    for (const { key } of rows) {
      if (areAllTicked) keys.delete(key);
      else keys.add(key);
    }
    this.keys = keys;
  }

  clear(): void {
    this.keys = new Set();
  }
}
