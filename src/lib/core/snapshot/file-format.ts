import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Reply } from '../model/reply.ts';
import { slicesOf } from '../text/slices.ts';
import type { YieldToMain } from '../time-slicing/slicer.ts';
import type { Missing } from './snapshot.ts';

export const formatName = 'vulshare-viewer-snapshot';
export const latestVersion = 3;
/** The writer keeps to this too, so that whatever it writes can be opened. */
export const maxBytes = 2_000_000_000;

/** A reply's entry in the file, but for its text. */
export interface Receipt extends Pick<Reply, 'paging' | 'notUtf8'> {
  kind: 'share' | 'finding' | 'chain';
  id: string | null;
  receivedAt: string;
  removed: string[];
  sha256: string;
}

export interface Head {
  version: number;
  shareId: string;
  service: string;
  viewer: string;
  savedAt: string;
  completeness: string;
  fields: Record<string, string | undefined>;
  missing: Missing[];
}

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

/** Lists, not objects, so that the order of keys in the file can't matter. */
function* manifestOf(head: Head, receipts: readonly Receipt[]): Generator<string> {
  const line = (...values: unknown[]): string => `${JSON.stringify(values)}\n`;
  const { version, shareId, service, viewer, savedAt, completeness, fields, missing } = head;
  yield line(formatName, version, shareId, service, viewer, savedAt, completeness);
  for (const name of Object.keys(fields).sort())
    if (fields[name] !== undefined) yield line('field', name, fields[name]);
  for (const { kind, id, reason } of missing) yield line('missing', kind, id, reason);
  for (const { kind, id, receivedAt, removed, sha256, paging, notUtf8 } of receipts) {
    yield line('reply', kind, id, receivedAt, removed, sha256);
    if (paging) yield line('paging', paging.total, paging.more);
    if (notUtf8) yield line('notUtf8');
  }
}

export function digestOf(
  head: Head,
  receipts: readonly Receipt[],
  yieldToMain: YieldToMain,
): Promise<string> {
  return hashOf(manifestOf(head, receipts), yieldToMain);
}
