import { chunks } from '$lib/app/lazy/chunks.ts';
import { parser } from '$lib/ui/markdown/parser.ts';

/** With these, a report and its tools work offline. */
export function fetchChunks(): void {
  for (const part of [
    chunks.report,
    parser,
    chunks.finding,
    chunks.list,
    chunks.chain,
    chunks.tools,
  ])
    void part.preload();
}
