import { Graph as Dagre, layout, type LayoutOptions } from '@dagrejs/dagre';
import type { Link } from '../model/chain.ts';
import { widthOf, wrapLines } from './lines.ts';
import { leavingOrder, neighbours, type Graph } from './order.ts';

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

const size = { width: 176, height: 64 };
/** A join says what it needs on a line of its own. */
const joinHeight = 82;
const gap = { x: 20, y: 36 };
const margin = 8;
const origin = { x: 0, y: 0 };
const nowhere = { ...origin, ...size };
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

type Edge = Pick<Link, 'from' | 'to'> & { label: Label | null };
/** The centre of each step's box and of each label, and the points that each edge passes through. */
type Placing = { centres: Box[]; edges: (Edge & { points: Point[] })[] };

function labelOf(text: string): Label {
  const lines = wrapLines(text);
  const width = Math.max(...lines.map(widthOf)) * 6.5 + 8;
  return { ...origin, text, lines, width, height: lines.length * 14 + 4 };
}

/** One for each pair of steps, with all that its links say. */
function edgesOf(graph: Graph, shown: (text: string) => string): Edge[] {
  const texts = new Map<string, Set<string>>();
  for (const { from, to, label } of graph.links)
    if (label) texts.set(`${from} ${to}`, (texts.get(`${from} ${to}`) ?? new Set()).add(label));
  return neighbours(graph, 'to').flatMap((next, from) =>
    next.map((to) => {
      const said = texts.get(`${from} ${to}`);
      return { from, to, label: said ? labelOf(shown([...said].join(' / '))) : null };
    }),
  );
}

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

/** Has dagre put the steps of each row left to right. Left alone, it takes any order with few crossings. */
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
    // The constraints bring the arrows along, but dagre does not keep every one of them.
    for (const row of rows) {
      const places = row.map((id) => graph.node(id).order ?? 0).sort((a, b) => a - b);
      row.forEach((id, at) => (graph.node(id).order = places[at]));
    }
  };

/** Few crossings, and arrows that go round the boxes. Null where dagre fails. */
function untangled(boxes: Box[], links: Edge[]): Placing | null {
  const graph = new Dagre().setGraph({ nodesep: gap.x, ranksep: gap.y });
  const centres = boxes.map((box) => ({ ...box }));
  centres.forEach((centre, index) => graph.setNode(String(index), centre));
  const laid = links.map((link) => {
    const { width = 0, height = 0 } = link.label ?? {};
    return { link, ...origin, width, height, labelpos: 'c', points: new Array<Point>() };
  });
  for (const edge of laid) graph.setEdge(String(edge.link.from), String(edge.link.to), edge);
  try {
    layout(graph, { customOrder: leftToRight(boxes.map((_, index) => String(index))) });
  } catch {
    return null;
  }
  const edges = laid.map(({ link, x, y, points }) => ({
    ...link,
    points,
    label: link.label && { ...link.label, x, y },
  }));
  const points = [...centres, ...laid, ...laid.flatMap((edge) => edge.points)];
  return points.every(({ x, y }) => Number.isFinite(x + y)) ? { centres, edges } : null;
}

/** Rows of boxes joined by straight arrows, in linear time. */
function inRows(boxes: Box[], rows: number[], links: Edge[]): Placing {
  const filled = new Map<number, number>();
  const centres = boxes.map((box, index) => {
    const row = rows[index] ?? 0;
    const column = filled.get(row) ?? 0;
    filled.set(row, column + 1);
    return { ...box, x: column * (size.width + gap.x), y: row * (joinHeight + gap.y) };
  });
  const edges = links.map((link) => {
    const [from = nowhere, to = nowhere] = [centres[link.from], centres[link.to]];
    const down = Math.sign(to.y - from.y) / 2;
    const start = { x: from.x, y: from.y + down * from.height };
    const end = { x: to.x, y: to.y - down * to.height };
    const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    return { ...link, points: [start, end], label: link.label && { ...link.label, ...middle } };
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

/** `shown` makes a label's text safe to draw. */
export function draw(graph: Graph, shown: (text: string) => string = String): Drawing {
  const links = edgesOf(graph, shown);
  const sizes = graph.steps.map(({ needs }) => ({
    ...nowhere,
    ...(needs && { height: joinHeight }),
  }));
  const between = links.filter(({ from, to }) => from !== to);
  const rows = rowsOf(graph);
  const spanOf = ({ from, to }: Edge): number => Math.abs((rows[to] ?? 0) - (rows[from] ?? 0));
  const affordable =
    rows.length <= untangling.steps &&
    between.length <= untangling.links &&
    between.reduce((sum, link) => sum + spanOf(link), 0) <= untangling.rowsCrossed;
  const { centres, edges } =
    (affordable && untangled(sizes, between)) || inRows(sizes, rows, between);
  for (const link of links.filter(({ from, to }) => from === to)) {
    const centre = centres[link.from] ?? nowhere;
    const x = centre.x + gap.x + (size.width + (link.label?.width ?? 0)) / 2;
    const label = link.label && { ...link.label, x, y: centre.y };
    edges.push({ ...link, label, points: loopAt(centre) });
  }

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
