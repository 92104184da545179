import type { Drawing } from './layout.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

/**
 * The step that an arrow key leads to. Up and Down go to the next row, preferring a linked step, and Left and Right go
 * along the row. Following only links could go round a cycle for ever, and never reach the steps after it.
 */
export function stepToward(
  { boxes, arrows }: Drawing,
  index: number,
  direction: Direction,
): number | undefined {
  // Boxes differ in height, but the boxes of one row have the same vertical centre.
  const places = boxes.map(({ x, y, height }) => ({ x, y: Math.round(y + height / 2) }));
  const { x = 0, y = 0 } = places[index] ?? {};
  const linked = new Set<number>();
  for (const { from, to } of arrows) {
    if (from === index) linked.add(to);
    if (to === index) linked.add(from);
  }
  const axis = direction === 'up' || direction === 'down' ? 'y' : 'x';
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const linkBonus = (at: number): number => Number(axis === 'y' && linked.has(at));
  return places
    .map((place, at) => ({ at, x: place.x - x, y: place.y - y }))
    .filter((offset) => offset[axis] * sign > 1)
    .sort(
      (a, b) =>
        Math.abs(a.y) - Math.abs(b.y) ||
        linkBonus(b.at) - linkBonus(a.at) ||
        Math.abs(a.x) - Math.abs(b.x),
    )[0]?.at;
}
