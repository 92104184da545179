import type { Token } from './code-lines.ts';

/** Texts to set apart wherever they stand in a block: a fold's label, or a value to replace. */
export interface Emphasis {
  look: 'fold' | 'replace';
  values: string[];
}

/** The same lines, with their tokens cut at each such text. One may span several tokens. */
export function emphasised(lines: Token[][], { look, values }: Emphasis): Token[][] {
  const wanted = [...new Set(values)].filter(Boolean);
  if (wanted.length === 0) return lines;
  return lines.map((tokens) => {
    const line = tokens.map(({ text }) => text).join('');
    const isInside = new Uint8Array(line.length);
    for (const value of wanted)
      for (let at = line.indexOf(value); at >= 0; at = line.indexOf(value, at + value.length))
        isInside.fill(1, at, at + value.length);

    const cut: Token[] = [];
    let from = 0;
    for (const token of tokens)
      for (const end = from + token.text.length; from < end;) {
        let to = from;
        while (to < end && isInside[to] === isInside[from]) to++;
        const text = line.slice(from, to);
        cut.push(isInside[from] ? { text, appearance: look } : { ...token, text });
        from = to;
      }
    return cut;
  });
}
