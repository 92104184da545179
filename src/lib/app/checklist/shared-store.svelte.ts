/* eslint-disable svelte/prefer-svelte-reactivity -- each map is replaced whole, or never rendered */
import { readStored, writeStored, type Area } from '$lib/app/storage/stored.ts';
import { isSameMark } from '$lib/core/checklist/edits.ts';
import {
  mergeShared,
  reviseShared,
  parseSharedText,
  sharedOf,
  sharedText,
} from '$lib/core/checklist/shared.ts';
import { storedOf, type SharedChecklist } from '$lib/core/checklist/shared.ts';
import type { StoredChecklist } from '$lib/core/checklist/stored-form.ts';
import type { Mark, Marks } from '$lib/core/marks/mark.ts';
import { emptyChecklist, readChecklist, writeChecklist, type Store } from './stored-marks.ts';
import { readWriter } from './stored-writer.ts';

/** Who has stored a checklist: a portal, or the frame in its own storage. Null if neither could. */
export type KeptBy = 'portal' | 'browser' | null;

/**
 * The window that stores this window's checklists: a frame's portal, or the frame that opened a tab. It replies to
 * each checklist that it is sent with the merged checklist.
 */
export interface Upstream {
  kind: 'portal' | 'frame';
  send(text: string): void;
  /** The portal may be on the viewer's own site, where the frame shares localStorage with the viewer's tabs. */
  isSameSite?: boolean;
  /** The frame that opened this tab has been closed. */
  readonly isGone?: boolean;
}

/** Sends a checklist to one of the tabs that a frame has opened. */
export type SendToTab = (text: string, keptBy: KeptBy) => void;

const spareName = (shareId: string): string => `spare-checklist:${shareId}`;

/**
 * This window's copy of a checklist that other windows have too. It lives in memory, and every change is sent
 * upstream and to the tabs. Until upstream has confirmed a change, a spare copy is in storage.
 */
export class SharedStore implements Store {
  readonly tabs = new Set<SendToTab>();
  /** Where upstream last said that it stored the checklist. Undefined until it has replied. */
  #upstreamKeptBy = $state<KeptBy>();
  /** This window's own storage accepted the last write. */
  #isStoredLocally = $state(true);
  #shared: SharedChecklist = new Map();
  /** Upstream's copy as text, from its last reply. */
  #confirmed = '';
  /** Upstream has yet to reply. Further changes wait for the reply, and are then sent together. */
  #isAwaitingReply = false;
  /** What this window last wrote. The other copies don't know which marks the reader has saved to a file. */
  #written: StoredChecklist = emptyChecklist();

  constructor(
    private readonly shareId: string,
    readonly upstream: Upstream | undefined,
  ) {
    this.#mergeStored();
    this.#sendUpstream();
  }

