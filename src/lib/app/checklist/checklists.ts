import { isChangeIn, storageKey } from '$lib/app/storage/stored.ts';
import { parseSharedText } from '$lib/core/checklist/shared.ts';
import { Checklist } from './checklist.svelte.ts';
import type { SendToTab, Upstream, KeptBy } from './shared-store.svelte.ts';
import { checklistName } from './stored-marks.ts';

/**
 * Every checklist that a tab has opened. Each outlives its share's pages, as it may hold edits that storage refused.
 */
export class Checklists {
  readonly #opened = new Map<string, Checklist>();
  #upstream: Upstream | undefined;

  of(shareId: string): Checklist {
    const checklist = this.#opened.get(shareId) ?? new Checklist(shareId, this.#upstream);
    this.#opened.set(shareId, checklist);
    return checklist;
  }

  /** Hands the storing of every checklist, open or yet to be opened, to another window. */
  setUpstream(upstream: Upstream): void {
    this.#upstream = upstream;
    for (const checklist of this.#opened.values()) checklist.startSharing(upstream);
  }

  receiveFromUpstream(text: string, keptBy: KeptBy): void {
    const given = parseSharedText(text);
    const checklist = this.#opened.get(given?.share ?? '');
    if (given && checklist?.shared?.receiveFromUpstream(given.shared, keptBy)) checklist.sync();
  }

  receiveFromTab(text: string, sendToTab: SendToTab): void {
    const given = parseSharedText(text);
    if (given?.share === undefined) return;
    const checklist = this.of(given.share);
    const store = checklist.shared ?? checklist.startSharing();
    store.receiveFromTab(given.shared, sendToTab);
    checklist.sync();
  }

  signOut(): void {
    for (const checklist of this.#opened.values()) checklist.signOut();
  }

  /** Follows another tab's change to a stored checklist. */
  onStorageChange(event: StorageEvent): void {
    const { key } = event;
    // Two frames of one portal share sessionStorage, and would react to each other's writes there for ever.
    if (!isChangeIn('localStorage', event)) return;
    for (const [shareId, checklist] of this.#opened)
      if (key === null || key === storageKey(checklistName(shareId))) checklist.sync();
  }

  /** A `beforeunload` handler: the browser asks for confirmation if leaving could lose the reader's work. */
  guardUnload(event: Event): void {
    if (![...this.#opened.values()].some(({ isAtRisk }) => isAtRisk)) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  }
}
