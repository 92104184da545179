/** Where a value stands in a text. */
export interface TextRange {
  start: number;
  end: number;
}

export const rangeAt = (start: number, { length }: string): TextRange => ({
  start,
  end: start + length,
});

/** The ranges in the order of the text, with overlapping ranges joined into one. */
export function mergeRanges(ranges: TextRange[]): TextRange[] {
  const apart: TextRange[] = [];
  for (const { start, end } of ranges.sort((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else apart.push({ start, end });
  }
  return apart;
}
