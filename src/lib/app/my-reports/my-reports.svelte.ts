/* eslint-disable svelte/prefer-svelte-reactivity -- the maps are replaced, or drawn from by nothing */
import { frame } from '$lib/app/frame/frame.svelte.ts';
import type { Owner } from '$lib/app/owner/owner.svelte.ts';
import { isPortalWindow } from '$lib/app/storage/portal-window.ts';
import { storageKey } from '$lib/app/storage/stored.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { causeOf } from '$lib/core/problems/failure.ts';
import { aboutOf } from './about.ts';
import { KeptCopies } from './kept-copies.svelte.ts';
import { hasRoom, listedIds, listingName, readListing, writeListing } from './stored-reports.ts';
import type { Listing } from './stored-reports.ts';

const blank = (): Listing => ({
  openedAt: new Date().toISOString(),
  isProtected: false,
  gone: null,
  about: null,
  progress: null,
  settings: null,
});

/** What the service's answer to a visit changes in its listing. */
function changesFrom({ opened, code, saved }: Visit): Partial<Listing> {
  if (!opened || saved) return {};
  if (opened.ok) {
    const isProtected = code.accepted !== null;
    return { isProtected, gone: null, about: isProtected ? null : aboutOf(opened.value.share) };
  }
  const cause = causeOf(opened.failure);
  if (cause === 'expired' || cause === 'not-found') return { gone: cause };
  const needsCode = cause === 'code-required' || cause === 'wrong-code';
  return needsCode ? { isProtected: true, gone: null, about: null } : {};
}

/** The reports that were opened in this browser, and the copies that are kept of them. A frame has none. */
export class MyReports {
  /** By the share's id. Null where what is stored can't be read. */
  listings = $state.raw<ReadonlyMap<string, Listing | null>>(new Map());
  /** Storage is blocked or full, so the list will lack something once the tab closes. */
  isUnstored = $state(false);
  readonly copies = new KeptCopies(!frame.framed);
  /** The listings that storage refused. */
  readonly #refused = new Map<string, Listing>();
  #isFull = false;

  constructor(private readonly owner: Owner) {
    this.#read();
  }

  /** A portal's next reader may be someone else, and an owner reads what is meant for other people. */
  get isRecording(): boolean {
    return !isPortalWindow() && !this.owner.user;
  }

  /** An earlier tab may have been refused, and could tell nobody. */
  checkRoom(): void {
    this.#isFull = this.isRecording && !hasRoom();
    this.#read();
  }

  /** Lists a report, as opened now. */
  add(shareId: string): void {
    this.#write(shareId, { ...this.#current(shareId), openedAt: blank().openedAt });
  }

  /** Brings a listing up to date. It adds none, so a report that another tab has forgotten stays so. */
  update(visit: Visit, changes: Partial<Listing> = {}): void {
    if (!this.isRecording) return;
    const answered = changesFrom(visit);
    const isNewlyProtected = answered.isProtected && this.#current(visit.shareId)?.about;
    this.change(visit.shareId, {
      ...answered,
      ...(isNewlyProtected && { progress: null }),
      ...changes,
    });
  }

  change(shareId: string, changes: Partial<Listing>): void {
    const listing = this.#current(shareId);
    if (listing) this.#write(shareId, { ...listing, ...changes });
  }

  remove(shareId: string): void {
    this.#refused.delete(shareId);
    writeListing(shareId, null);
    this.checkRoom();
  }

  /** Follows another tab's change. Answers the id of the report that it forgot, if it did. */
  hear({ key, oldValue, newValue }: StorageEvent): string | undefined {
    const start = storageKey(listingName());
    if (key !== null && !key.startsWith(start)) return undefined;
    const forgotten = newValue === null ? key?.slice(start.length) : undefined;
    // An update from this tab may have crossed the removal. A new listing would have a new time.
    const openedAt = forgotten && this.#current(forgotten)?.openedAt;
    if (openedAt && oldValue?.includes(openedAt)) this.remove(forgotten);
    this.#read();
    return forgotten;
  }

  #current(shareId: string): Listing | null | undefined {
    return this.#refused.get(shareId) ?? readListing(shareId);
  }

  #write(shareId: string, given: Partial<Listing>): void {
    const listing = { ...blank(), ...given };
    if (writeListing(shareId, listing)) this.#refused.delete(shareId);
    else this.#refused.set(shareId, listing);
    this.#read();
  }

  #read(): void {
    if (frame.framed) return;
    const stored = listedIds();
    const ids = new Set([...(stored ?? []), ...this.#refused.keys()]);
    this.listings = new Map([...ids].map((id) => [id, this.#current(id) ?? null]));
    this.isUnstored = stored === null || this.#isFull || this.#refused.size > 0;
  }
}
