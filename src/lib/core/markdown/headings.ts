import type { Block } from './tree.ts';

function* headingsIn(blocks: Block[]): Generator<Block & { type: 'heading' }> {
  for (const block of blocks) {
    if (block.type === 'heading') yield block;
    else if (block.type === 'quote') yield* headingsIn(block.children);
    else if (block.type === 'list') for (const item of block.items) yield* headingsIn(item);
  }
}

/** The HTML level of each heading, starting at `top`. Each is one below its parent heading, so no level is skipped. */
export function headingLevels(blocks: Block[], top: number): Map<Block, number> {
  const levels = new Map<Block, number>();
  let above: number[] = [];
  for (const heading of headingsIn(blocks)) {
    above = above.filter((depth) => depth < heading.depth);
    levels.set(heading, Math.min(6, top + above.length));
    above.push(heading.depth);
  }
  return levels;
}
