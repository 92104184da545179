import { chunks } from '$lib/app/lazy/chunks.ts';
import { parser } from '$lib/ui/markdown/parser.ts';

/** Preloads the chunks that a report and its tools need, so that they work offline. */
export function preloadChunks(): void {
  const needed = [chunks.report, parser, chunks.finding, chunks.list, chunks.chain, chunks.tools];
  for (const chunk of needed) void chunk.preload();
}
