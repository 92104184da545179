/** Where a value stands in a text. */
export interface Span {
  start: number;
  end: number;
}

export const spanAt = (start: number, { length }: string): Span => ({ start, end: start + length });

/** In the order of the text, with those that overlap made one. */
export function merged(spans: Span[]): Span[] {
  const apart: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else apart.push({ start, end });
  }
  return apart;
}
