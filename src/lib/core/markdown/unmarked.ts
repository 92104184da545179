import type { Block, Inline } from './tree.ts';

/** Well within what the parser reads of one paragraph, so that the two agree. */
const longest = 2000;
const maxLines = 100;

/** Whatever could begin markup, or white space that the parser has a rule for. */
const marks = [
  /[*_~`[<>|#\\@\u2801-\u28ff]|:\/\/|www\./i,
  /^(?:[-+=:]|\d+[.)])/m,
  /^ | $|[^\S\n ]/m,
];

/** The tree of a text that has no markup, which then needs no parser. Null for any other. */
export function unmarkedBlocks(text: string): Block[] | null {
  if (text.length > longest || marks.some((mark) => mark.test(text))) return null;
  if (text.split('\n').length > maxLines) return null;
  return (text.match(/.+(?:\n.+)*/g) ?? []).map((paragraph) => ({
    type: 'paragraph',
    children: linesOf(paragraph),
  }));
}

export function linesOf(text: string): Inline[] {
  return text
    .split(/\r?\n/)
    .flatMap((line, index): Inline[] => (index === 0 ? [line] : [{ type: 'break' }, line]));
}
