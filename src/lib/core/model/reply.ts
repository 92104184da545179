import type { Json } from '../json/json.ts';

/** What a response's headers say about the length of the list of findings. */
export interface Paging {
  total: number | null;
  more: boolean;
}

/** A successful response. Its text is stored as it came, for the raw view and for snapshots. */
export interface Reply {
  text: string;
  body: Json;
  receivedAt: string;
  /** The paths at which an echoed code or token was removed. If there are any, `text` is `body` serialised again. */
  removed: string[];
  paging?: Paging;
  /** Some bytes were not UTF-8, and `text` has U+FFFD for them. Only a reply read from a snapshot has this flag. */
  notUtf8?: true;
}
