import { parseChunked } from '@discoveryjs/json-ext';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { Nesting } from '../json/nesting.ts';
import { parseJson } from '../json/parse.ts';
import type { Reply } from '../model/reply.ts';
import type { SnapshotProblem } from '../problems/snapshot-problem.ts';
import { pacer, type YieldToMain } from '../time-slicing/slicer.ts';
import {
  digestOf,
  formatName,
  hashOfText,
  latestVersion,
  maxBytes,
  sliceLength,
  type Receipt,
} from './file-format.ts';
import { anyVersion, knownVersion, type StoredFile } from './file-schema.ts';
import type { Snapshot } from './snapshot.ts';

/** `file` stands for everything but the replies' texts. */
interface Mismatch {
  kind: 'share' | 'finding' | 'chain' | 'file';
  id: string | null;
}

export interface OpenedSnapshot {
  snapshot: Snapshot;
  /** Worked out from what the file holds now, not copied from it. */
  digest: string;
  mismatches: Mismatch[];
}

type Refused = { problem: SnapshotProblem };

const opening = `{"format":"${formatName}"`;
const damaged = (part: string | null): Refused => ({ problem: { kind: 'damaged', part } });

async function* piecesOf(file: Blob, yieldToMain: YieldToMain): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for (let from = 0; from < file.size; from += sliceLength) {
    const bytes = new Uint8Array(await file.slice(from, from + sliceLength).arrayBuffer());
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
    await yieldToMain();
  }
}

/** In pieces, since a snapshot may be longer than the longest string that a browser can hold. */
async function parsed(file: Blob, yieldToMain: YieldToMain): Promise<{ value: unknown } | Refused> {
  // These tell what a file is, should it not be JSON.
  let start = '';
  let namesFormat = false;
  let isRead = false;
  const nesting = new Nesting();
  async function* watched(): AsyncGenerator<string> {
    for await (const piece of piecesOf(file, yieldToMain)) {
      start ||= piece.trimStart().slice(0, 1000).replace(/\s/g, '');
      if (/^[^{]/.test(start)) return;
      namesFormat ||= piece.includes(`"${formatName}"`);
      if (!nesting.admits(piece)) return;
      yield piece;
    }
    isRead = true;
  }
  // What the parser returns may be a file's first part. This is called only for a value that ends.
  const roots: unknown[] = [];
  try {
    await parseChunked(watched, { onRootValue: (value) => void roots.push(value) });
    if (roots.length > 0) return { value: roots[0] };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError))
      return { problem: { kind: 'unreadable' } };
  }
  if (start === '') return { problem: { kind: 'empty' } };
  if (!namesFormat && !opening.startsWith(start)) return { problem: { kind: 'foreign' } };
  return isRead && roots.length === 0 ? { problem: { kind: 'cut-off' } } : damaged(null);
}

async function checked(
  file: StoredFile,
  yieldToMain: YieldToMain,
): Promise<OpenedSnapshot | Refused> {
  const replies = {
    share: new Map<string, Reply>(),
    finding: new Map<string, Reply>(),
    chain: new Map<string, Reply>(),
  };
  const receipts: Receipt[] = [];
  const mismatches: Mismatch[] = [];
  for (const { text, ...receipt } of file.replies) {
    const { kind, id, sha256: stated, ...about } = receipt;
    if (replies[kind].has(id ?? '')) return damaged('replies');
    const sha256 = await hashOfText(text, yieldToMain);
    if (sha256 !== stated) mismatches.push({ kind, id });
    receipts.push({ ...receipt, sha256 });
    const json = parseJson(text);
    // A chain may come as markdown, and is then its own body.
    const body = 'value' in json ? json.value : text;
    replies[kind].set(id ?? '', { text, body, ...about });
  }
  const share = replies.share.get('');
  if (!share) return damaged('replies');

  const stated = await digestOf(file, file.replies, yieldToMain);
  if (stated !== file.digest) mismatches.push({ kind: 'file', id: null });
  const digest = mismatches.length > 0 ? await digestOf(file, receipts, yieldToMain) : stated;
  const { shareId, service, viewer, savedAt, fields, missing } = file;
  const details = { share, findings: replies.finding, chains: replies.chain, missing };
  return {
    snapshot: { shareId, service, viewer, savedAt, fields, ...details },
    digest,
    mismatches,
  };
}

/** Never rejects: a file that can't be opened gives a problem. */
export async function openSnapshot(file: Blob): Promise<OpenedSnapshot | Refused> {
  if (file.size > maxBytes) return { problem: { kind: 'too-large', maxBytes } };
  const yieldToMain = pacer();
  const read = await parsed(file, yieldToMain);
  if ('problem' in read) return read;
  const { value } = read;
  if (!v.is(anyVersion, value)) return { problem: { kind: 'foreign' } };
  const { version } = value;
  if (typeof version === 'number' && version > latestVersion)
    return { problem: { kind: 'newer-version', version } };
  const shape = v.safeParse(knownVersion, value, { abortEarly: true });
  return shape.success
    ? checked(shape.output, yieldToMain)
    : damaged(v.getDotPath(shape.issues[0]));
}
