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

/** In the terminal's order. Black and white would each vanish in one theme. */
const palette = ['grey', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', undefined] as const;
const conceal = 8;

// eslint-disable-next-line no-control-regex -- ESC starts every colour code
const colourCode = /\x1b\[([\d;]{0,64})m/g;

function nearest(channels: number[]): Colour | undefined {
  const brightest = Math.max(...channels);
  const bit = (channel: number, index: number): number =>
    channel > brightest / 2 ? 1 << index : 0;
  return palette[channels.reduce((sum, channel, index) => sum + bit(channel, index), 0)];
}

/** Takes the arguments of code 38 or 48 off the list. */
function extendedColour(codes: number[]): Colour | undefined {
  if (codes.shift() === 2) return nearest(codes.splice(0, 3));
  const index = codes.shift() ?? 0;
  if (index < 16) return palette[index % 8];
  if (index >= 232) return 'grey';
  return nearest([36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6));
}

/** Null for a code that hides text: that is evidence, and is shown as written. */
function restyled({ colour, bold }: Style, parameters: string): Style | null {
  const codes = parameters.split(';').map(Number);
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    if (code === conceal) return null;
    if (code === 0 || code === 39) colour = undefined;
    if (code === 0 || code === 1 || code === 22) bold = code === 1;
    if ((code >= 30 && code <= 37) || (code >= 90 && code <= 97)) colour = palette[code % 10];
    if (code === 38) colour = extendedColour(codes);
    if (code === 48 || code === 58) extendedColour(codes);
  }
  return { ...(colour && { colour }), ...(bold && { bold }) };
}

/** Terminal output as it can safely be shown: colours are rendered, and no other control is obeyed. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let style: Style = {};
  let done = 0;
  const addUpTo = (end: number): void => {
    // NUL is itself a control, so the only ones left are these separators.
    const parts = replaceControls(text.slice(done, end), (label) => `\0${label}\0`).split('\0');
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 1) pieces.push({ text: part, kind: 'control' });
      else if (pieces.length >= maxPieces) {
        const rest = parts.slice(index).map((left, at) => (at % 2 === 1 ? `⟨${left}⟩` : left));
        pieces.push({ text: rest.join('') + visibleText(text.slice(end)), kind: 'text' });
        done = text.length;
        return;
      } else if (part) pieces.push({ text: part, kind: 'text', ...style });
    }
    done = end;
  };
  for (const match of text.matchAll(colourCode)) {
    const next = restyled(style, match[1] ?? '');
    if (!next) continue;
    addUpTo(match.index);
    if (done === text.length) break;
    done += match[0].length;
    style = next;
  }
  if (done < text.length) addUpTo(text.length);
  return pieces;
}
