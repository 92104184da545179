import * as v from 'valibot';
import { parseJson } from '../json/parse.ts';
import type { Reply } from '../model/reply.ts';
import type { SnapshotProblem } from '../model/snapshot-problem.ts';
import { pacer, type Pause } from '../time-slicing/slicer.ts';
import {
  digestOf,
  formatName,
  hashOfText,
  latestVersion,
  maxBytes,
  type Receipt,
} from './file-format.ts';
import { anyVersion, knownVersion, type StoredFile } from './file-schema.ts';
import type { Snapshot } from './snapshot.ts';
import { chunksOf, StreamingJson } from './streaming-json.ts';

/** `file` stands for everything but the replies' texts. */
export interface Mismatch {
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

/** What a file is, when it is not JSON. */
function faultIn({ json, unfinished }: StreamingJson, ended: boolean): Refused {
  const start = json.slice(0, 1000).replaceAll(' ', '');
  if (start === '') return { problem: { kind: 'empty' } };
  const isOurs = json.includes(`"${formatName}"`) || opening.startsWith(start);
  if (!isOurs) return { problem: { kind: 'foreign' } };
  return ended && unfinished ? { problem: { kind: 'cut-off' } } : damaged(null);
}

async function parsed(
  file: Blob,
  pause: Pause,
): Promise<{ value: unknown; texts: string[] } | Refused> {
  const stream = new StreamingJson();
  let started = false;
  let ended = false;
  try {
    for await (const chunk of chunksOf(file, pause)) {
      if (!started && /^\s*[^\s{]/.test(chunk)) return { problem: { kind: 'foreign' } };
      started ||= /\S/.test(chunk);
      stream.add(chunk);
    }
    ended = true;
    return { value: JSON.parse(stream.json), texts: stream.texts };
  } catch (error) {
    const isJsonFault = error instanceof SyntaxError || error instanceof RangeError;
    return isJsonFault ? faultIn(stream, ended) : { problem: { kind: 'unreadable' } };
  }
}

async function checked(
  file: StoredFile,
  texts: string[],
  pause: Pause,
): Promise<OpenedSnapshot | Refused> {
  const replies = {
    share: new Map<string, Reply>(),
    finding: new Map<string, Reply>(),
    chain: new Map<string, Reply>(),
  };
  const receipts: Receipt[] = [];
  const mismatches: Mismatch[] = [];
  for (const { text: index, ...receipt } of file.replies) {
    const { kind, id, sha256: stated, ...about } = receipt;
    const text = texts[index];
    if (text === undefined || replies[kind].has(id ?? '')) return damaged('replies');
    const sha256 = await hashOfText(text, pause);
    if (sha256 !== stated) mismatches.push({ kind, id });
    receipts.push({ ...receipt, sha256 });
    const json = parseJson(text);
    // A chain may come as markdown, and is then its own body.
    const body = 'value' in json ? json.value : text;
    replies[kind].set(id ?? '', { text, body, ...about });
  }
  const share = replies.share.get('');
  if (!share) return damaged('replies');

  const stated = await digestOf(file, file.replies, pause);
  if (stated !== file.digest) mismatches.push({ kind: 'file', id: null });
  const digest = mismatches.length > 0 ? await digestOf(file, receipts, pause) : stated;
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
  const pause = pacer();
  const read = await parsed(file, pause);
  if ('problem' in read) return read;
  const { value, texts } = read;
  if (!v.is(anyVersion, value)) return { problem: { kind: 'foreign' } };
  const { version } = value;
  if (typeof version === 'number' && version > latestVersion)
    return { problem: { kind: 'newer-version', version } };
  const shape = v.safeParse(knownVersion, value, { abortEarly: true });
  return shape.success
    ? checked(shape.output, texts, pause)
    : damaged(v.getDotPath(shape.issues[0]));
}
