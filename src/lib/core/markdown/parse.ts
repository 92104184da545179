import { bounds } from './budget.ts';
import { TreeBuilder } from './builder.ts';
import { shield } from './shield.ts';
import { isMisread } from './misread.ts';
import type { Block } from './tree.ts';

/** Whatever can't be read within the bounds is kept as plain text. */
function treeOf(text: string, build: (builder: TreeBuilder) => Block[]): Block[] {
  try {
    const source = shield(text);
    if (source && source.text.length <= bounds.text) return build(new TreeBuilder(source));
  } catch {
    // The lexer throws when it makes no progress, and an engine may run out of stack in a pattern.
  }
  return [{ type: 'plain', text }];
}

export const parseMarkdown = (text: string): Block[] => treeOf(text, (builder) => builder.build());

/** A finding's text as a tree. No record says whether a text is markdown, so `isMisread` judges by the text itself. */
export function parseText(text: string): Block[] {
  const blocks = parseMarkdown(text);
  return isMisread(text, blocks) ? treeOf(text, (builder) => builder.buildPlain()) : blocks;
}
