// What GitHub's code scanning does with an upload, beyond what SARIF says.
import type { Contents } from '../../../document/contents.ts';
import type { Messages } from '../../../i18n/tables.ts';
import { shortHash } from '../../../text/digest.ts';

const limits = { kept: 5000, results: 25_000, gzippedBytes: 10_000_000 };

/** An upload closes every alert of its category that it lacks, so each share has its own. */
export function defaultCategory(shareId: string): string {
  return `vulshare-viewer-${/^[\w.-]{1,64}$/.test(shareId) ? shareId : shortHash(shareId)}`;
}

/** For the same reason, each part of a share is filed apart from the whole and from other parts. */
export function automationId({ snapshot, sarifCategory, filter }: Contents): string {
  const category = sarifCategory?.trim().replace(/\/+$/, '') || defaultCategory(snapshot.shareId);
  if (!filter) return `${category}/`;
  return `${category}-filtered-${shortHash(filter.criteria ?? [...filter.keys].sort()).slice(0, 8)}/`;
}

/** Stops once the limit is passed. */
async function isTooLarge(blob: Blob): Promise<boolean> {
  if (blob.size <= limits.gzippedBytes) return false;
  const reader = blob.stream().pipeThrough(new CompressionStream('gzip')).getReader();
  let size = 0;
  for (let read; size <= limits.gzippedBytes && !(read = await reader.read()).done;)
    size += read.value.length;
  await reader.cancel();
  return size > limits.gzippedBytes;
}

export async function sizeWarnings(
  blob: Blob,
  size: number,
  { report }: Messages,
): Promise<string[]> {
  const t = report.codeScanning;
  if (size > limits.results) return [t.tooMany(limits.results)];
  if (await isTooLarge(blob)) return [t.tooLarge(limits.gzippedBytes / 1e6)];
  return size > limits.kept ? [t.keepsOnly(limits.kept)] : [];
}
