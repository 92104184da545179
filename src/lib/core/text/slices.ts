/** A text in pieces no longer than `most`, without splitting a surrogate pair. */
export function* slicesOf(text: string, most: number): Generator<string> {
  for (let from = 0; from < text.length;) {
    const splitsPair = (text.codePointAt(from + most - 1) ?? 0) > 0xffff;
    const to = from + most - Number(splitsPair);
    yield text.slice(from, to);
    from = to;
  }
}

/** As `slicesOf`, but each piece before the last is cut after its last line break, if it has one. */
export function* lineSlicesOf(text: string, most: number): Generator<string> {
  for (let from = 0; from < text.length;) {
    const [piece = ''] = slicesOf(text.slice(from, from + most + 1), most);
    const isLast = from + piece.length === text.length;
    const lineBreak = isLast ? -1 : piece.lastIndexOf('\n');
    const length = lineBreak < 0 ? piece.length : lineBreak + 1;
    yield piece.slice(0, length);
    from += length;
  }
}

export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const [first = ''] = slicesOf(text, most - 1);
  return `${first}…`;
}

export function* batchesOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}
