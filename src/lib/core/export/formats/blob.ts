import type { YieldToMain } from '../../time-slicing/slicer.ts';

const batchLength = 1 << 18;

/** Hands text to the browser in batches, so that a file is never one string on the heap. */
export async function blobOf(texts: Iterable<string>, yieldToMain: YieldToMain): Promise<Blob> {
  const blobs: Blob[] = [];
  let batch = '';
  for (const text of texts) {
    batch += text;
    if (batch.length > batchLength) {
      blobs.push(new Blob([batch]));
      batch = '';
    }
    await yieldToMain();
  }
  return new Blob([...blobs, batch]);
}
