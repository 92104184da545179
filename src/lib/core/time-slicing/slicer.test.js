import { afterEach, expect, test, vi } from 'vitest';
import { blobOf } from '../export/formats/blob.ts';
import { createYieldToMain } from './slicer.ts';

afterEach(() => vi.restoreAllMocks());

test('long work lets other tasks run, and stops when one of them aborts it', async () => {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (clock += 10));
  const controller = new AbortController();
  function* work() {
    yield 'begun';
    setImmediate(() => controller.abort());
    for (let step = 0; step < 10_000; step++) yield 'more';
  }
  await expect(blobOf(work(), createYieldToMain(controller.signal))).rejects.toMatchObject({
    name: 'AbortError',
  });
});
