import { isChangeIn, storageKey } from '$lib/app/storage/stored.ts';
import { sharedInText } from '$lib/core/checklist/shared.ts';
import { Checklist } from './checklist.svelte.ts';
import type { Follower, Keeper, KeptBy } from './shared-store.svelte.ts';
import { checklistName } from './stored-marks.ts';

/** Every checklist that a tab has opened. Each outlives its share's pages, as what storage refused must. */
export class Checklists {
  readonly #opened = new Map<string, Checklist>();
  #keeper: Keeper | undefined;

  of(shareId: string): Checklist {
    const checklist = this.#opened.get(shareId) ?? new Checklist(shareId, this.#keeper);
    this.#opened.set(shareId, checklist);
    return checklist;
  }

  /** From now on, another window keeps them. */
  entrustTo(keeper: Keeper): void {
    this.#keeper = keeper;
    for (const checklist of this.#opened.values()) checklist.share(keeper);
  }

  hearKeeper(text: string, keptBy: KeptBy): void {
    const given = sharedInText(text);
    const checklist = this.#opened.get(given?.share ?? '');
    if (given && checklist?.shared?.hearKeeper(given.shared, keptBy)) checklist.sync();
  }

  hearFollower(text: string, follower: Follower): void {
    const given = sharedInText(text);
    if (given?.share === undefined) return;
    const checklist = this.of(given.share);
    (checklist.shared ?? checklist.share()).hearFollower(given.shared, follower);
    checklist.sync();
  }

  signOut(): void {
    for (const checklist of this.#opened.values()) checklist.signOut();
  }

  hear(event: StorageEvent): void {
    const { key } = event;
    // Two frames of one portal share the tab's storage, and would answer each other's writes without end.
    if (!isChangeIn('localStorage', event)) return;
    for (const [shareId, checklist] of this.#opened)
      if (key === null || key === storageKey(checklistName(shareId))) checklist.sync();
  }

  /** Has the browser ask first, where leaving could lose the reader's work. */
  guardUnload(event: Event): void {
    if (![...this.#opened.values()].some(({ isAtRisk }) => isAtRisk)) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  }
}
