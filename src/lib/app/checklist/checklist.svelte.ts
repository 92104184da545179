/* eslint-disable svelte/prefer-svelte-reactivity -- the map is replaced, never changed */
import { storageKey } from '$lib/app/storage/stored.ts';
import { unmarked, type Mark, type Marks } from '$lib/core/model/checklist.ts';
import type { Row } from '$lib/core/model/share.ts';
import { checklistName, readMarks, writeMarks } from './stored-marks.ts';

/** The reader's own marks on one share, kept in this browser only. */
export class Checklist {
  marks = $state.raw<Marks>(new Map());
  /** Why the marks will be gone when the tab closes, if they will. */
  problem = $state<'blocked' | 'unreadable' | null>(null);

  constructor(private readonly shareId: string) {
    this.#read();
  }

  set(key: string, change: Partial<Mark>): void {
    // Another tab may have written since its last event arrived.
    if (this.problem !== 'blocked') this.#read();
    const marks = new Map(this.marks);
    const mark = { ...(marks.get(key) ?? unmarked), ...change };
    if (mark.status === 'todo' && mark.note === '') marks.delete(key);
    else marks.set(key, mark);
    this.marks = marks;
    if (this.problem !== 'unreadable') this.#write();
  }

  /** A mark that was kept by position follows its finding, once that finding's id can be read. */
  adopt(rows: readonly Row[]): void {
    const marks = new Map(this.marks);
    for (const [key, mark] of this.marks) {
      const row = key[0] === '~' ? rows[Number(key.slice(1)) - 1] : undefined;
      if (row?.formerKey === key && !marks.has(row.key)) marks.set(row.key, mark).delete(key);
    }
    if ([...this.marks.keys()].every((key) => marks.has(key))) return;
    this.marks = marks;
    this.#write();
  }

  clear(): void {
    this.marks = new Map();
    this.#write();
  }

  hear({ key }: StorageEvent): void {
    if (key === null || key === storageKey(checklistName(this.shareId))) this.#read();
  }

  #read(): void {
    const stored = readMarks(this.shareId);
    this.problem = stored ? null : 'unreadable';
    if (stored) this.marks = stored;
  }

  #write(): void {
    this.problem = writeMarks(this.shareId, this.marks) ? null : 'blocked';
  }
}
