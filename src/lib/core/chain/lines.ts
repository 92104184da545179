const lineWidth = 22;

/** From U+2E80 up, characters are about twice as wide as Latin ones. */
export const widthOf = (text: string): number =>
  [...text].length + (text.match(/[\u2e80-\u{10ffff}]/gu)?.length ?? 0);

/** A title broken into the two lines that a box holds. SVG text doesn't wrap by itself. */
export function wrapLines(title: string): string[] {
  const lines = [''];
  for (const word of title
    .slice(0, 200)
    .replace(/\s+/g, ' ')
    .match(/(?:[\u2e80-\u{10ffff}]|[^\s\u2e80-\u{10ffff}]{1,20})\s*/gu) ?? []) {
    const line = lines.pop() ?? '';
    if (widthOf((line + word).trim()) <= lineWidth) lines.push(line + word);
    else lines.push(line, word);
  }
  const [first = '', second] = lines.map((line) => line.trim());
  if (second === undefined) return [first];
  return [first, lines.length > 2 ? `${second}…` : second];
}
