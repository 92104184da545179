// The element stores its frame's checklists in the portal's own localStorage, because a browser may block or erase a
// cross-site frame's storage.
import { readStored, storageKey, writeStored } from '../lib/app/storage/stored.ts';
import {
  mergeShared,
  parseSharedText,
  sharedText,
  type SharedChecklist,
} from '../lib/core/checklist/shared.ts';
import { randomId } from '../lib/core/checklist/writers.ts';
import { isObject, parseJsonOrNull, type Json } from '../lib/core/json/json.ts';

/** The least time between `vulshare-checklist` events, which would otherwise follow every key typed in a note. */
const announceMs = 500;

/** What the element does for its checklists. */
interface Host {
  /** The viewer's address. It is in each storage key, because two viewers may talk to different services. */
  viewer(): string;
  /** Sends the merged checklist to the frame. */
  send(checklist: string, isStored: boolean): void;
  /** Dispatches `vulshare-checklist` to the portal. */
  announce(checklist: Json): void;
}

/**
 * The id that signs this browser's marks. The portal stores it, since the frame's storage may not last. Undefined if
 * the portal's storage is blocked too.
 */
export function writerId(proposed = randomId()): string | undefined {
  const stored = parseJsonOrNull(readStored('localStorage', 'portal-writer'));
  if (isObject(stored) && typeof stored.id === 'string') return stored.id;
  const text = JSON.stringify({ version: 1, id: proposed });
  return writeStored('localStorage', 'portal-writer', text) ? proposed : undefined;
}

/** A page gets no `storage` event for its own writes, so the elements on a page notify one another. */
const onPage = new Set<PortalChecklists>();

export class PortalChecklists {
  /** The checklists that storage refused, by share. */
  readonly #unstored = new Map<string, SharedChecklist>();
  /** The shares whose checklists the frame has sent. The frame is sent no others. */
  readonly #sentByFrame = new Set<string>();
  /** The share that is open, and all that have been. Events are dispatched only for these. */
  #open: string | null = null;
  readonly #opened = new Set<string>();
  /** The shares that may need an event. */
  readonly #due = new Set<string>();
  /** The checklist that the portal last set, and the one in the last event. Neither needs another event. */
  readonly #known = { set: '', announced: '' };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: Host) {}

  start(): void {
    onPage.add(this);
    addEventListener('storage', this.#onStorage);
  }

  stop(): void {
    this.#open = null;
    this.#announce();
    onPage.delete(this);
    removeEventListener('storage', this.#onStorage);
  }

  get(share: string): Json {
    return parseJsonOrNull(sharedText(share, this.#read(share).shared));
  }

  /** Merges the portal's checklist. One that names no share is taken to be for `current`. */
  set(checklist: unknown, current: string | null): void {
    const given = parseSharedText(JSON.stringify(checklist));
    const share = given?.share ?? current;
    if (!given || !share)
      throw new TypeError(
        'vulshare-viewer: "checklist" must be an object that this property or its event gave. ' +
          'This one is something else, is damaged, or is from a newer viewer.',
      );
    this.#known.set = sharedText(share, given.shared);
    this.#merge(share, given.shared);
  }

  fromFrame(text: string): void {
    const given = parseSharedText(text);
    if (given?.share === undefined) return;
    this.#sentByFrame.add(given.share);
    const isChanged = this.#merge(given.share, given.shared);
    // A change may come when its report is no longer open: from a tab, or as the last keys of a note.
    if (isChanged && this.#opened.has(given.share)) this.#announceSoon(given.share);
  }

  /** Null when no report is open. */
  noteOpen(share: string | null): void {
    this.#open = share;
    if (share === null) return;
    this.#opened.add(share);
    this.#announceSoon(share);
  }

  #nameOf(share: string): string {
    return `portal-checklist:${this.host.viewer()}:${share}`;
  }

  /** A stored checklist that is not readable may be from a newer viewer, and must not be overwritten. */
  #read(share: string): { shared: SharedChecklist; stored: string | null; isReadable: boolean } {
    const stored = readStored('localStorage', this.#nameOf(share));
    const read = parseSharedText(stored);
    const [inStorage, unstored] = [read?.shared ?? new Map(), this.#unstored.get(share)];
    const shared = unstored ? mergeShared(inStorage, unstored) : inStorage;
    return { shared, stored, isReadable: stored === null || read !== null };
  }

  /**
   * Merges a checklist into the stored one and passes the result on. Returns whether it differs from what was stored.
   */
  #merge(share: string, given: SharedChecklist): boolean {
    const { shared: before, stored, isReadable } = this.#read(share);
    const shared = mergeShared(before, given);
    const [name, text] = [this.#nameOf(share), sharedText(share, shared)];
    const isStored = isReadable && writeStored('localStorage', name, shared.size > 0 ? text : null);
    if (isStored) this.#unstored.delete(share);
    else this.#unstored.set(share, shared);
    if (this.#sentByFrame.has(share)) this.host.send(text, isStored);
    if (share === this.#open) this.#announceSoon(share);
    const isChanged = shared.size > 0 && text !== stored;
    if (isStored && isChanged)
      for (const other of onPage) if (other !== this) other.#reload(storageKey(name));
    return isChanged;
  }

  /** Picks up a checklist that another element or tab has stored under this key. */
  #reload(key: string | null): void {
    const share = [...this.#sentByFrame].find((each) => storageKey(this.#nameOf(each)) === key);
    if (share !== undefined) this.#merge(share, new Map());
  }

  #onStorage = ({ key, newValue }: StorageEvent): void => {
    if (newValue !== null) this.#reload(key);
  };

  #announceSoon(share: string): void {
    this.#due.add(share);
    this.#timer ??= setTimeout(() => this.#announce());
  }

  /** Dispatches an event for each checklist that holds something which the portal has not seen. */
  #announce(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const share of [...this.#due]) {
      this.#due.delete(share);
      const { shared } = this.#read(share);
      const text = sharedText(share, shared);
      if (shared.size === 0 || Object.values(this.#known).includes(text)) continue;
      this.#known.announced = text;
      this.#timer ??= setTimeout(() => this.#announce(), announceMs);
      this.host.announce(parseJsonOrNull(text));
    }
  }
}
