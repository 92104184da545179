// Writes the snapshot file. The JSON is put together piece by piece, since it may be longer than a string can be.
import { completenessOf } from '../../document/completeness.ts';
import type { Contents } from '../../document/contents.ts';
import * as stored from '../../snapshot/file-format.ts';
import { repliesIn } from '../../snapshot/snapshot.ts';
import { jsonText } from '../../text/json-text.ts';
import { slicesOf } from '../../text/slices.ts';
import type { YieldToMain } from '../../time-slicing/slicer.ts';
import { blobOf } from './blob.ts';
import type { FileFormat, WriteResult } from './format.ts';

type StoredReply = stored.ReplyMetadata & { text: string };

/** An object's members, each on its own line and followed by a comma. */
function members(values: object, indent: string): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${indent}"${key}": ${jsonText(value)},\n`)
    .join('');
}

function* textsOf(
  { version, missing, ...header }: stored.FileHeader,
  digest: string,
  replies: StoredReply[],
): Generator<string> {
  const opening = { format: stored.formatName, version, digest, ...header };
  yield `{\n${members(opening, '  ')}  "missing": [`;
  for (const [at, { kind, id, reason }] of missing.entries())
    yield `${at > 0 ? ',' : ''}\n    ${jsonText({ kind, id, reason })}`;
  yield `${missing.length > 0 ? '\n  ' : ''}],\n  "replies": [`;
  for (const [at, { text, ...metadata }] of replies.entries()) {
    yield `${at > 0 ? ',' : ''}\n    {\n${members(metadata, '      ')}      "text": "`;
    // Each slice is escaped as a JSON string, and written without its quotes.
    for (const slice of slicesOf(text, stored.sliceLength)) yield jsonText(slice).slice(1, -1);
    yield '"\n    }';
  }
  yield '\n  ]\n}\n';
}

async function write(contents: Contents, yieldToMain: YieldToMain): Promise<WriteResult> {
  const { snapshot } = contents;
  const { shareId, service, viewer, savedAt, fields, missing } = snapshot;
  const completeness = completenessOf(contents);
  const replies: StoredReply[] = [];
  for (const [kind, id, { text, receivedAt, removed, paging, notUtf8 }] of repliesIn(snapshot)) {
    const sha256 = await stored.hashOfText(text, yieldToMain);
    replies.push({ kind, id, receivedAt, removed, paging, notUtf8, sha256, text });
  }
  const version = stored.latestVersion;
  const header = { version, shareId, service, viewer, savedAt, completeness, fields, missing };
  const digest = await stored.digestOf(header, replies, yieldToMain);
  const blob = await blobOf(textsOf(header, digest, replies), yieldToMain);
  if (blob.size > stored.maxBytes) throw new RangeError('The snapshot would be too large to open.');
  return { blob, digest };
}

export const json: FileFormat = { extension: 'json', type: 'application/json', write };
