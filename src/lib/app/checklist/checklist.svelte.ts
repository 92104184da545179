/* eslint-disable svelte/prefer-svelte-reactivity -- each map is replaced whole, or never rendered */
import { restored, type Edit } from '$lib/core/checklist/edits.ts';
import type { StoredChecklist } from '$lib/core/checklist/stored-form.ts';
import { randomId } from '$lib/core/checklist/writers.ts';
import { statementsOf, unmarked, type Mark, type Marks } from '$lib/core/marks/mark.ts';
import { SvelteMap } from 'svelte/reactivity';
import { SharedStore, type Upstream } from './shared-store.svelte.ts';
import {
  browserStore,
  emptyChecklist,
  readChecklist,
  writeChecklist,
  type Store,
} from './stored-marks.ts';

export type Change = readonly [key: string, edit: Edit];

/** What `undo` in bulk.ts needs to reverse a change to many marks. */
export interface BulkChange {
  /** Which control made the change, and so offers to undo it. */
  origin: 'checklist' | 'link' | 'selection' | 'retest';
  text: () => string;
  keys: string[];
  before: Marks;
  after: Marks;
}

/** A reply that the reader has edited. */
export interface Draft {
  text: string;
  /** The reply that was generated from the marks when the reader began to edit. */
  from: string;
  isCopied: boolean;
}

/** The edits of one call to `change`. */
interface Batch {
  changes: Change[];
  /** Unset until the batch has been stored. */
  writtenAt?: number;
}

/** For this long after a write, another tab that has not yet seen the write may overwrite it. */
const raceWindowMs = 30_000;

/**
 * The marks on one share, stored in this browser or by a portal. A tab remembers its edits, and replays them on top
 * of the stored checklist for as long as that lacks them: because storage is full, or because another tab wrote at
 * the same moment.
 */
export class Checklist {
  /** By the finding's key. */
  marks = $state.raw<Marks>(new Map());
  /** Set once a portal, a frame or a frame's tab has a copy too. It then replaces the browser's storage. */
  shared = $state.raw<SharedStore>();
  lastChange = $state.raw<BulkChange>();
  /** Keyed by the finding that each was written from, if any. Drafts quote the share, so they are never stored. */
  readonly drafts = new SvelteMap<string | undefined, Draft>();
  /** How many marks have changed since they were saved to a checklist file, or were never saved. */
  readonly unfiled = $derived([...this.marks.values()].filter(({ inFile }) => !inFile).length);
  /** Maps a finding's key to the id that its mark is stored under, where the key is not stable. See `pinMarks`. */
  #storedIds: ReadonlyMap<string, string> = new Map();
  #batches: Batch[] = [];
  #stored: StoredChecklist = emptyChecklist();
  #store: Store;
  #storeProblem = $state<'blocked' | 'unreadable' | null>(null);
  /** Names this tab in the stored checklist's `writes`, which says when each tab last wrote. */
  readonly #tabId = randomId();

  constructor(
    readonly shareId: string,
    upstream?: Upstream,
  ) {
    this.shared = upstream && new SharedStore(shareId, upstream);
    this.#store = this.shared ?? browserStore(shareId);
    // Restore the marks that localStorage refused before a reload.
    const unwritten = [...(readChecklist('sessionStorage', shareId)?.marks ?? [])];
    this.change(unwritten.map(([id, mark]) => [id, restored(mark)]));
  }

  /** Why changes will be gone when the tab closes, if they will. */
  get problem(): 'blocked' | 'unreadable' | 'frameGone' | null {
    if (!this.shared) return this.#storeProblem;
    if (this.shared.upstream?.isGone) return 'frameGone';
    return this.shared.keptBy ? null : 'blocked';
  }

  /** Closing the tab would lose a change that is neither stored nor in a file, or a reply that was never copied. */
  get isAtRisk(): boolean {
    const isUnstored = this.shared?.isAtRisk ?? this.#batches.some(({ writtenAt }) => !writtenAt);
    return (
      (isUnstored && this.unfiled > 0) ||
      [...this.drafts.values()].some(({ isCopied }) => !isCopied)
    );
  }

