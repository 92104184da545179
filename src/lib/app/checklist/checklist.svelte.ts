/* eslint-disable svelte/prefer-svelte-reactivity -- the maps are replaced, or drawn from by nothing */
import { storageKey } from '$lib/app/storage/stored.ts';
import { unmarked, type Mark, type Marks } from '$lib/core/model/checklist.ts';
import { checklistName, readMarks, writeMarks } from './stored-marks.ts';

/** See `undo.ts`. */
export interface BulkChange {
  /** Which part of the page made it, and so offers to undo it. */
  origin: 'checklist' | 'selection' | 'retest';
  text: () => string;
  keys: string[];
  before: Marks;
  after: Marks;
}

/** A change as the reader's own, made now. */
export const stamped = (change: Partial<Mark>): Partial<Mark> => ({
  ...change,
  at: new Date().toISOString(),
  by: undefined,
});

/** The reader's own marks on one share, kept in this browser only. */
export class Checklist {
  /** By the finding's key. */
  marks = $state.raw<Marks>(new Map());
  /** Why the marks will be gone when the tab closes, if they will. */
  problem = $state<'blocked' | 'unreadable' | null>(null);
  /** It can be undone until the share is left. */
  lastChange = $state.raw<BulkChange>();
  /** The id that a finding's mark is stored under, where its key would not do. See `pinMarks`. */
  #storedIds: ReadonlyMap<string, string> = new Map();
  /** Changes that storage has not taken, by key. They outlast whatever another tab writes. */
  readonly #unsaved = new Map<string, Partial<Mark>>();

  constructor(private readonly shareId: string) {
    this.read();
  }

  set(key: string, change: Partial<Mark>): void {
    this.change([[key, stamped(change)]]);
  }

  change(changes: Iterable<readonly [key: string, change: Partial<Mark>]>): void {
    for (const [key, change] of changes)
      this.#unsaved.set(key, { ...this.#unsaved.get(key), ...change });
    // Another tab may have written since its last event arrived.
    this.read();
    if (this.problem !== 'unreadable') this.write();
  }

  storeUnder(storedIds: ReadonlyMap<string, string>): void {
    this.#storedIds = storedIds;
    this.read();
  }

  hear({ key }: StorageEvent): void {
    if (key === null || key === storageKey(checklistName(this.shareId))) this.read();
  }

  read(): void {
    const stored = readMarks(this.shareId);
    const keys = new Map([...this.#storedIds].map(([key, id]) => [id, key]));
    const marks = stored
      ? new Map([...stored].map(([id, mark]) => [keys.get(id) ?? id, mark]))
      : new Map(this.marks);
    for (const [key, change] of this.#unsaved) {
      const mark = { ...unmarked, ...marks.get(key), ...change };
      if (mark.status === 'todo' && mark.note === '') marks.delete(key);
      else marks.set(key, mark);
    }
    this.marks = marks;
    this.problem = stored ? (this.#unsaved.size > 0 ? 'blocked' : null) : 'unreadable';
  }

  write(): void {
    const stored = [...this.marks].map(
      ([key, mark]) => [this.#storedIds.get(key) ?? key, mark] as const,
    );
    this.problem = writeMarks(this.shareId, new Map(stored)) ? null : 'blocked';
    if (!this.problem) this.#unsaved.clear();
  }
}
