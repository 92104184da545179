import type { Json } from './json.ts';

/** A reply that was read, kept as it came for the raw view and for snapshots. */
export interface Reply {
  text: string;
  body: Json;
  receivedAt: string;
  /** Paths at which an echoed secret was removed. With any, `text` is no longer the exact reply. */
  removed: string[];
}
