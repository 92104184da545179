// The list of the reader's reports as the browser stores it, one key for each. docs/returning.md has the format.
import { jsonOf, namesStored, readStored, writeStored } from '$lib/app/storage/stored.ts';
import * as v from 'valibot';
import { aboutSchema, timeSchema, viewerFolder } from './about.ts';

const version = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const counts = v.object({
  critical: count,
  high: count,
  medium: count,
  low: count,
  info: count,
  unknown: count,
});
const listingSchema = v.object({
  openedAt: timeSchema,
  isProtected: v.boolean(),
  /** What the service last answered, if it was one of these. */
  gone: v.nullable(v.picklist(['expired', 'not-found'])),
  /** Null for a protected report. */
  about: v.nullable(aboutSchema),
  /** Null for a protected report too, unless a copy of it is kept. */
  progress: v.nullable(
    v.object({ all: counts, open: counts, isBegun: v.boolean(), isPartial: v.boolean() }),
  ),
  /** Where the reader's own host and code for its project are stored, if they gave any. */
  settings: v.nullable(v.string()),
});
const storedSchema = v.object({ version: v.literal(version), ...listingSchema.entries });

export type Listing = v.InferOutput<typeof listingSchema>;

export const listingName = (shareId = ''): string => `report:${viewerFolder()}:${shareId}`;

/** Undefined where nothing is stored, and null where it can't be read. */
export function readListing(shareId: string): Listing | null | undefined {
  const text = readStored('localStorage', listingName(shareId));
  if (text === null) return undefined;
  const read = v.safeParse(storedSchema, jsonOf(text));
  return read.success ? read.output : null;
}

/** Null when storage is blocked. */
export const listedIds = (): string[] | null => namesStored('localStorage', listingName());

/** Null removes it. Answers whether the browser kept the change. */
export function writeListing(shareId: string, listing: Listing | null): boolean {
  const text = listing && JSON.stringify({ version, ...listing });
  return writeStored('localStorage', listingName(shareId), text);
}
