import { draw, type Box, type Label } from '../../../chain/layout.ts';
import { wrapLines } from '../../../chain/lines.ts';
import type { GraphNode, Part } from '../../../document/parts.ts';
import { visibleText } from '../../../text/controls.ts';
import { tag, type Tag } from './element.ts';

const at = (x: number, y: number): Tag['attributes'] => ({ x: x.toFixed(1), y: y.toFixed(1) });
const rect = ({ x, y, width, height }: Box): Tag =>
  tag('rect', { ...at(x, y), width: String(width), height: String(height), rx: '6' });
const text = (x: number, y: number, words: string, className?: string): Tag =>
  tag('text', { ...at(x, y), ...(className && { class: className }) }, [words]);

function labelTag(label: Label): Tag {
  const { x, y, width, lines } = label;
  return tag('g', { class: 'link-label' }, [
    rect(label),
    ...lines.map((line, row) => text(x + width / 2, y + 13 + row * 14, line)),
  ]);
}

function nodeTag(box: Box, { note, title, needs, rank }: GraphNode): Tag {
  const [x, y] = [box.x + 10, box.y];
  return tag('g', rank ? { 'data-rank': rank } : {}, [
    rect(box),
    text(x, y + 18, visibleText(note), 'note'),
    ...wrapLines(visibleText(title)).map((line, row) => text(x, y + 36 + row * 17, line)),
    ...(needs ? [text(x, y + box.height - 10, needs, 'needs')] : []),
  ]);
}

/** A chain as its page draws it. The steps that follow say the same in words. */
export function graphTag({ name, label, chain, nodes }: Extract<Part, { type: 'graph' }>): Tag {
  const { width, height, boxes, arrows } = draw(chain, visibleText);
  const arrowheadId = `${name}-arrow`;
  const marker = { viewBox: '0 0 8 8', refX: '8', refY: '4', markerWidth: '6', markerHeight: '6' };
  const size = { width: width.toFixed(0), height: height.toFixed(0) };
  return tag(
    'svg',
    { ...size, viewBox: `0 0 ${size.width} ${size.height}`, role: 'img', 'aria-label': label },
    [
      tag('marker', { id: arrowheadId, orient: 'auto', ...marker }, [
        tag('path', { d: 'M0 0 8 4 0 8z' }),
      ]),
      ...arrows.map(({ path }) =>
        tag('path', { class: 'arrow', d: path, 'marker-end': `url(#${arrowheadId})` }),
      ),
      ...arrows.flatMap(({ label }) => (label ? labelTag(label) : [])),
      ...nodes.flatMap((node, index) => (boxes[index] ? nodeTag(boxes[index], node) : [])),
    ],
  );
}
