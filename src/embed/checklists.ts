// The checklists that an element keeps for its frame, in the portal's own storage.
import { readStored, storageKey, writeStored } from '../lib/app/storage/stored.ts';
import { joined, sharedInText, sharedText, type Shared } from '../lib/core/checklist/shared.ts';
import { randomId } from '../lib/core/checklist/writers.ts';
import { isObject, jsonOf, type Json } from '../lib/core/json/json.ts';

/** A note that is being typed is announced no more often than this. */
const announceMs = 500;

/** What the element does for its checklists. */
interface Host {
  /** The viewer's address. Two viewers may talk to different services. */
  viewer(): string;
  send(checklist: string, isStored: boolean): void;
  announce(checklist: Json): void;
}

/**
 * Who this browser's reader is in a checklist, which a frame's own storage may not remember. Undefined
 * where the portal's can't either.
 */
export function writerId(proposed = randomId()): string | undefined {
  const stored = jsonOf(readStored('localStorage', 'portal-writer'));
  if (isObject(stored) && typeof stored.id === 'string') return stored.id;
  const text = JSON.stringify({ version: 1, id: proposed });
  return writeStored('localStorage', 'portal-writer', text) ? proposed : undefined;
}

/** A page gets no storage event for its own writes, so its elements tell one another. */
const onPage = new Set<PortalChecklists>();

export class PortalChecklists {
  /** By share: what storage refused. */
  readonly #unstored = new Map<string, Shared>();
  /** The shares that the frame has asked about. */
  readonly #asked = new Set<string>();
  /** The share that is open, and all that have been. The portal hears of no other. */
  #open: string | null = null;
  readonly #opened = new Set<string>();
  /** The shares whose checklists may hold news for the portal. */
  readonly #due = new Set<string>();
  /** The checklists that the portal last set, and was last told of. */
  readonly #known = { set: '', told: '' };
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: Host) {}

  start(): void {
    onPage.add(this);
    addEventListener('storage', this.#hearStorage);
  }

  stop(): void {
    this.#open = null;
    this.#announce();
    onPage.delete(this);
    removeEventListener('storage', this.#hearStorage);
  }

  get(share: string): Json {
    return jsonOf(sharedText(share, this.#read(share).shared));
  }

  /** Merges the portal's checklist. One that names no share is taken to be for `current`. */
  set(checklist: unknown, current: string | null): void {
    const given = sharedInText(JSON.stringify(checklist));
    const share = given?.share ?? current;
    if (!given || !share)
      throw new TypeError(
        'vulshare-viewer: "checklist" must be an object that this property or its event gave. ' +
          'This one is something else, is damaged, or is from a newer viewer.',
      );
    this.#known.set = sharedText(share, given.shared);
    this.#merge(share, given.shared);
  }

  hearFrame(text: string): void {
    const given = sharedInText(text);
    if (given?.share === undefined) return;
    this.#asked.add(given.share);
    const isChanged = this.#merge(given.share, given.shared);
    // The end of a note may come after the reader has left its report, or from a tab.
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

  /** What is stored and can't be read is left as it is. */
  #read(share: string): { shared: Shared; stored: string | null; isReadable: boolean } {
    const stored = readStored('localStorage', this.#nameOf(share));
    const read = sharedInText(stored);
    const [kept, unstored] = [read?.shared ?? new Map(), this.#unstored.get(share)];
    const shared = unstored ? joined(kept, unstored) : kept;
    return { shared, stored, isReadable: stored === null || read !== null };
  }

  /** Answers whether that changed what is stored. */
  #merge(share: string, given: Shared): boolean {
    const { shared: before, stored, isReadable } = this.#read(share);
    const shared = joined(before, given);
    const [name, text] = [this.#nameOf(share), sharedText(share, shared)];
    const isStored = isReadable && writeStored('localStorage', name, shared.size > 0 ? text : null);
    if (isStored) this.#unstored.delete(share);
    else this.#unstored.set(share, shared);
    if (this.#asked.has(share)) this.host.send(text, isStored);
    if (share === this.#open) this.#announceSoon(share);
    const isChanged = shared.size > 0 && text !== stored;
    if (isStored && isChanged)
      for (const other of onPage) if (other !== this) other.#follow(storageKey(name));
    return isChanged;
  }

  /** Another element has stored a checklist. */
  #follow(key: string | null): void {
    const share = [...this.#asked].find((each) => storageKey(this.#nameOf(each)) === key);
    if (share !== undefined) this.#merge(share, new Map());
  }

  #hearStorage = ({ key, newValue }: StorageEvent): void => {
    if (newValue !== null) this.#follow(key);
  };

  #announceSoon(share: string): void {
    this.#due.add(share);
    this.#pause ??= setTimeout(() => this.#announce());
  }

  /** Tells the portal of each checklist that holds something which it has not seen. */
  #announce(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    for (const share of [...this.#due]) {
      this.#due.delete(share);
      const { shared } = this.#read(share);
      const text = sharedText(share, shared);
      if (shared.size === 0 || Object.values(this.#known).includes(text)) continue;
      this.#known.told = text;
      this.#pause ??= setTimeout(() => this.#announce(), announceMs);
      this.host.announce(jsonOf(text));
    }
  }
}
