// Turns a finding's Markdown into parts.
import type { Messages } from '../i18n/tables.ts';
import { parseText } from '../markdown/parse.ts';
import type { Block, Inline } from '../markdown/tree.ts';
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

/** On paper nothing can be hovered over, so a link's title and the word "Image" are written out. */
function spelledOut(inlines: Inline[], messages: Messages): Inline[] {
  return inlines.flatMap((inline): Inline[] => {
    if (typeof inline === 'string' || inline.type === 'code' || inline.type === 'break')
      return [inline];
    const title =
      'title' in inline && inline.title ? [messages.report.aside('', inline.title)] : [];
    if (inline.type === 'image') return [inline, ...title];
    const isImage = inline.type === 'link' && inline.image;
    const lead = isImage ? [messages.report.labelled(messages.record.image, '')] : [];
    return [...lead, { ...inline, children: spelledOut(inline.children, messages) }, ...title];
  });
}

function partsOf(blocks: Block[], messages: Messages): Part[] {
  const cells = (row: Inline[][]): Inline[][] => row.map((cell) => spelledOut(cell, messages));
  return blocks.map((block): Part => {
    switch (block.type) {
      case 'heading':
        // Only the report has headings, so no finding can pose as the start of another.
        return { type: 'paragraph', tone: 'label', children: spelledOut(block.children, messages) };
      case 'paragraph':
        return { ...block, children: spelledOut(block.children, messages) };
      case 'quote':
        return { ...block, children: partsOf(block.children, messages) };
      case 'list':
        return { ...block, items: block.items.map((item) => partsOf(item, messages)) };
      case 'table':
        return { ...block, header: cells(block.header), rows: block.rows.map(cells) };
      default:
        return block;
    }
  });
}

export function proseParts(text: string, messages: Messages): Part[] {
  return partsOf(parseText(text), messages);
}