  get keptBy(): KeptBy {
    if (this.upstream?.isGone) return null;
    if (this.#upstreamKeptBy) return this.#upstreamKeptBy;
    const awaitsFirstReply = this.upstream !== undefined && this.#upstreamKeptBy === undefined;
    if (awaitsFirstReply) return 'browser';
    // A tab's spare copy is in sessionStorage, which ends with the tab, so it does not count.
    return this.#isStoredLocally && !this.#isTab ? 'browser' : null;
  }

  /** Closing this window would lose a change. */
  get isAtRisk(): boolean {
    if (!this.#isTab) return this.keptBy === null;
    return this.#confirmed !== this.#text || this.#upstreamKeptBy === null;
  }

  read(): StoredChecklist {
    if (this.#mergeStored()) this.#publish();
    return { marks: this.#marks(), writes: this.#written.writes };
  }

  write(checklist: StoredChecklist): true {
    this.#written = checklist;
    this.#shared = reviseShared(this.#shared, checklist.marks, readWriter().id);
    this.#publish();
    return true;
  }

  /** Merges upstream's reply. Returns whether this copy changed. */
  receiveFromUpstream(given: SharedChecklist, keptBy: KeptBy): boolean {
    const before = this.#text;
    this.#isAwaitingReply = false;
    this.#confirmed = sharedText(this.shareId, given);
    this.#upstreamKeptBy = keptBy;
    this.#mergeStored();
    this.#join(given);
    this.#publish();
    return this.#text !== before;
  }

  receiveFromTab(given: SharedChecklist, sendToTab: SendToTab): void {
    this.tabs.add(sendToTab);
    this.#join(given);
    this.#publish();
  }

  /**
   * After a sign-out the portal may erase its copy, so this copy is emptied, or it would bring the marks back. That
   * is done only if the portal has confirmed every change.
   */
  resetAfterSignOut(): void {
    if (this.#upstreamKeptBy !== 'portal' || this.#isTab || this.#confirmed !== this.#text) return;
    this.tabs.clear();
    this.#shared = new Map();
    this.#sendUpstream();
  }

  /** This window is a tab that a frame opened. */
  get #isTab(): boolean {
    return this.upstream?.kind === 'frame';
  }

  get #spareArea(): Area {
    return this.#isTab ? 'sessionStorage' : 'localStorage';
  }

  get #text(): string {
    return sharedText(this.shareId, this.#shared);
  }

  /**
   * The checklist that a visit outside any portal would read, or null if it need not be updated. A tab of the viewer
   * may be using it, so one that exists is always updated and never removed.
   */
  #standalone(): StoredChecklist | null {
    const stored = this.#isTab ? null : readChecklist('localStorage', this.shareId);
    const exists = stored && (stored.marks.size > 0 || stored.revisions);
    const mayCreate = !this.upstream || this.upstream.isSameSite;
    return exists || mayCreate ? stored : null;
  }

  /** The merged marks, with `inFile` restored on those that are unchanged since they were saved to a file. */
  #marks(): Marks {
    const known = [this.#written.marks, this.#standalone()?.marks];
    const isFiled = (id: string, mark: Mark): boolean =>
      known.some((marks) => marks?.get(id)?.inFile && isSameMark(marks.get(id) ?? mark, mark));
    const { marks } = storedOf(this.#shared, readWriter().id);
    return new Map(
      [...marks].map(([id, mark]) => [id, isFiled(id, mark) ? { ...mark, inFile: true } : mark]),
    );
  }

  #sendUpstream(): void {
    this.#isAwaitingReply = true;
    this.upstream?.send(this.#text);
  }

  #join(other: SharedChecklist): void {
    if (other !== this.#shared) this.#shared = mergeShared(this.#shared, other);
  }

  /** Merges what an earlier visit or another tab has stored. Returns whether this copy changed. */
  #mergeStored(): boolean {
    const standalone = this.#standalone();
    const spare = parseSharedText(readStored(this.#spareArea, spareName(this.shareId)));
    if (!standalone && !spare) return false;
    const before = this.#text;
    if (standalone) this.#join(sharedOf(standalone, readWriter().id));
    if (spare) this.#join(spare.shared);
    return this.#text !== before;
  }

  /** Stores this copy locally where that is needed, and sends it upstream and to the tabs. */
  #publish(): void {
    const text = this.#text;
    const isConfirmed = text === this.#confirmed;
    // A tab may be reloaded after its frame is gone, so a tab always stores a spare copy.
    const needsSpare = this.#isTab || !isConfirmed || !this.#upstreamKeptBy;
    const isInStandalone = this.#writeStandalone();
    const spare = needsSpare && !isInStandalone && this.#shared.size > 0 ? text : null;
    this.#isStoredLocally =
      writeStored(this.#spareArea, spareName(this.shareId), spare) || isInStandalone;
    if (!isConfirmed && !this.#isAwaitingReply) this.#sendUpstream();
    for (const sendToTab of this.tabs) sendToTab(text, this.keptBy);
  }

  #writeStandalone(): boolean {
    const standalone = this.#standalone();
    if (!standalone) return false;
    const { revisions } = storedOf(this.#shared, readWriter().id);
    // Preserve `writes`, by which other tabs tell whether the stored checklist holds their edits.
    const checklist = { marks: this.#marks(), writes: standalone.writes, revisions };
    return writeChecklist('localStorage', this.shareId, checklist);
  }
}
