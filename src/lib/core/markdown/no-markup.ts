// A fast path for text with no markup, which can be shown without loading the markdown parser.
import type { Block, Inline } from './tree.ts';

/** These limits are well within the parser's bounds for one paragraph, so both give the same tree. */
const longest = 2000;
const maxLines = 100;

/** Whatever could begin markup, or white space that the parser has a rule for. */
const needsParser = [
  /[*_~`[<>|#\\@\u2801-\u28ff]|:\/\/|www\./i,
  /^(?:[-+=:]|\d+[.)])/m,
  /^ | $|[^\S\n ]/m,
];

/** The tree of a text that has no markup. Null if the text needs the parser. */
export function blocksWithoutMarkup(text: string): Block[] | null {
  if (text.length > longest || needsParser.some((pattern) => pattern.test(text))) return null;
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
