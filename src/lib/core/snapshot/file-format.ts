// What the writer and the reader of a snapshot file share: its name, its limits and its hashes. Nothing is signed, so
// the hashes reveal a deliberate edit only to someone who noted the digest elsewhere.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Reply } from '../model/reply.ts';
import { slicesOf } from '../text/slices.ts';
import type { YieldToMain } from '../time-slicing/slicer.ts';
import type { MissingDetail } from './snapshot.ts';

export const formatName = 'vulshare-viewer-snapshot';
export const latestVersion = 3;
/** The largest file that is opened. The writer has the same limit, so that whatever it writes can be opened. */
export const maxBytes = 2_000_000_000;

/** A reply's entry in the file, without its text. `sha256` is the hash of the text's UTF-8 bytes. */
export interface ReplyMetadata extends Pick<Reply, 'paging' | 'notUtf8'> {
  kind: 'share' | 'finding' | 'chain';
  id: string | null;
  receivedAt: string;
  removed: string[];
  sha256: string;
}

export interface FileHeader {
  version: number;
  shareId: string;
  service: string;
  viewer: string;
  savedAt: string;
  completeness: string;
  fields: Record<string, string | undefined>;
  missing: MissingDetail[];
}

/** How much is read, hashed or written at a time, in bytes or characters. */
export const sliceLength = 1 << 18;

async function hashOf(texts: Iterable<string>, yieldToMain: YieldToMain): Promise<string> {
  const hash = sha256.create();
  const encoder = new TextEncoder();
  for (const text of texts) {
    hash.update(encoder.encode(text));
    await yieldToMain();
  }
  return bytesToHex(hash.digest());
}

export function hashOfText(text: string, yieldToMain: YieldToMain): Promise<string> {
  return hashOf(slicesOf(text, sliceLength), yieldToMain);
}

/**
 * The lines that the digest is the hash of. Each is a JSON array, so that saving the file again with another key order,
 * indentation or encoding changes nothing. Auditors rebuild these lines with `jq`, so their form must not change.
 */
function* manifestOf(header: FileHeader, replies: readonly ReplyMetadata[]): Generator<string> {
  const line = (...values: unknown[]): string => `${JSON.stringify(values)}\n`;
  const { version, shareId, service, viewer, savedAt, completeness, fields, missing } = header;
  yield line(formatName, version, shareId, service, viewer, savedAt, completeness);
  for (const name of Object.keys(fields).sort())
    if (fields[name] !== undefined) yield line('field', name, fields[name]);
  for (const { kind, id, reason } of missing) yield line('missing', kind, id, reason);
  for (const { kind, id, receivedAt, removed, sha256, paging, notUtf8 } of replies) {
    yield line('reply', kind, id, receivedAt, removed, sha256);
    if (paging) yield line('paging', paging.total, paging.more);
    if (notUtf8) yield line('notUtf8');
  }
}

export function digestOf(
  header: FileHeader,
  replies: readonly ReplyMetadata[],
  yieldToMain: YieldToMain,
): Promise<string> {
  return hashOf(manifestOf(header, replies), yieldToMain);
}
