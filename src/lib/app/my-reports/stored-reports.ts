// My reports in localStorage, with one key for each report. A listing never holds a code.
import { namesStored, readStored, writeStored } from '$lib/app/storage/stored.ts';
import { parseJsonOrNull } from '$lib/core/json/json.ts';
import { ranks } from '$lib/core/model/severity.ts';
import type { Progress } from '$lib/core/plan/progress.ts';
import { isAbout, type About } from './about.ts';
import { isRecord, isTextOrNull, isTime } from './guards.ts';
import { viewerFolder } from './viewer-folder.ts';

const version = 1;

export interface Listing {
  openedAt: string;
  isProtected: boolean;
  /** Set if the service last said that the share has expired, or was not found. */
  gone: 'expired' | 'not-found' | null;
  /** Null for a protected report. */
  about: About | null;
  /** Null for a protected report too, unless a copy of it is kept. */
  progress: (Progress & { isPartial: boolean }) | null;
  /** The storage name of the project's settings, if the reader gave any. */
  settings: string | null;
}

const isCounts = (given: unknown): boolean =>
  isRecord(given) && ranks.every((rank) => Number.isInteger(given[rank]));

function isListing(given: unknown): given is Listing {
  if (!isRecord(given) || given.version !== version) return false;
  const { openedAt, isProtected, gone, about, progress, settings } = given;
  return (
    isTime(openedAt) &&
    typeof isProtected === 'boolean' &&
    (gone === null || gone === 'expired' || gone === 'not-found') &&
    (about === null || isAbout(about)) &&
    (progress === null || (isRecord(progress) && [progress.all, progress.open].every(isCounts))) &&
    isTextOrNull(settings) &&
    // Forget erases the entry that `settings` names, so it must not name any other kind of entry.
    (settings?.startsWith('project:') ?? true)
  );
}

export const listingName = (shareId = ''): string => `report:${viewerFolder()}:${shareId}`;

/** Undefined where nothing is stored, and null where it can't be read. */
export function readListing(shareId: string): Listing | null | undefined {
  const text = readStored('localStorage', listingName(shareId));
  if (text === null) return undefined;
  const stored: unknown = parseJsonOrNull(text);
  return isListing(stored) ? stored : null;
}

/** Null when storage is blocked. */
export const listedIds = (): string[] | null => namesStored('localStorage', listingName());

/** Whether one more listing would fit, tested by writing and removing a dummy of that size. */
export const hasRoom = (): boolean =>
  writeStored('localStorage', 'room', ' '.repeat(1000)) &&
  writeStored('localStorage', 'room', null);

/** Null removes the listing. Returns whether the write succeeded. */
export function writeListing(shareId: string, listing: Listing | null): boolean {
  const text = listing && JSON.stringify({ version, ...listing });
  return writeStored('localStorage', listingName(shareId), text);
}
