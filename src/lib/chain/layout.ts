import { Graph as Dagre, layout } from '@dagrejs/dagre';
import type { Graph } from './order.ts';

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}
export interface Drawing {
  width: number;
  height: number;
  /** One for each step, placed by its top left corner. */
  boxes: Box[];
  arrows: { from: number; to: number; path: string }[];
}

const size = { width: 176, height: 64 };
const lineWidth = 22;

function curveThrough([start, ...rest]: Point[]): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const parts = rest.map((point, index) => {
    const next = rest[index + 1];
    if (!next) return `L${at(point)}`;
    return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return start ? `M${at(start)}${parts.join('')}` : '';
}

export function draw({ steps, links }: Graph): Drawing {
  const graph = new Dagre().setGraph({ nodesep: 20, ranksep: 36, marginx: 8, marginy: 8 });
  const centres = steps.map(() => ({ ...size, x: 0, y: 0 }));
  centres.forEach((centre, index) => graph.setNode(String(index), centre));
  const distinct = new Map(links.map(({ from, to }) => [`${from} ${to}`, { from, to }]));
  const edges = [...distinct.values()].map((link) => ({ ...link, points: new Array<Point>() }));
  for (const edge of edges) graph.setEdge(String(edge.from), String(edge.to), edge);
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: centres.map(({ x, y }) => ({ ...size, x: x - size.width / 2, y: y - size.height / 2 })),
    arrows: edges.map(({ from, to, points }) => ({ from, to, path: curveThrough(points) })),
  };
}

/** A title broken into the two lines that a box holds. SVG text doesn't wrap by itself. */
export function linesOf(title: string): string[] {
  // From U+2E80 up, characters are about twice as wide as Latin ones.
  const widthOf = (text: string): number =>
    text.length + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0);
  const lines = [''];
  for (const word of title.slice(0, 200).match(/[\u2e80-\uffff]|[^\s\u2e80-\uffff]{1,20}\s*/g) ??
    []) {
    const line = lines.pop() ?? '';
    if (widthOf((line + word).trim()) <= lineWidth) lines.push(line + word);
    else lines.push(line, word);
  }
  const [first = '', second] = lines.map((line) => line.trim());
  if (second === undefined) return [first];
  return [first, lines.length > 2 ? `${second}…` : second];
}
