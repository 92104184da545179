import { Graph as Dagre, layout } from '@dagrejs/dagre';
import type { Link } from '../model/chain.ts';
import { leavingOrder, neighbours, type Graph } from './order.ts';

export { linesOf } from './lines.ts';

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
const gap = { x: 20, y: 36 };
const margin = 8;
const origin = { x: 0, y: 0 };
/** dagre adds a node for each row that a link crosses, and its time grows far faster than their count. */
const untangling = { steps: 300, links: 400, rowsCrossed: 1000 };

function curveThrough([start, ...rest]: Point[]): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const parts = rest.map((point, index) => {
    const next = rest[index + 1];
    if (!next) return `L${at(point)}`;
    return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return start ? `M${at(start)}${parts.join('')}` : '';
}

type Edge = Pick<Link, 'from' | 'to'>;
/** The centre of each step's box, and the points that each edge passes through. */
type Placing = { centres: Point[]; edges: (Edge & { points: Point[] })[] };

/** Each step's row: one below the lowest step that leads to it, leaving out links that close a cycle. */
function rowsOf(graph: Graph): number[] {
  const next = neighbours(graph, 'to');
  const rows = next.map(() => 0);
  const placed = new Set<number>();
  for (const from of leavingOrder(next, [...next.keys()]).reverse()) {
    placed.add(from);
    for (const to of next[from] ?? [])
      if (!placed.has(to)) rows[to] = Math.max(rows[to] ?? 0, (rows[from] ?? 0) + 1);
  }
  return rows;
}

/** Few crossings, and arrows that go round the boxes. Null where dagre fails. */
function untangled(count: number, links: Edge[]): Placing | null {
  const graph = new Dagre().setGraph({ nodesep: gap.x, ranksep: gap.y });
  const centres = Array.from({ length: count }, () => ({ ...size, x: 0, y: 0 }));
  centres.forEach((centre, index) => graph.setNode(String(index), centre));
  const edges = links.map((link) => ({ ...link, points: new Array<Point>() }));
  for (const edge of edges) graph.setEdge(String(edge.from), String(edge.to), edge);
  try {
    layout(graph);
  } catch {
    return null;
  }
  const points = [...centres, ...edges.flatMap((edge) => edge.points)];
  return points.every(({ x, y }) => Number.isFinite(x + y)) ? { centres, edges } : null;
}

/** Rows of boxes joined by straight arrows, in linear time. */
function inRows(rows: number[], links: Edge[]): Placing {
  const filled = new Map<number, number>();
  const centres = rows.map((row) => {
    const column = filled.get(row) ?? 0;
    filled.set(row, column + 1);
    return { x: column * (size.width + gap.x), y: row * (size.height + gap.y) };
  });
  const edges = links.map((link) => {
    const [from = origin, to = origin] = [centres[link.from], centres[link.to]];
    const edge = (Math.sign(to.y - from.y) * size.height) / 2;
    return {
      ...link,
      points: [
        { x: from.x, y: from.y + edge },
        { x: to.x, y: to.y - edge },
      ],
    };
  });
  return { centres, edges };
}

/** dagre draws a step's link to itself outside the picture, so it is drawn here, in the gap beside the box. */
function loopAt({ x, y }: Point): Point[] {
  const [side, reach] = [x + size.width / 2, gap.x - 4];
  return [
    { x: side, y: y - 12 },
    { x: side + reach, y: y - 12 },
    { x: side + reach, y: y + 12 },
    { x: side, y: y + 12 },
  ];
}

export function draw(graph: Graph): Drawing {
  const links = neighbours(graph, 'to').flatMap((next, from) => next.map((to) => ({ from, to })));
  const between = links.filter(({ from, to }) => from !== to);
  const rows = rowsOf(graph);
  const spanOf = ({ from, to }: Edge): number => Math.abs((rows[to] ?? 0) - (rows[from] ?? 0));
  const affordable =
    rows.length <= untangling.steps &&
    between.length <= untangling.links &&
    between.reduce((sum, link) => sum + spanOf(link), 0) <= untangling.rowsCrossed;
  const { centres, edges } =
    (affordable && untangled(rows.length, between)) || inRows(rows, between);
  for (const { from, to } of links)
    if (from === to) edges.push({ from, to, points: loopAt(centres[from] ?? origin) });

  const corners = centres.map(({ x, y }) => ({ x: x - size.width / 2, y: y - size.height / 2 }));
  const extremes = [
    ...corners,
    ...corners.map(({ x, y }) => ({ x: x + size.width, y: y + size.height })),
    ...edges.flatMap(({ points }) => points),
  ];
  const bound = (pick: (a: number, b: number) => number): Point =>
    extremes.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }), extremes[0] ?? origin);
  const [least, most] = [bound(Math.min), bound(Math.max)];
  const moved = ({ x, y }: Point): Point => ({ x: x - least.x + margin, y: y - least.y + margin });
  return {
    width: moved(most).x + margin,
    height: moved(most).y + margin,
    boxes: corners.map((corner) => ({ ...size, ...moved(corner) })),
    arrows: edges.map(({ from, to, points }) => ({
      from,
      to,
      path: curveThrough(points.map(moved)),
    })),
  };
}
