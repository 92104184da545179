import { imageData } from '../text/images.ts';

/**
 * A text with placeholders for what the lexer would alter (some white space) or be slow on (embedded images). `restore`
 * puts the originals back into any piece of that text.
 */
export interface Shielded {
  text: string;
  restore: (part: string) => string;
}

/** The lexer takes these characters for line ends or white space, and drops them. */
const fragile = ['\t', '\r', '\v', '\f', '\u2028', '\u2029', '\ufeff'];
/**
 * The placeholders are Braille patterns, which the lexer treats as symbols. Any that the text itself uses are skipped.
 */
const symbols = Array.from({ length: 255 }, (_, index) => String.fromCharCode(0x2801 + index));

/** A line that may open or close fenced code: the markers of any list or quote, the fence, and the rest. */
const fenceLine = /^([ \t>*+\-\d.)]{0,80})(`{3,}(?!.*`)|~{3,})(.*)/s;

/** The column after a character that is at `column`, with tab stops of four. */
const columnAfter = (column: number, character: string | undefined): number =>
  column + (character === '\t' ? 4 - (column % 4) : 1);

/** The index of the first character at or past a column. */
function indexAt(line: string, column: number): number {
  let index = 0;
  for (let at = 0; at < column && index < line.length; index++) at = columnAfter(at, line[index]);
  return index;
}

const widthOf = (prefix: string): number => [...prefix].reduce(columnAfter, 0);

/** Hides the tabs and CRs of fenced code. Inside a list or a quote, the lexer would turn those tabs into spaces. */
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
    // In a list or a quote, a line with nothing past the indent stays blank, so its CR is not hidden.
    if (open.column > 0 && start === line.length) return line;
    return whole.slice(0, start) + whole.slice(start).replace(/[\t\r]/g, hide);
  });
  return lines.join('\n');
}

/** Null if the text uses so many Braille patterns that too few are left for placeholders. */
export function shield(source: string): Shielded | null {
  const taken = new Set(source.match(/[\u2801-\u28ff]/g));
  const [imageDelimiter, ...free] = symbols.filter((symbol) => !taken.has(symbol));
  if (imageDelimiter === undefined || free.length < fragile.length) return null;
  const hide = (character: string): string => free[fragile.indexOf(character)] ?? character;
  const images: string[] = [];
  const withoutImages = source.replace(
    imageData,
    (data) => `${imageDelimiter}${images.push(data) - 1}${imageDelimiter}`,
  );
  const placeholders = new RegExp(
    `${imageDelimiter}(\\d+)${imageDelimiter}|[${free.slice(0, fragile.length).join('')}]`,
    'g',
  );
  return {
    text: shieldFences(withoutImages, hide).replace(/[\r\v\f\u2028\u2029\ufeff]/g, hide),
    restore: (part) =>
      part.replace(
        placeholders,
        (placeholder, index?: string) =>
          (index ? images[Number(index)] : fragile[free.indexOf(placeholder)]) ?? placeholder,
      ),
  };
}
