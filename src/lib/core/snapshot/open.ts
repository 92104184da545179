// Opens a snapshot file: parses it, validates its shape and checks its hashes.
import { parseChunked } from '@discoveryjs/json-ext';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { Nesting } from '../json/nesting.ts';
import { parseJson } from '../json/parse.ts';
import type { Reply } from '../model/reply.ts';
import type { SnapshotProblem } from '../problems/snapshot-problem.ts';
import { createYieldToMain, type YieldToMain } from '../time-slicing/slicer.ts';
import {
  digestOf,
  formatName,
  hashOfText,
  latestVersion,
  maxBytes,
  sliceLength,
  type ReplyMetadata,
} from './file-format.ts';
import { anyVersion, knownVersion, type StoredFile } from './file-schema.ts';
import type { Snapshot } from './snapshot.ts';

/** A hash that doesn't match. The kind `file` is the digest, which covers everything but the replies' texts. */
interface Mismatch {
  kind: 'share' | 'finding' | 'chain' | 'file';
  id: string | null;
}

export interface OpenedSnapshot {
  snapshot: Snapshot;
  /** Computed from the file's contents, not copied from its `digest` key. */
  digest: string;
  mismatches: Mismatch[];
}

type Refused = { problem: SnapshotProblem };

/** How a snapshot file starts, without its white space. */
const expectedStart = `{"format":"${formatName}"`;
const damaged = (path: string | null): Refused => ({ problem: { kind: 'damaged', part: path } });

async function* piecesOf(file: Blob, yieldToMain: YieldToMain): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for (let from = 0; from < file.size; from += sliceLength) {
    const bytes = new Uint8Array(await file.slice(from, from + sliceLength).arrayBuffer());
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
    await yieldToMain();
  }
}

/** Parses the file in pieces, since a snapshot may be longer than the longest string that a browser can hold. */
async function parseFile(
  file: Blob,
  yieldToMain: YieldToMain,
): Promise<{ value: unknown } | Refused> {
  // If parsing fails, these three tell an empty, a foreign, a cut-off and a damaged file apart.
  let start = '';
  let namesFormat = false;
  let isReadToEnd = false;
  const nesting = new Nesting();
  async function* inspectedPieces(): AsyncGenerator<string> {
    for await (const piece of piecesOf(file, yieldToMain)) {
      start ||= piece.trimStart().slice(0, 1000).replace(/\s/g, '');
      if (/^[^{]/.test(start)) return;
      namesFormat ||= piece.includes(`"${formatName}"`);
      if (!nesting.admits(piece)) return;
      yield piece;
    }
    isReadToEnd = true;
  }
  // For a cut-off file the parser may return a partial value, whereas `onRootValue` is called only for a complete one.
  const roots: unknown[] = [];
  try {
    await parseChunked(inspectedPieces, { onRootValue: (value) => void roots.push(value) });
    if (roots.length > 0) return { value: roots[0] };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError))
      return { problem: { kind: 'unreadable' } };
  }
  if (start === '') return { problem: { kind: 'empty' } };
  if (!namesFormat && !expectedStart.startsWith(start)) return { problem: { kind: 'foreign' } };
  return isReadToEnd && roots.length === 0 ? { problem: { kind: 'cut-off' } } : damaged(null);
}

async function checkHashes(
  file: StoredFile,
  yieldToMain: YieldToMain,
): Promise<OpenedSnapshot | Refused> {
  const replies = {
    share: new Map<string, Reply>(),
    finding: new Map<string, Reply>(),
    chain: new Map<string, Reply>(),
  };
  const rehashed: ReplyMetadata[] = [];
  const mismatches: Mismatch[] = [];
  for (const { text, ...metadata } of file.replies) {
    const { kind, id, sha256: stated, ...about } = metadata;
    if (replies[kind].has(id ?? '')) return damaged('replies');
    const sha256 = await hashOfText(text, yieldToMain);
    if (sha256 !== stated) mismatches.push({ kind, id });
    rehashed.push({ ...metadata, sha256 });
    const json = parseJson(text);
    // A chain may come as markdown, and is then its own body.
    const body = 'value' in json ? json.value : text;
    replies[kind].set(id ?? '', { text, body, ...about });
  }
  const share = replies.share.get('');
  if (!share) return damaged('replies');

  // The digest is checked with the hashes that the file states, so that an edited text blames only its own reply.
  const ofStatedHashes = await digestOf(file, file.replies, yieldToMain);
  if (ofStatedHashes !== file.digest) mismatches.push({ kind: 'file', id: null });
  const digest =
    mismatches.length > 0 ? await digestOf(file, rehashed, yieldToMain) : ofStatedHashes;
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
  const yieldToMain = createYieldToMain();
  const read = await parseFile(file, yieldToMain);
  if ('problem' in read) return read;
  const { value } = read;
  if (!v.is(anyVersion, value)) return { problem: { kind: 'foreign' } };
  const { version } = value;
  if (typeof version === 'number' && version > latestVersion)
    return { problem: { kind: 'newer-version', version } };
  const shape = v.safeParse(knownVersion, value, { abortEarly: true });
  return shape.success
    ? checkHashes(shape.output, yieldToMain)
    : damaged(v.getDotPath(shape.issues[0]));
}