  /** There are marks to show, or a storage problem to report. */
  get isInUse(): boolean {
    return this.marks.size > 0 || this.problem !== null;
  }

  change(changes: Change[]): void {
    if (changes.length > 0) this.#batches.push({ changes });
    this.sync();
  }

  /** Starts exchanging the checklist with other windows, beginning with the marks that the browser has stored. */
  startSharing(upstream?: Upstream): SharedStore {
    this.#batches = this.#batches.filter(({ writtenAt }) => !writtenAt);
    this.#store = this.shared = new SharedStore(this.shareId, upstream);
    this.sync();
    return this.shared;
  }

  /** The portal's user has signed out, so the next user must not find their drafts or their undo. */
  signOut(): void {
    this.lastChange = undefined;
    this.drafts.clear();
    this.shared?.resetAfterSignOut();
    this.sync();
  }

  setStoredIds(storedIds: ReadonlyMap<string, string>): void {
    this.#storedIds = storedIds;
    this.sync();
  }

  /** Erases the marks and the drafts, with no undo. */
  erase(): void {
    this.#batches = [];
    this.lastChange = undefined;
    this.drafts.clear();
    writeChecklist('localStorage', this.shareId, emptyChecklist());
    this.sync();
  }

  /** Removes a stored checklist that can't be read. */
  dropUnreadable(): void {
    if (this.problem !== 'unreadable') return;
    writeChecklist('localStorage', this.shareId, emptyChecklist());
    this.sync();
  }

  /** Reads the stored checklist, replays those of this tab's edits that it lacks, and writes it back. */
  sync(): void {
    const read = this.#store.read();
    if (read) this.#stored = read;
    const { marks: stored, writes } = this.#stored;
    // An empty store was cleared on purpose, so edits that were written before are not replayed into it.
    const since = stored.size > 0 ? Date.now() - raceWindowMs : Infinity;
    this.#batches = this.#batches.filter(({ writtenAt }) => !writtenAt || writtenAt > since);
    const lacking = this.#batches.filter(
      ({ writtenAt = Infinity }) => writtenAt > (writes[this.#tabId] ?? 0),
    );

    const keys = new Map([...this.#storedIds].map(([key, id]) => [id, key]));
    const marks = new Map([...stored].map(([id, mark]) => [keys.get(id) ?? id, mark]));
    const changed = new Map<string, Mark>();
    for (const [given, edit] of lacking.flatMap(({ changes }) => changes)) {
      const key = keys.get(given) ?? given;
      const mark = edit(marks.get(key) ?? unmarked);
      if (statementsOf(mark).length > 0) marks.set(key, mark);
      else marks.delete(key);
      changed.set(key, mark);
    }
    const isStored = lacking.length === 0 || (read !== null && this.#write(marks, lacking));
    // Marks that could not be stored go in sessionStorage, which has its own quota and outlasts a reload.
    const unwritten = { marks: this.#byStoredId(isStored ? new Map() : changed), writes: {} };
    writeChecklist('sessionStorage', this.shareId, unwritten);
    this.marks = marks;
    if (read) this.#storeProblem = isStored ? null : 'blocked';
    else this.#storeProblem = 'unreadable';
  }

  #byStoredId(marks: Marks): Marks {
    return new Map([...marks].map(([key, mark]) => [this.#storedIds.get(key) ?? key, mark]));
  }

  #write(marks: Marks, batches: Batch[]): boolean {
    // Each write gets a later time than the one before, even within one millisecond.
    const now = this.#batches.reduce(
      (at, each) => Math.max(at, (each.writtenAt ?? 0) + 1),
      Date.now(),
    );
    const recent = Object.entries(this.#stored.writes).filter(
      ([, at]) => at > now - 2 * raceWindowMs,
    );
    const writes = { ...Object.fromEntries(recent), [this.#tabId]: now };
    const isStored = this.#store.write({ marks: this.#byStoredId(marks), writes });
    for (const batch of batches) batch.writtenAt = isStored ? now : undefined;
    return isStored;
  }
}
