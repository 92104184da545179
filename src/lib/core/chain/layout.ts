// Lays out a chain's graph: a box for each step and an arrow for each link, from top to bottom.
import { Graph as Dagre, layout, type LayoutOptions } from '@dagrejs/dagre';
import type { Link } from '../model/chain.ts';
import { widthOf, wrapLines } from './lines.ts';
import { postOrder, neighbours, type Graph } from './order.ts';

interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}
export interface Label extends Box {
  text: string;
  lines: string[];
}
export interface Arrow {
  from: number;
  to: number;
  path: string;
  /** Placed by its top left corner. */
  label: Label | null;
}
export interface Drawing {
  width: number;
  height: number;
  /** One for each step, placed by its top left corner. */
  boxes: Box[];
  arrows: Arrow[];
}

const boxSize = { width: 176, height: 64 };
/** A join's box has an extra line, which says whether it needs all of its inputs or any one. */
const joinHeight = 82;
const gap = { x: 20, y: 36 };
const margin = 8;
const labelMetrics = { characterWidth: 6.5, lineHeight: 14, paddingX: 8, paddingY: 4 };
const origin = { x: 0, y: 0 };
const defaultBox = { ...origin, ...boxSize };
/**
 * A graph past any of these limits is laid out in plain rows. dagre adds a node for each row that a link crosses, and
 * its time grows far faster than the number of nodes.
 */
const dagreLimits = { steps: 300, links: 400, rowsCrossed: 1000 };

