import type { Drawing } from './layout.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

/**
 * The step that an arrow key leads to. Up and down go to the next row, by a link if there is one, and left
 * and right go along the row. Following only links would go round a cycle for ever, and miss what is past it.
 */
export function stepToward(
  { boxes, arrows }: Drawing,
  index: number,
  direction: Direction,
): number | undefined {
  // Boxes differ in height, and those of one row share their middle.
  const places = boxes.map(({ x, y, height }) => ({ x, y: Math.round(y + height / 2) }));
  const { x = 0, y = 0 } = places[index] ?? {};
  const linked = new Set(
    arrows.flatMap(({ from, to }) => (from === index ? to : to === index ? from : [])),
  );
  const axis = direction === 'up' || direction === 'down' ? 'y' : 'x';
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const isFollowed = (at: number): number => Number(axis === 'y' && linked.has(at));
  return places
    .map((place, at) => ({ at, x: place.x - x, y: place.y - y }))
    .filter((offset) => offset[axis] * sign > 1)
    .sort(
      (a, b) =>
        Math.abs(a.y) - Math.abs(b.y) ||
        isFollowed(b.at) - isFollowed(a.at) ||
        Math.abs(a.x) - Math.abs(b.x),
    )[0]?.at;
}
