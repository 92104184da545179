import type { Json } from '../json/json.ts';

/** What a reply's headers say of the length of its list. */
export interface Paging {
  total: number | null;
  more: boolean;
}

/** A reply that was read, kept as it came for the raw view and for snapshots. */
export interface Reply {
  text: string;
  body: Json;
  receivedAt: string;
  /** Paths at which an echoed secret was removed. With any, `text` is no longer the exact reply. */
  removed: string[];
  paging?: Paging;
  /** Only from a snapshot that says so: some bytes were not UTF-8, and `text` has U+FFFD for them. */
  notUtf8?: true;
}
