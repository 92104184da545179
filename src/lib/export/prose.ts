import { parseMarkdown } from '../markdown/parse.ts';
import type { Block, Inline } from '../markdown/tree.ts';
import type { Words } from './options.ts';
import type { Part } from './parts.ts';

export function textOfInlines(inlines: Inline[]): string {
  const textOf = (inline: Inline): string => {
    if (typeof inline === 'string') return inline;
    if (inline.type === 'break') return '\n';
    if (inline.type === 'image') return inline.alt;
    return inline.type === 'code' ? inline.text : textOfInlines(inline.children);
  };
  return inlines.map(textOf).join('');
}

/** On paper nothing can be hovered over, so titles and the word "Image" become text. */
function spelledOut(inlines: Inline[], words: Words): Inline[] {
  return inlines.flatMap((inline): Inline[] => {
    if (typeof inline === 'string' || inline.type === 'code' || inline.type === 'break')
      return [inline];
    const title = 'title' in inline && inline.title ? [words.report.aside('', inline.title)] : [];
    if (inline.type === 'image') return [inline, ...title];
    const isImage = inline.type === 'link' && inline.image;
    const lead = isImage ? [words.report.labelled(words.record.image, '')] : [];
    return [...lead, { ...inline, children: spelledOut(inline.children, words) }, ...title];
  });
}

function partsOf(blocks: Block[], words: Words): Part[] {
  const cells = (row: Inline[][]): Inline[][] => row.map((cell) => spelledOut(cell, words));
  return blocks.map((block): Part => {
    switch (block.type) {
      case 'heading':
        // Only the report has headings, so no finding can pose as the start of another.
        return { type: 'paragraph', tone: 'label', children: spelledOut(block.children, words) };
      case 'paragraph':
        return { ...block, children: spelledOut(block.children, words) };
      case 'quote':
        return { ...block, children: partsOf(block.children, words) };
      case 'list':
        return { ...block, items: block.items.map((item) => partsOf(item, words)) };
      case 'table':
        return { ...block, header: cells(block.header), rows: block.rows.map(cells) };
      default:
        return block;
    }
  });
}

export function proseParts(text: string, words: Words): Part[] {
  return partsOf(parseMarkdown(text), words);
}
