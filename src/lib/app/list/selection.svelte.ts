/* eslint-disable svelte/prefer-svelte-reactivity -- the set is replaced, never changed */
import type { Records } from '$lib/app/visit/records.svelte.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import type { Row } from '$lib/core/model/share.ts';
import { untrack } from 'svelte';

/** The findings that the reader has ticked. It outlives a filter and the page, but not a lock. */
export class Selection {
  keys = $state.raw<ReadonlySet<string>>(new Set());
  /** A note that is being written for them. */
  draft = $state('');

  among(rows: Row[]): Row[] {
    const { keys } = this;
    return keys.size === 0 ? [] : rows.filter(({ key }) => keys.has(key));
  }

  /** Ticks them all, unless all are ticked. */
  toggle(rows: Row[]): void {
    const keys = new Set(this.keys);
    const areAll = rows.every(({ key }) => keys.has(key));
    for (const { key } of rows) keys[areAll ? 'delete' : 'add'](key);
    this.keys = keys;
  }

  clear(): void {
    this.keys = new Set();
  }
}

const selections = new WeakMap<Records, Selection>();

/** Hold it in a derived of its own: Svelte doesn't track state in the derived that made it. */
export function selectionOf({ records }: Visit): Selection {
  const selection = selections.get(records) ?? untrack(() => new Selection());
  selections.set(records, selection);
  return selection;
}
