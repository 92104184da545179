import { bounds } from './budget.ts';
import { TreeBuilder } from './builder.ts';
import { shield } from './shield.ts';
import type { Block } from './tree.ts';

/** A finding's text as a tree. Whatever can't be read within the bounds is kept as plain text. */
export function parseMarkdown(text: string): Block[] {
  try {
    const source = shield(text);
    if (source && source.text.length <= bounds.text) return new TreeBuilder(source).build();
  } catch {
    // The lexer throws when it makes no progress, and an engine may run out of stack in a pattern.
  }
  return [{ type: 'plain', text }];
}
