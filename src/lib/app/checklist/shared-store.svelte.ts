/* eslint-disable svelte/prefer-svelte-reactivity -- the maps are replaced, or drawn from by nothing */
import { readStored, writeStored, type Area } from '$lib/app/storage/stored.ts';
import { isSameMark } from '$lib/core/checklist/edits.ts';
import { joined, revised, sharedInText, sharedOf, sharedText } from '$lib/core/checklist/shared.ts';
import { storedOf, type Shared } from '$lib/core/checklist/shared.ts';
import type { StoredChecklist } from '$lib/core/checklist/stored-form.ts';
import type { Mark, Marks } from '$lib/core/marks/mark.ts';
import { readChecklist, writeChecklist, type Store } from './stored-marks.ts';
import { readWriter } from './stored-writer.ts';

/** Who has stored a checklist: a portal, or the frame in its own storage. Null if neither could. */
export type KeptBy = 'portal' | 'browser' | null;

/** The window that keeps this one's checklists: a frame's portal, or a tab's frame. It answers each message. */
export interface Keeper {
  kind: 'portal' | 'frame';
  send(text: string): void;
  /** The portal may be of the viewer's own site, where a frame and a tab have one storage. */
  isSameSite?: boolean;
  readonly isGone?: boolean;
}

/** A tab that a frame has opened. */
export type Follower = (text: string, keptBy: KeptBy) => void;

const spareName = (shareId: string): string => `spare-checklist:${shareId}`;

/**
 * One copy of a checklist that other windows have too. It lives in memory, and every change goes to the
 * keeper and the followers. Until the keeper has confirmed a change, a spare copy is in storage.
 */
export class SharedStore implements Store {
  readonly followers = new Set<Follower>();
  /** Where the keeper last said that it stored the checklist. Undefined until it has answered. */
  #keeperHas = $state<KeptBy>();
  /** This window's own storage took the last change. */
  #isHeld = $state(true);
  #shared: Shared = new Map();
  /** The keeper's copy, as it last sent it. */
  #confirmed = '';
  /** The keeper has yet to answer. Changes wait for that, and then go together. */
  #isAsking = false;
  /** What the reader last wrote. No other copy knows which marks they have saved to a file. */
  #written: StoredChecklist = { marks: new Map(), writes: {} };

  constructor(
    private readonly shareId: string,
    readonly keeper: Keeper | undefined,
  ) {
    this.#takeStored();
    this.#ask();
  }

  get keptBy(): KeptBy {
    if (this.keeper?.isGone) return null;
    if (this.#keeperHas) return this.#keeperHas;
    // A tab's own storage ends with the tab.
    const isAwaited = this.keeper !== undefined && this.#keeperHas === undefined;
    return isAwaited || (this.#isHeld && !this.#isTab) ? 'browser' : null;
  }

  /** Closing this window would lose a change. */
  get isAtRisk(): boolean {
    if (!this.#isTab) return this.keptBy === null;
    return this.#confirmed !== this.#text || this.#keeperHas === null;
  }

  read(): StoredChecklist {
    if (this.#takeStored()) this.#passOn();
    return { marks: this.#marks(), writes: this.#written.writes };
  }

  write(checklist: StoredChecklist): true {
    this.#written = checklist;
    this.#shared = revised(this.#shared, checklist.marks, readWriter().id);
    this.#passOn();
    return true;
  }

  /** Answers whether that changed this copy. */
  hearKeeper(given: Shared, keptBy: KeptBy): boolean {
    const before = this.#text;
    this.#isAsking = false;
    this.#confirmed = sharedText(this.shareId, given);
    this.#keeperHas = keptBy;
    this.#takeStored();
    this.#join(given);
    this.#passOn();
    return this.#text !== before;
  }

  hearFollower(given: Shared, follower: Follower): void {
    this.followers.add(follower);
    this.#join(given);
    this.#passOn();
  }

  /** After a sign-out the portal may have erased its copy, which this one must not bring back. */
  startAgain(): void {
    if (this.#keeperHas !== 'portal' || this.#isTab || this.#confirmed !== this.#text) return;
    this.followers.clear();
    this.#shared = new Map();
    this.#ask();
  }

  get #isTab(): boolean {
    return this.keeper?.kind === 'frame';
  }

  get #spareArea(): Area {
    return this.#isTab ? 'sessionStorage' : 'localStorage';
  }

  get #text(): string {
    return sharedText(this.shareId, this.#shared);
  }

  /**
   * The checklist that a visit with no portal would read, if it is to be kept in step. A tab of the viewer's
   * own may be using it, so one that exists is never taken away.
   */
  #ordinary(): StoredChecklist | null {
    const stored = this.#isTab ? null : readChecklist('localStorage', this.shareId);
    const exists = stored && (stored.marks.size > 0 || stored.revisions);
    return exists || !this.keeper || this.keeper.isSameSite ? stored : null;
  }

  #marks(): Marks {
    const known = [this.#written.marks, this.#ordinary()?.marks];
    const isFiled = (id: string, mark: Mark): boolean =>
      known.some((marks) => marks?.get(id)?.inFile && isSameMark(marks.get(id) ?? mark, mark));
    const { marks } = storedOf(this.#shared, readWriter().id);
    return new Map(
      [...marks].map(([id, mark]) => [id, isFiled(id, mark) ? { ...mark, inFile: true } : mark]),
    );
  }

  #ask(): void {
    this.#isAsking = true;
    this.keeper?.send(this.#text);
  }

  #join(other: Shared): void {
    if (other !== this.#shared) this.#shared = joined(this.#shared, other);
  }

  /** Takes in what an earlier visit or another tab has stored. Answers whether that held anything new. */
  #takeStored(): boolean {
    const ordinary = this.#ordinary();
    const spare = sharedInText(readStored(this.#spareArea, spareName(this.shareId)));
    if (!ordinary && !spare) return false;
    const before = this.#text;
    if (ordinary) this.#join(sharedOf(ordinary, readWriter().id));
    if (spare) this.#join(spare.shared);
    return this.#text !== before;
  }

  #passOn(): void {
    const text = this.#text;
    const isConfirmed = text === this.#confirmed;
    // A tab may be reloaded when its frame is gone, so it always has its spare.
    const needsSpare = this.#isTab || !isConfirmed || !this.#keeperHas;
    const isInOrdinary = this.#writeOrdinary();
    const spare = needsSpare && !isInOrdinary && this.#shared.size > 0 ? text : null;
    this.#isHeld = writeStored(this.#spareArea, spareName(this.shareId), spare) || isInOrdinary;
    if (!isConfirmed && !this.#isAsking) this.#ask();
    for (const follower of this.followers) follower(text, this.keptBy);
  }

  #writeOrdinary(): boolean {
    const ordinary = this.#ordinary();
    if (!ordinary) return false;
    const { revisions } = storedOf(this.#shared, readWriter().id);
    // Other tabs go by `writes` to tell whether their changes are in it.
    const checklist = { marks: this.#marks(), writes: ordinary.writes, revisions };
    return writeChecklist('localStorage', this.shareId, checklist);
  }
}
