// A checklist in the browser's own storage.
import { readStored, writeStored, type Area } from '$lib/app/storage/stored.ts';
import { parseJsonOrNull } from '$lib/core/json/json.ts';
import { reviseShared, sharedOf, storedOf } from '$lib/core/checklist/shared.ts';
import { checklistIn, listOf, version } from '$lib/core/checklist/stored-form.ts';
import type { StoredChecklist } from '$lib/core/checklist/stored-form.ts';
import { readWriter } from './stored-writer.ts';

/** Where a `Checklist` stores its marks. */
export interface Store {
  /** Null when something is stored that this version can't read whole, and so must not overwrite. */
  read(): StoredChecklist | null;
  /** Returns whether the checklist was stored. */
  write(checklist: StoredChecklist): boolean;
}

export const checklistName = (shareId: string): string => `checklist:${shareId}`;

export const emptyChecklist = (): StoredChecklist => ({ marks: new Map(), writes: {} });

/** Null if what is stored can't be read. */
export function readChecklist(area: Area, shareId: string): StoredChecklist | null {
  const text = readStored(area, checklistName(shareId));
  return text === null ? emptyChecklist() : checklistIn(parseJsonOrNull(text));
}

export function writeChecklist(area: Area, shareId: string, checklist: StoredChecklist): boolean {
  const { marks, writes, revisions } = checklist;
  const name = checklistName(shareId);
  if (marks.size === 0 && !revisions?.length) return writeStored(area, name, null);
  const stored = { version, writerId: readWriter().id, writes, marks: listOf(marks), revisions };
  return writeStored(area, name, JSON.stringify(stored));
}

export function browserStore(shareId: string): Store {
  let stored: StoredChecklist | null = null;
  return {
    read: () => (stored = readChecklist('localStorage', shareId)),
    write(checklist) {
      if (!stored?.revisions) return writeChecklist('localStorage', shareId, checklist);
      // A same-site frame shares this checklist with its portal, and needs new revisions to tell what changed.
      const { id } = readWriter();
      const { revisions } = storedOf(reviseShared(sharedOf(stored, id), checklist.marks, id), id);
      return writeChecklist('localStorage', shareId, { ...checklist, revisions });
    },
  };
}
