// Splits terminal output into pieces that are safe to show. ANSI colours and bold are rendered, other styles are
// dropped, and every other escape or control is shown by name and not obeyed.
import { replaceControls, visibleText } from './controls.ts';

type Colour = 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'grey';

export interface Piece {
  /** For a control, its label, such as `U+202E`. */
  text: string;
  kind: 'text' | 'control';
  colour?: Colour;
  bold?: boolean;
}

type Style = Pick<Piece, 'colour' | 'bold'>;

/** Each piece becomes an element. Past this many, the rest is one piece with its controls named. */
export const maxPieces = 5000;

/**
 * In ANSI's order. Black and white would each vanish in one theme, so black is grey and white is the usual text colour.
 */
const palette = ['grey', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', undefined] as const;

/** The codes of ANSI's Select Graphic Rendition. */
const sgr = {
  reset: 0,
  bold: 1,
  conceal: 8,
  normalWeight: 22,
  extendedColour: 38,
  defaultColour: 39,
  extendedBackground: 48,
  extendedUnderline: 58,
};
const isBasicColour = (code: number): boolean =>
  (code >= 30 && code <= 37) || (code >= 90 && code <= 97);

// eslint-disable-next-line no-control-regex -- ESC starts every colour code
const colourCode = /\x1b\[([\d;]{0,64})m/g;

/** The palette's nearest colour to red, green and blue. Those are bits 0, 1 and 2 of an index into the palette. */
function nearest(channels: number[]): Colour | undefined {
  const brightest = Math.max(...channels);
  const bit = (channel: number, index: number): number =>
    channel > brightest / 2 ? 1 << index : 0;
  return palette[channels.reduce((sum, channel, index) => sum + bit(channel, index), 0)];
}

/**
 * Takes an extended colour's arguments off the list: `2;r;g;b`, or `5;n`. For `n`, 0 to 15 are the basic colours, 16 to
 * 231 are a 6×6×6 cube, and the rest are greys.
 */
function extendedColour(codes: number[]): Colour | undefined {
  if (codes.shift() === 2) return nearest(codes.splice(0, 3));
  const index = codes.shift() ?? 0;
  if (index < 16) return palette[index % 8];
  if (index >= 232) return 'grey';
  return nearest([36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6));
}

/** The style after one escape sequence. Null if the sequence hides text: that is evidence, and is shown as written. */
function restyled({ colour, bold }: Style, parameters: string): Style | null {
  const codes = parameters.split(';').map(Number);
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    if (code === sgr.conceal) return null;
    if (code === sgr.reset || code === sgr.defaultColour) colour = undefined;
    if (code === sgr.reset || code === sgr.normalWeight) bold = false;
    if (code === sgr.bold) bold = true;
    if (isBasicColour(code)) colour = palette[code % 10];
    if (code === sgr.extendedColour) colour = extendedColour(codes);
    // These colours are dropped, but their arguments must not be read as codes.
    if (code === sgr.extendedBackground || code === sgr.extendedUnderline) extendedColour(codes);
  }
  return { ...(colour && { colour }), ...(bold && { bold }) };
}

export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let style: Style = {};
  let consumed = 0;
  const addUpTo = (end: number): void => {
    // Each label is wrapped in NULs, so the odd items are labels. A NUL of the text's own has become a label too.
    const parts = replaceControls(text.slice(consumed, end), (label) => `\0${label}\0`).split('\0');
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 1) pieces.push({ text: part, kind: 'control' });
      else if (pieces.length >= maxPieces) {
        const rest = parts.slice(index).map((left, at) => (at % 2 === 1 ? `⟨${left}⟩` : left));
        pieces.push({ text: rest.join('') + visibleText(text.slice(end)), kind: 'text' });
        consumed = text.length;
        return;
      } else if (part) pieces.push({ text: part, kind: 'text', ...style });
    }
    consumed = end;
  };
  for (const match of text.matchAll(colourCode)) {
    const next = restyled(style, match[1] ?? '');
    if (!next) continue;
    addUpTo(match.index);
    if (consumed === text.length) break;
    consumed += match[0].length;
    style = next;
  }
  if (consumed < text.length) addUpTo(text.length);
  return pieces;
}
