/* eslint-disable svelte/prefer-svelte-reactivity -- the maps are replaced, or drawn from by nothing */
import { restored, type Edit } from '$lib/core/checklist/edits.ts';
import type { StoredChecklist } from '$lib/core/checklist/stored-form.ts';
import { randomId } from '$lib/core/checklist/writers.ts';
import { statementsOf, unmarked, type Mark, type Marks } from '$lib/core/marks/mark.ts';
import { SvelteMap } from 'svelte/reactivity';
import { SharedStore, type Keeper } from './shared-store.svelte.ts';
import { browserStore, readChecklist, writeChecklist, type Store } from './stored-marks.ts';

export type Change = readonly [key: string, edit: Edit];

/** See `bulk.ts`. */
export interface BulkChange {
  /** Which part of the page made it, and so offers to undo it. */
  origin: 'checklist' | 'link' | 'selection' | 'retest';
  text: () => string;
  keys: string[];
  before: Marks;
  after: Marks;
}

/** A reply that the reader has edited. */
export interface Draft {
  text: string;
  /** What the marks gave when they began. */
  from: string;
  isCopied: boolean;
}

interface Batch {
  changes: Change[];
  /** Unset until storage has taken it. */
  writtenAt?: number;
}

/** For how long after a write another tab may yet overwrite it, not having seen it. */
const raceMs = 30_000;

/**
 * The marks on one share, kept in this browser or by a portal. A tab keeps its changes, and makes them again on
 * top of what is stored for as long as that lacks them: because it is full, or another tab wrote at once.
 */
export class Checklist {
  /** By the finding's key. */
  marks = $state.raw<Marks>(new Map());
  /** Set once other windows have copies of it. It then takes the place of the browser's storage. */
  shared = $state.raw<SharedStore>();
  lastChange = $state.raw<BulkChange>();
  /** By the key of the finding that each was written from, if any. They quote the share, so they are never stored. */
  readonly drafts = new SvelteMap<string | undefined, Draft>();
  /** How many marks no checklist file holds as they are now. */
  readonly unfiled = $derived([...this.marks.values()].filter(({ inFile }) => !inFile).length);
  /** The id that a finding's mark is stored under, where its key would not do. See `pinMarks`. */
  #storedIds: ReadonlyMap<string, string> = new Map();
  #batches: Batch[] = [];
  #stored: StoredChecklist = { marks: new Map(), writes: {} };
  #store: Store;
  #storeProblem = $state<'blocked' | 'unreadable' | null>(null);
  readonly #tab = randomId();

  constructor(
    readonly shareId: string,
    keeper?: Keeper,
  ) {
    this.shared = keeper && new SharedStore(shareId, keeper);
    this.#store = this.shared ?? browserStore(shareId);
    const unwritten = [...(readChecklist('sessionStorage', shareId)?.marks ?? [])];
    this.change(unwritten.map(([id, mark]) => [id, restored(mark)]));
  }

  /** Why changes will be gone when the tab closes, if they will. */
  get problem(): 'blocked' | 'unreadable' | 'frameGone' | null {
    if (!this.shared) return this.#storeProblem;
    if (this.shared.keeper?.isGone) return 'frameGone';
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

  /** It has marks, or something to say of its storage. */
  get isInUse(): boolean {
    return this.marks.size > 0 || this.problem !== null;
  }

  change(changes: Change[]): void {
    if (changes.length > 0) this.#batches.push({ changes });
    this.sync();
  }

  /** Begins to exchange it with other windows. What the browser has stored goes with it. */
  share(keeper?: Keeper): SharedStore {
    this.#batches = this.#batches.filter(({ writtenAt }) => !writtenAt);
    this.#store = this.shared = new SharedStore(this.shareId, keeper);
    this.sync();
    return this.shared;
  }

  /** The portal's user has signed out, and the next must find nothing that they had in hand. */
  signOut(): void {
    this.lastChange = undefined;
    this.drafts.clear();
    this.shared?.startAgain();
    this.sync();
  }

  storeUnder(storedIds: ReadonlyMap<string, string>): void {
    this.#storedIds = storedIds;
    this.sync();
  }

  /** Leaves no trace of it, and no way to undo that. */
  erase(): void {
    [this.#batches, this.lastChange] = [[], undefined];
    this.drafts.clear();
    writeChecklist('localStorage', this.shareId, { marks: new Map(), writes: {} });
    this.sync();
  }

  /** Gives up a stored checklist that can't be read. */
  dropUnreadable(): void {
    if (this.problem !== 'unreadable') return;
    writeChecklist('localStorage', this.shareId, { marks: new Map(), writes: {} });
    this.sync();
  }

  /** Reads what is stored, adds what it lacks of this tab's changes, and writes that back. */
  sync(): void {
    const read = this.#store.read();
    const { marks: stored, writes } = (this.#stored = read ?? this.#stored);
    // An empty store has been cleared, which is no overwriting.
    const since = stored.size > 0 ? Date.now() - raceMs : Infinity;
    this.#batches = this.#batches.filter(({ writtenAt }) => !writtenAt || writtenAt > since);
    const lacking = this.#batches.filter(
      ({ writtenAt = Infinity }) => writtenAt > (writes[this.#tab] ?? 0),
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
    const isKept = lacking.length === 0 || (read !== null && this.#write(marks, lacking));
    // The tab's own storage has room of its own, and outlasts a reload.
    const unwritten = { marks: this.#byStoredId(isKept ? new Map() : changed), writes: {} };
    writeChecklist('sessionStorage', this.shareId, unwritten);
    this.marks = marks;
    this.#storeProblem = read ? (isKept ? null : 'blocked') : 'unreadable';
  }

  #byStoredId(marks: Marks): Marks {
    return new Map([...marks].map(([key, mark]) => [this.#storedIds.get(key) ?? key, mark]));
  }

  #write(marks: Marks, batches: Batch[]): boolean {
    const now = this.#batches.reduce(
      (at, each) => Math.max(at, (each.writtenAt ?? 0) + 1),
      Date.now(),
    );
    const recent = Object.entries(this.#stored.writes).filter(([, at]) => at > now - 2 * raceMs);
    const writes = { ...Object.fromEntries(recent), [this.#tab]: now };
    const isKept = this.#store.write({ marks: this.#byStoredId(marks), writes });
    for (const batch of batches) batch.writtenAt = isKept ? now : undefined;
    return isKept;
  }
}
