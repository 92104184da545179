/** In Latin characters. */
const lineWidth = 22;
/** More than two lines can hold. */
const longestTitle = 200;
/** Where a line may break: after one wide character, or after up to 20 others. */
const wordPattern = /(?:[\u2e80-\u{10ffff}]|[^\s\u2e80-\u{10ffff}]{1,20})\s*/gu;

/** A text's width in Latin characters. From U+2E80 up, which takes in Chinese, a character is about twice as wide. */
export const widthOf = (text: string): number =>
  [...text].length + (text.match(/[\u2e80-\u{10ffff}]/gu)?.length ?? 0);

/** A title broken into the two lines that a box holds. SVG text doesn't wrap by itself. */
export function wrapLines(title: string): string[] {
  const words = title.slice(0, longestTitle).replace(/\s+/g, ' ').match(wordPattern) ?? [];
  const lines = [''];
  for (const word of words) {
    const line = lines.pop() ?? '';
    if (widthOf((line + word).trim()) <= lineWidth) lines.push(line + word);
    else lines.push(line, word);
  }
  const [first = '', second] = lines.map((line) => line.trim());
  if (second === undefined) return [first];
  return [first, lines.length > 2 ? `${second}…` : second];
}
