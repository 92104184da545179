interface Point {
  x: number;
  y: number;
}

/** The nearest box to the right or the left of one, in its own row if there is one. */
export function besideOf(boxes: Point[], index: number, toward: 1 | -1): number | undefined {
  const { x = 0, y = 0 } = boxes[index] ?? {};
  return boxes
    .map((box, at) => ({ at, across: (box.x - x) * toward, down: Math.abs(box.y - y) }))
    .filter(({ across }) => across > 1)
    .sort((a, b) => a.down - b.down || a.across - b.across)[0]?.at;
}
