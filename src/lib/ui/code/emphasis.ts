import type { Token } from './code-lines.ts';

/** Strings to highlight wherever they occur in a block: the label of a folded value, or a value to replace. */
export interface Emphasis {
  look: 'fold' | 'replace';
  values: string[];
}

/** Splits the tokens at each occurrence of a value, and gives the occurrence its look. It may span several tokens. */
export function emphasised(lines: Token[][], { look, values }: Emphasis): Token[][] {
  const wanted = [...new Set(values)].filter(Boolean);
  if (wanted.length === 0) return lines;
  return lines.map((tokens) => {
    const line = tokens.map(({ text }) => text).join('');
    // For each character of the line, 1 if it is inside an occurrence.
    const isInside = new Uint8Array(line.length);
    for (const value of wanted)
      for (let at = line.indexOf(value); at >= 0; at = line.indexOf(value, at + value.length))
        isInside.fill(1, at, at + value.length);

    const pieces: Token[] = [];
    let from = 0;
    for (const token of tokens)
      for (const end = from + token.text.length; from < end;) {
        let to = from;
        while (to < end && isInside[to] === isInside[from]) to++;
        const text = line.slice(from, to);
        pieces.push(isInside[from] ? { text, appearance: look } : { ...token, text });
        from = to;
      }
    return pieces;
  });
}
