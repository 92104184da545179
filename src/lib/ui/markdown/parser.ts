import { Lazy } from '$lib/app/lazy/lazy.svelte.ts';
import type { Block } from '$lib/core/markdown/tree.ts';
import { unmarkedBlocks } from '$lib/core/markdown/unmarked.ts';

export const parser = new Lazy(() => import('$lib/core/markdown/parse.ts'));

/** A text as a tree. Only one with markup waits for the parser, and is undefined until that has come. */
export function blocksOf(text: string): Block[] | undefined {
  return unmarkedBlocks(text) ?? parser.current?.parseText(text);
}
