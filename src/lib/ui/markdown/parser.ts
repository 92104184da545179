import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
import type { Block } from '$lib/core/markdown/tree.ts';
import { blocksWithoutMarkup } from '$lib/core/markdown/no-markup.ts';

export const parser = new Lazy(() => import('$lib/core/markdown/parse.ts'));

/** Parses a text. Only text with markup needs the parser's chunk, and gives undefined until that chunk has loaded. */
export function blocksOf(text: string): Block[] | undefined {
  return blocksWithoutMarkup(text) ?? parser.current?.parseText(text);
}
