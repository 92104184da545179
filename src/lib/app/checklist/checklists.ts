import { isChangeIn, storageKey } from '$lib/app/storage/stored.ts';
import { Checklist } from './checklist.svelte.ts';
import { checklistName } from './stored-marks.ts';

/** Every checklist that a tab has opened. Each outlives its share's pages, as what storage refused must. */
export class Checklists {
  readonly #opened = new Map<string, Checklist>();

  of(shareId: string): Checklist {
    const checklist = this.#opened.get(shareId) ?? new Checklist(shareId);
    this.#opened.set(shareId, checklist);
    return checklist;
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