/** An SVG path along the points, with rounded corners. */
function curveThrough([start, ...rest]: Point[]): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const parts = rest.map((point, index) => {
    const next = rest[index + 1];
    if (!next) return `L${at(point)}`;
    return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return start ? `M${at(start)}${parts.join('')}` : '';
}

type Edge = Pick<Link, 'from' | 'to'> & { label: Label | null };
/**
 * A layout in which `x` and `y` of each box and label are its centre. `points` are those that an edge passes through.
 */
type Placing = { centres: Box[]; edges: (Edge & { points: Point[] })[] };

function labelOf(text: string): Label {
  const lines = wrapLines(text);
  const { characterWidth, lineHeight, paddingX, paddingY } = labelMetrics;
  const width = Math.max(...lines.map(widthOf)) * characterWidth + paddingX;
  return { ...origin, text, lines, width, height: lines.length * lineHeight + paddingY };
}

/** One edge for each linked pair of steps, with the labels of all of that pair's links. */
function edgesOf(graph: Graph, safeText: (text: string) => string): Edge[] {
  const texts = new Map<string, Set<string>>();
  for (const { from, to, label } of graph.links)
    if (label) texts.set(`${from} ${to}`, (texts.get(`${from} ${to}`) ?? new Set()).add(label));
  return neighbours(graph, 'to').flatMap((next, from) =>
    next.map((to) => {
      const labels = texts.get(`${from} ${to}`);
      return { from, to, label: labels ? labelOf(safeText([...labels].join(' / '))) : null };
    }),
  );
}

/** Each step's row: one below the lowest step that leads to it, leaving out links that close a cycle. */
function rowsOf(graph: Graph): number[] {
  const next = neighbours(graph, 'to');
  const rows = next.map(() => 0);
  const placed = new Set<number>();
  for (const from of postOrder(next, [...next.keys()]).reverse()) {
    placed.add(from);
    for (const to of next[from] ?? [])
      if (!placed.has(to)) rows[to] = Math.max(rows[to] ?? 0, (rows[from] ?? 0) + 1);
  }
  return rows;
}

/**
 * Makes dagre keep each row's steps in their own order, left to right. By default it takes any order with few
 * crossings.
 */
const leftToRight =
  (ids: string[]): LayoutOptions['customOrder'] =>
  (graph, order) => {
    const rankOf = (id: string): number | undefined => graph.node(id).rank;
    const rows = [...new Set(ids.map(rankOf))].map((rank) =>
      ids.filter((id) => rankOf(id) === rank),
    );
    const constraints = rows.flatMap((row) =>
      row.slice(1).map((right, at) => ({ left: row[at] ?? right, right })),
    );
    order(graph, { constraints });
    // The constraints guide the arrows too, but dagre may break some of them, so the boxes' order is then forced.
    for (const row of rows) {
      const places = row.map((id) => graph.node(id).order ?? 0).sort((a, b) => a - b);
      row.forEach((id, at) => (graph.node(id).order = places[at]));
    }
  };

/** dagre's layout, which has few crossings and arrows that go round the boxes. Null if dagre fails. */
function placeWithDagre(boxes: Box[], links: Edge[]): Placing | null {
  const graph = new Dagre().setGraph({ nodesep: gap.x, ranksep: gap.y });
  const centres = boxes.map((box) => ({ ...box }));
  centres.forEach((centre, index) => graph.setNode(String(index), centre));
  const dagreEdges = links.map((link) => {
    const { width = 0, height = 0 } = link.label ?? {};
    return { link, ...origin, width, height, labelpos: 'c', points: new Array<Point>() };
  });
  for (const edge of dagreEdges) graph.setEdge(String(edge.link.from), String(edge.link.to), edge);
  try {
    layout(graph, { customOrder: leftToRight(boxes.map((_, index) => String(index))) });
  } catch {
    return null;
  }
  const edges = dagreEdges.map(({ link, x, y, points }) => ({
    ...link,
    points,
    label: link.label && { ...link.label, x, y },
  }));
  const points = [...centres, ...dagreEdges, ...dagreEdges.flatMap((edge) => edge.points)];
  return points.every(({ x, y }) => Number.isFinite(x + y)) ? { centres, edges } : null;
}

/** The fallback layout: rows of boxes joined by straight arrows, in linear time. */
function placeInRows(boxes: Box[], rows: number[], links: Edge[]): Placing {
  const filled = new Map<number, number>();
  const centres = boxes.map((box, index) => {
    const row = rows[index] ?? 0;
    const column = filled.get(row) ?? 0;
    filled.set(row, column + 1);
    return { ...box, x: column * (boxSize.width + gap.x), y: row * (joinHeight + gap.y) };
  });
  const edges = links.map((link) => {
    const [from = defaultBox, to = defaultBox] = [centres[link.from], centres[link.to]];
    const down = Math.sign(to.y - from.y) / 2;
    const start = { x: from.x, y: from.y + down * from.height };
    const end = { x: to.x, y: to.y - down * to.height };
    const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    return { ...link, points: [start, end], label: link.label && { ...link.label, ...middle } };
  });
  return { centres, edges };
}

/**
 * The points of a step's link to itself, in the gap beside its box. dagre would draw such a link outside the picture.
 */
function loopAt({ x, y }: Point): Point[] {
  const [side, reach] = [x + boxSize.width / 2, gap.x - 4];
  return [
    { x: side, y: y - 12 },
    { x: side + reach, y: y - 12 },
    { x: side + reach, y: y + 12 },
    { x: side, y: y + 12 },
  ];
}

/** Places every box and edge, with dagre if the graph is small enough. */
function placingOf(graph: Graph, links: Edge[]): Placing {
  const sizes = graph.steps.map(({ needs }) => ({
    ...defaultBox,
    ...(needs && { height: joinHeight }),
  }));
  const between = links.filter(({ from, to }) => from !== to);
  const rows = rowsOf(graph);
  const spanOf = ({ from, to }: Edge): number => Math.abs((rows[to] ?? 0) - (rows[from] ?? 0));
  const fitsDagre =
    rows.length <= dagreLimits.steps &&
    between.length <= dagreLimits.links &&
    between.reduce((sum, link) => sum + spanOf(link), 0) <= dagreLimits.rowsCrossed;
  const byDagre = fitsDagre ? placeWithDagre(sizes, between) : null;
  const { centres, edges } = byDagre ?? placeInRows(sizes, rows, between);
  for (const link of links.filter(({ from, to }) => from === to)) {
    const centre = centres[link.from] ?? defaultBox;
    const x = centre.x + gap.x + (boxSize.width + (link.label?.width ?? 0)) / 2;
    const label = link.label && { ...link.label, x, y: centre.y };
    edges.push({ ...link, label, points: loopAt(centre) });
  }
  return { centres, edges };
}

/** Lays the graph out, and moves it to start at the margin. `safeText` makes a label's text safe to draw. */
export function draw(graph: Graph, safeText: (text: string) => string = String): Drawing {
  const { centres, edges } = placingOf(graph, edgesOf(graph, safeText));

  const cornerOf = ({ x, y, width, height }: Box): Point => ({
    x: x - width / 2,
    y: y - height / 2,
  });
  const all = [...centres, ...edges.flatMap(({ label }) => label ?? [])];
  const extremes = [
    ...all.map(cornerOf),
    ...all.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    ...edges.flatMap(({ points }) => points),
  ];
  const bound = (pick: (a: number, b: number) => number): Point =>
    extremes.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }), extremes[0] ?? origin);
  const [least, most] = [bound(Math.min), bound(Math.max)];
  const moved = ({ x, y }: Point): Point => ({ x: x - least.x + margin, y: y - least.y + margin });
  return {
    width: moved(most).x + margin,
    height: moved(most).y + margin,
    boxes: centres.map((box) => ({
      width: box.width,
      height: box.height,
      ...moved(cornerOf(box)),
    })),
    arrows: edges.map(({ from, to, points, label }) => ({
      from,
      to,
      label: label && { ...label, ...moved(cornerOf(label)) },
      path: curveThrough(points.map(moved)),
    })),
  };
}
