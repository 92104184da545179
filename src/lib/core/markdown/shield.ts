import { imageData } from '../text/images.ts';

/** A text with stand-ins for what the lexer would alter or choke on, and the way back. */
export interface Shielded {
  text: string;
  restore: (part: string) => string;
}

/** The lexer takes these for line ends or white space, and drops them. */
const fragile = ['\t', '\r', '\v', '\f', '\u2028', '\u2029', '\ufeff'];
/** Braille patterns are symbols to the lexer. Only those that the text doesn't use stand in. */
const symbols = Array.from({ length: 255 }, (_, index) => String.fromCharCode(0x2801 + index));

const fenceLine = /^([ \t>*+\-\d.)]{0,80})(`{3,}(?!.*`)|~{3,})(.*)/s;

/** The index of the first character at or past a column, with tab stops of four. */
function indexAt(line: string, column: number): number {
  let index = 0;
  for (let at = 0; at < column && index < line.length; index++)
    at += line[index] === '\t' ? 4 - (at % 4) : 1;
  return index;
}

const widthOf = (prefix: string): number =>
  [...prefix].reduce((at, character) => at + (character === '\t' ? 4 - (at % 4) : 1), 0);

/** Inside a list or a quote, the lexer turns the tabs of fenced code into spaces. */
function shieldFences(text: string, hide: (character: string) => string): string {
  let open: { marker: string; column: number } | null = null;
  const lines = text.split('\n').map((whole) => {
    const line = whole.endsWith('\r') ? whole.slice(0, -1) : whole;
    const [, prefix = '', marker, info = ''] = fenceLine.exec(line) ?? [];
    if (!open) {
      if (marker) open = { marker, column: widthOf(prefix) };
      return line;
    }
    if (marker?.startsWith(open.marker) && !info.trim() && /^[ \t>]*$/.test(prefix)) {
      open = null;
      return line;
    }
    const start = indexAt(line, open.column);
    if (start > 0 ? start === line.length : open.column > 0) return line;
    return whole.slice(0, start) + whole.slice(start).replace(/[\t\r]/g, hide);
  });
  return lines.join('\n');
}

/** Null when the text leaves no symbols free to stand in. */
export function shield(source: string): Shielded | null {
  const taken = new Set(source.match(/[\u2801-\u28ff]/g));
  const [mark, ...free] = symbols.filter((symbol) => !taken.has(symbol));
  if (mark === undefined || free.length < fragile.length) return null;
  const hide = (character: string): string => free[fragile.indexOf(character)] ?? character;
  const images: string[] = [];
  const short = source.replace(imageData, (data) => `${mark}${images.push(data) - 1}${mark}`);
  const standIns = new RegExp(
    `${mark}(\\d+)${mark}|[${free.slice(0, fragile.length).join('')}]`,
    'g',
  );
  return {
    text: shieldFences(short, hide).replace(/[\r\v\f\u2028\u2029\ufeff]/g, hide),
    restore: (part) =>
      part.replace(
        standIns,
        (standIn, index?: string) =>
          (index ? images[Number(index)] : fragile[free.indexOf(standIn)]) ?? standIn,
      ),
  };
}
