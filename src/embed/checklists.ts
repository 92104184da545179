// The checklists that an element keeps for its frame, in the portal's own storage.
import { jsonOf, readStored, storageKey, writeStored } from '../lib/app/storage/stored.ts';
import { joined, sharedIn, sharedText, type Shared } from '../lib/core/checklist/shared.ts';
import { isObject, type Json } from '../lib/core/model/json.ts';

/** A note that is being typed is announced no more often than this. */
const announceMs = 500;

/** What the element does for its checklists. */
interface Host {
  /** The viewer's address. Two viewers may talk to different services. */
  viewer(): string;
  send(checklist: string, isStored: boolean): void;
  announce(checklist: Json): void;
}

/** Who this browser's reader is in a checklist. A frame's own storage may not remember that. */
export function storedWriterId(): string | undefined {
  const stored = jsonOf(readStored('localStorage', 'portal-writer'));
  return isObject(stored) && typeof stored.id === 'string' ? stored.id : undefined;
}

/** A page gets no storage event for its own writes, so its elements tell one another. */
const onPage = new Set<PortalChecklists>();

export class PortalChecklists {
  /** By share: what storage refused. */
  readonly #unstored = new Map<string, Shared>();
  /** The shares that the frame has asked about. */
  readonly #asked = new Set<string>();
  /** The share that the reader has open. Its checklist alone is announced. */
  #open: string | null = null;
  /** The checklists that the portal last set, and was last told of. */
  readonly #known = { set: '', told: '' };
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: Host) {}

  start(): void {
    onPage.add(this);
    addEventListener('storage', this.#hearStorage);
  }

  stop(): void {
    this.noteOpen(null);
    onPage.delete(this);
    removeEventListener('storage', this.#hearStorage);
  }

  get(share: string): Json {
    return jsonOf(sharedText(share, this.#read(share).shared));
  }

  /** Merges the portal's checklist. One that names no share is taken to be for `current`. */
  set(checklist: unknown, current: string | null): void {
    const given = sharedIn(jsonOf(JSON.stringify(checklist)));
    const share = given?.share ?? current;
    if (!given || !share)
      throw new TypeError(
        'vulshare-viewer: "checklist" must be an object that this property or its event gave. ' +
          'This one is something else, is damaged, or is from a newer viewer.',
      );
    this.#known.set = sharedText(share, given.shared);
    this.#merge(share, given.shared);
  }

  hearFrame(text: string, writerId: string): void {
    const given = sharedIn(jsonOf(text));
    if (given?.share === undefined) return;
    if (given.shared.size > 0 && !storedWriterId())
      writeStored('localStorage', 'portal-writer', JSON.stringify({ version: 1, id: writerId }));
    this.#asked.add(given.share);
    this.#merge(given.share, given.shared);
  }

  /** Null when no report is open. */
  noteOpen(share: string | null): void {
    this.#announce();
    this.#open = share;
    this.#announce();
  }

  #nameOf(share: string): string {
    return `portal-checklist:${this.host.viewer()}:${share}`;
  }

  /** What is stored and can't be read is left as it is. */
  #read(share: string): { shared: Shared; stored: string | null; isReadable: boolean } {
    const stored = readStored('localStorage', this.#nameOf(share));
    const read = sharedIn(jsonOf(stored));
    const shared = joined(read?.shared ?? new Map(), this.#unstored.get(share) ?? new Map());
    return { shared, stored, isReadable: stored === null || read !== null };
  }

  #merge(share: string, given: Shared): void {
    const { shared: before, stored, isReadable } = this.#read(share);
    const shared = joined(before, given);
    const [name, text] = [this.#nameOf(share), sharedText(share, shared)];
    const isStored = isReadable && writeStored('localStorage', name, shared.size > 0 ? text : null);
    if (isStored) this.#unstored.delete(share);
    else this.#unstored.set(share, shared);
    if (this.#asked.has(share)) this.host.send(text, isStored);
    this.#pause ??= setTimeout(() => this.#announce());
    if (isStored && shared.size > 0 && text !== stored)
      for (const other of onPage) if (other !== this) other.#follow(storageKey(name));
  }

  /** Another element has stored a checklist. */
  #follow(key: string | null): void {
    const share = [...this.#asked].find((each) => storageKey(this.#nameOf(each)) === key);
    if (share !== undefined) this.#merge(share, new Map());
  }

  #hearStorage = ({ key, newValue }: StorageEvent): void => {
    if (newValue !== null) this.#follow(key);
  };

  /** Tells the portal of a checklist that holds something which it has not seen. */
  #announce(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    if (this.#open === null) return;
    const { shared } = this.#read(this.#open);
    const text = sharedText(this.#open, shared);
    if (shared.size === 0 || Object.values(this.#known).includes(text)) return;
    this.#known.told = text;
    this.#pause = setTimeout(() => this.#announce(), announceMs);
    this.host.announce(jsonOf(text));
  }
}
