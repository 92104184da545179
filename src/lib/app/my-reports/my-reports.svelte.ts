/* eslint-disable svelte/prefer-svelte-reactivity -- each map is replaced whole, or never rendered */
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

const newListing = (): Listing => ({
  openedAt: new Date().toISOString(),
  isProtected: false,
  gone: null,
  about: null,
  progress: null,
  settings: null,
});

/** How the service's response to a visit changes the listing. A protected report's title is never stored there. */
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
  readonly #unstored = new Map<string, Listing>();
  #isFull = false;

  constructor(private readonly owner: Owner) {
    this.#read();
  }

  /** Nothing is listed in a portal, whose next user may be someone else, or for an owner, who reads others' reports. */
  get isRecording(): boolean {
    return !isPortalWindow() && !this.owner.user;
  }

  /** Tests whether storage is full. If so, an earlier tab's listing may have been lost without a trace. */
  checkRoom(): void {
    this.#isFull = this.isRecording && !hasRoom();
    this.#read();
  }

  /** Lists a report, as opened now. */
  add(shareId: string): void {
    this.#write(shareId, { ...this.#current(shareId), openedAt: newListing().openedAt });
  }

  /** Updates an existing listing. It never adds one, so a report that another tab has forgotten stays forgotten. */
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
    this.#unstored.delete(shareId);
    writeListing(shareId, null);
    this.checkRoom();
  }

  /** Follows another tab's change. Returns the id of the report that the tab forgot, if it forgot one. */
  onStorageChange({ key, oldValue, newValue }: StorageEvent): string | undefined {
    const start = storageKey(listingName());
    if (key !== null && !key.startsWith(start)) return undefined;
    const forgotten = newValue === null ? key?.slice(start.length) : undefined;
    // An update from this tab may have raced with the removal and restored the listing, so remove it again. A listing
    // that was added afresh has another `openedAt`, and stays.
    const openedAt = forgotten && this.#current(forgotten)?.openedAt;
    if (openedAt && oldValue?.includes(openedAt)) this.remove(forgotten);
    this.#read();
    return forgotten;
  }

  #current(shareId: string): Listing | null | undefined {
    return this.#unstored.get(shareId) ?? readListing(shareId);
  }

  #write(shareId: string, given: Partial<Listing>): void {
    const listing = { ...newListing(), ...given };
    if (writeListing(shareId, listing)) this.#unstored.delete(shareId);
    else this.#unstored.set(shareId, listing);
    this.#read();
  }

  #read(): void {
    if (frame.framed) return;
    const stored = listedIds();
    const ids = new Set([...(stored ?? []), ...this.#unstored.keys()]);
    this.listings = new Map([...ids].map((id) => [id, this.#current(id) ?? null]));
    this.isUnstored = stored === null || this.#isFull || this.#unstored.size > 0;
  }
}
