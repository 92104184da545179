// What GitHub's code scanning does with an upload, beyond what SARIF says.
import type { Contents } from '../../../document/contents.ts';
import type { Messages } from '../../../i18n/tables.ts';
import { shortHash } from '../../../text/digest.ts';

/** GitHub drops the results past `shownResults`, and refuses an upload that passes either of the other limits. */
const limits = { shownResults: 5000, results: 25_000, gzippedBytes: 10_000_000 };

/** An upload closes every alert of its category that it lacks, so each share has its own category. */
export function defaultCategory(shareId: string): string {
  return `vulshare-viewer-${/^[\w.-]{1,64}$/.test(shareId) ? shareId : shortHash(shareId)}`;
}

/** The run's category. Each filter or selection has its own, so that its upload closes no other alerts. */
export function automationId({ snapshot, sarifCategory, filter }: Contents): string {
  const category = sarifCategory?.trim().replace(/\/+$/, '') || defaultCategory(snapshot.shareId);
  if (!filter) return `${category}/`;
  const filterHash = shortHash(filter.criteria ?? [...filter.keys].sort()).slice(0, 8);
  return `${category}-filtered-${filterHash}/`;
}

/** Whether the file is over the limit when gzipped. Compression stops as soon as the limit is passed. */
async function isTooLarge(blob: Blob): Promise<boolean> {
  if (blob.size <= limits.gzippedBytes) return false;
  const reader = blob.stream().pipeThrough(new CompressionStream('gzip')).getReader();
  let size = 0;
  while (size <= limits.gzippedBytes) {
    const read = await reader.read();
    if (read.done) break;
    size += read.value.length;
  }
  await reader.cancel();
  return size > limits.gzippedBytes;
}

export async function sizeWarnings(
  blob: Blob,
  resultCount: number,
  { report }: Messages,
): Promise<string[]> {
  const t = report.codeScanning;
  if (resultCount > limits.results) return [t.tooMany(limits.results)];
  if (await isTooLarge(blob)) return [t.tooLarge(limits.gzippedBytes / 1e6)];
  return resultCount > limits.shownResults ? [t.keepsOnly(limits.shownResults)] : [];
}
