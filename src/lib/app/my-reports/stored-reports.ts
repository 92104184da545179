// The list of the reader's reports as the browser stores it, one key for each. docs/returning.md has the format.
import { namesStored, readStored, writeStored } from '$lib/app/storage/stored.ts';
import { jsonOf } from '$lib/core/json/json.ts';
import { ranks } from '$lib/core/model/severity.ts';
import type { Progress } from '$lib/core/plan/progress.ts';
import { isAbout, isRecord, isText, isTime, viewerFolder, type About } from './about.ts';

const version = 1;

export interface Listing {
  openedAt: string;
  isProtected: boolean;
  /** What the service last answered, if it was one of these. */
  gone: 'expired' | 'not-found' | null;
  /** Null for a protected report. */
  about: About | null;
  /** Null for a protected report too, unless a copy of it is kept. */
  progress: (Progress & { isPartial: boolean }) | null;
  /** Where the reader's own host and code for its project are stored, if they gave any. */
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
    isText(settings) &&
    // Forget erases what this names.
    (settings?.startsWith('project:') ?? true)
  );
}

export const listingName = (shareId = ''): string => `report:${viewerFolder()}:${shareId}`;

/** Undefined where nothing is stored, and null where it can't be read. */
export function readListing(shareId: string): Listing | null | undefined {
  const text = readStored('localStorage', listingName(shareId));
  if (text === null) return undefined;
  const stored: unknown = jsonOf(text);
  return isListing(stored) ? stored : null;
}

/** Null when storage is blocked. */
export const listedIds = (): string[] | null => namesStored('localStorage', listingName());

/** Whether one more listing would fit. */
export const hasRoom = (): boolean =>
  writeStored('localStorage', 'room', ' '.repeat(1000)) &&
  writeStored('localStorage', 'room', null);

/** Null removes it. Answers whether the browser kept the change. */
export function writeListing(shareId: string, listing: Listing | null): boolean {
  const text = listing && JSON.stringify({ version, ...listing });
  return writeStored('localStorage', listingName(shareId), text);
}
