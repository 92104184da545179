// Decides whether a text is markdown at all. Plain text has characters that markdown would drop as markup: `*admin*` is
// a wildcard, `# id` a prompt and `> out` a redirect. They count as markup only if the text also has something that
// only markdown has, such as bold, a code span, a fence, a table or a `[link](…)`.
import type { Block, Inline } from './tree.ts';

type Node = Block | Exclude<Inline, string>;

function childrenOf(node: Node): (Block | Inline)[] {
  if (node.type === 'list') return node.items.flat();
  return 'children' in node ? node.children : [];
}

const nodesOf = (nodes: (Block | Inline)[]): Node[] =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : [node, ...nodesOf(childrenOf(node))]));

/** Tested on the source, because the tree can't tell a fence from an indent, or a heading from a script's comment. */
const fenceOrHeading = /```|^ {0,3}(?:~~~\w*\r?$|#{2,6} \S|# \S.*\r?\n\r?\n)/m;
const address = /^(?:https?:\/\/|www\.|[^\s@]+@)\S+$/i;

function isOnlyInMarkdown(node: Node): boolean {
  if (node.type === 'link')
    return (
      node.image || node.children.some((words) => typeof words !== 'string' || !address.test(words))
    );
  // A code span counts. A code block, which has a `language`, may be only indented text.
  if (node.type === 'code') return !('language' in node);
  return ['strong', 'del', 'image', 'table'].includes(node.type);
}

/**
 * Whether a node hides characters of its source. A list still shows its numbers or bullets, but a lone `-` or `+` is as
 * likely to be a minus sign or a line of a diff.
 */
function dropsCharacters(node: Node): boolean {
  if (node.type === 'list') return node.start === null && node.items.length === 1;
  return ['em', 'heading', 'quote', 'rule'].includes(node.type);
}

/** Whether parsing `text` into `blocks` dropped some of its characters, though nothing shows that it is markdown. */
export function isMisread(text: string, blocks: Block[]): boolean {
  const nodes = nodesOf(blocks);
  return nodes.some(dropsCharacters) && !nodes.some(isOnlyInMarkdown) && !fenceOrHeading.test(text);
}
