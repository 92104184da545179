import { parts } from '$lib/app/lazy/parts.ts';
import { parser } from '$lib/ui/markdown/parser.ts';

/** With these, a report and its tools work offline. */
export function fetchParts(): void {
  for (const part of [parts.report, parser, parts.finding, parts.list, parts.chain, parts.tools])
    void part.preload();
}
