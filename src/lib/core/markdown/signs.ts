// Plain text has marks that Markdown would take for its own and drop: `*admin*` is a wildcard, `# id` a
// prompt and `> out` a redirect. They count as markup only beside something that only Markdown has.
import type { Block, Inline } from './tree.ts';

type Node = Block | Exclude<Inline, string>;

function childrenOf(node: Node): (Block | Inline)[] {
  if (node.type === 'list') return node.items.flat();
  return 'children' in node ? node.children : [];
}

const nodesOf = (nodes: (Block | Inline)[]): Node[] =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : [node, ...nodesOf(childrenOf(node))]));

/** The tree does not tell a fence from an indent, or a heading from a comment in a script. */
const fenceOrHeading = /```|^ {0,3}(?:~~~\w*\r?$|#{2,6} \S|# \S.*\r?\n\r?\n)/m;
const address = /^(?:https?:\/\/|www\.|[^\s@]+@)\S+$/i;

function isOnlyInMarkdown(node: Node): boolean {
  if (node.type === 'link')
    return (
      node.image || node.children.some((words) => typeof words !== 'string' || !address.test(words))
    );
  if (node.type === 'code') return !('language' in node);
  return ['strong', 'del', 'image', 'table'].includes(node.type);
}

/** A list keeps its numbers and its bullets, but a lone `-` or `+` is as likely a sign or a diff. */
function dropsMarks(node: Node): boolean {
  if (node.type === 'list') return node.start === null && node.items.length === 1;
  return ['em', 'heading', 'quote', 'rule'].includes(node.type);
}

/** Whether reading a text as Markdown gave `blocks` that lack some of its marks, with no sign that it is Markdown. */
export function isMisread(text: string, blocks: Block[]): boolean {
  const nodes = nodesOf(blocks);
  return nodes.some(dropsMarks) && !nodes.some(isOnlyInMarkdown) && !fenceOrHeading.test(text);
}
