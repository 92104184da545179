import { createStore, delMany, entries, set } from 'idb-keyval';
import { isAbout, type About } from './about.ts';
import { isRecord, isTime } from './guards.ts';
import { viewerFolder } from './viewer-folder.ts';

const version = 1;

export interface CopyContents {
  savedAt: string;
  about: About;
  /** How many of its findings and chains lack their details. */
  missing: number;
  /** The saved copy (JSON), byte for byte. */
  file: Blob;
}

export interface KeptCopy {
  shareId: string;
  digest: string;
  /** Null where the record is damaged, or from a newer viewer. It is left as it is until the reader erases it. */
  contents: CopyContents | null;
}

const keyOf = ({ shareId, digest }: KeptCopy): string[] => [viewerFolder(), shareId, digest];
const timeOf = ({ contents }: KeptCopy): number => Date.parse(contents?.savedAt ?? '') || 0;

const isContents = (given: unknown): given is CopyContents =>
  isRecord(given) &&
  given.version === version &&
  isTime(given.savedAt) &&
  isAbout(given.about) &&
  typeof given.missing === 'number' &&
  given.file instanceof Blob;

/** The copy in an IndexedDB entry, or none if the entry belongs to another viewer on this origin. */
function copiesIn([key, value]: [IDBValidKey, unknown]): KeptCopy[] {
  const [folder, shareId, digest] = Array.isArray(key) ? key : [];
  if (folder !== viewerFolder() || typeof shareId !== 'string' || typeof digest !== 'string')
    return [];
  return [{ shareId, digest, contents: isContents(value) ? value : null }];
}

/**
 * The saved copies that the reader keeps in this browser's IndexedDB. A new copy never replaces an
 * older one, since the service may have scanned again under the same link.
 */
export class KeptCopies {
  /** Newest first. Empty until `load` has settled. */
  all = $state.raw<KeptCopy[]>([]);
  /** IndexedDB could not be read, so there may be copies that `all` lacks. */
  isUnreadable = $state(false);
  readonly #store = createStore('vulshare', 'copies');
  #loading: Promise<void> | undefined;
  #otherTabs: BroadcastChannel | undefined;

  /** `isEnabled` is false in a frame, where the list stays empty. */
  constructor(private readonly isEnabled: boolean) {}

  of(shareId: string): KeptCopy[] {
    return this.all.filter((copy) => copy.shareId === shareId);
  }

  /** The file of a report's newest copy whose record can be read. */
  newestFile(shareId: string): Blob | undefined {
    return this.of(shareId).find(({ contents }) => contents)?.contents?.file;
  }

  /** Reads what is kept, and from then on follows other tabs' changes. */
  async load(): Promise<void> {
    if (!this.isEnabled) return;
    this.#otherTabs ??= new BroadcastChannel('vulshare:copies');
    this.#otherTabs.onmessage = (): void => void this.#read();
    await (this.#loading ??= this.#read());
  }

  /** Returns whether the copy was stored. */
  keep(copy: KeptCopy): Promise<boolean> {
    return this.#change(() => set(keyOf(copy), { version, ...copy.contents }, this.#store));
  }

  /** Returns whether the copies were erased. */
  async erase(copies: KeptCopy[]): Promise<boolean> {
    return copies.length === 0 || this.#change(() => delMany(copies.map(keyOf), this.#store));
  }

  async #change(write: () => Promise<void>): Promise<boolean> {
    try {
      await write();
    } catch {
      return false;
    }
    this.#otherTabs?.postMessage(null);
    await this.#read();
    return true;
  }

  async #read(): Promise<void> {
    try {
      const stored = await entries<IDBValidKey, unknown>(this.#store);
      this.all = stored.flatMap(copiesIn).sort((a, b) => timeOf(b) - timeOf(a));
      this.isUnreadable = false;
    } catch {
      this.isUnreadable = true;
    }
  }
}
