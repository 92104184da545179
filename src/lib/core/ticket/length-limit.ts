// A tracker limits a ticket's length. The longest texts are cut first, so a huge response can't crowd out the fix.
import { caption, plain, splitAtHeadings, type Part } from '../document/parts.ts';
import { plainText } from '../document/plain-text.ts';
import type { Messages } from '../i18n/tables.ts';
import { imageData } from '../text/images.ts';
import { shortened } from '../text/slices.ts';

/** No text is cut shorter than this. If a section still doesn't fit, its last parts are left out. */
const shortestCut = 500;
/** Each retry aims a little under the limit, and at most halves the room. */
const retry = { target: 0.97, smallestFactor: 0.5 };

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The greatest length to which texts can be cut so that they all fit in `room`. Infinity if they fit uncut. */
function capFor(lengths: number[], room: number): number {
  const sorted = [...lengths].sort((a, b) => a - b);
  let left = room;
  for (const [at, length] of sorted.entries()) {
    const evenSplit = Math.floor(left / (sorted.length - at));
    if (length > evenSplit) return evenSplit;
    left -= length;
  }
  return Infinity;
}

const lengthsOf = (parts: Part[], messages: Messages): number[] =>
  parts.map((part) => plainText([part], messages).length + 1);

/** The start of a part's text, and a note of how much was cut. Pictures are dropped, since half of one is no use. */
function cutPart(part: Part, most: number, messages: Messages): Part[] {
  const whole = plainText([part], messages);
  const text = shortened(whole.replace(imageData, ''), most);
  const start: Part[] =
    part.type === 'code' || part.type === 'prose'
      ? [{ type: part.type, text, language: null }]
      : plain(text);
  return [...start, caption(messages.ticket.cut(whole.length - text.length))];
}

function cutSection(parts: Part[], room: number, messages: Messages): Part[] {
  const lengths = lengthsOf(parts, messages);
  if (sum(lengths) <= room) return parts;
  const cap = Math.max(capFor(lengths, room), shortestCut);
  const fitting: Part[] = [];
  let left = room;
  for (const [at, part] of parts.entries()) {
    const length = lengths[at] ?? 0;
    left -= Math.min(length, cap);
    if (left < 0) return [...fitting, caption(messages.ticket.cut(sum(lengths.slice(at))))];
    fitting.push(...(length > cap ? cutPart(part, cap, messages) : [part]));
  }
  return fitting;
}

/** Writes the parts with `write`, in at most `longest` characters. A note marks each place where text was cut. */
export function writeWithinLimit(
  parts: Part[],
  longest: number,
  messages: Messages,
  write: (parts: Part[]) => string,
): string {
  const sections = splitAtHeadings(parts);
  const lengths = sections.map((section) => sum(lengthsOf(section, messages)));
  // What markup and escapes add is known only once the text is written, so the room shrinks until it fits.
  for (let room = longest; ;) {
    const cap = capFor(lengths, room);
    const text = write(sections.flatMap((section) => cutSection(section, cap, messages)));
    if (text.length <= longest) return text;
    const factor = Math.max(retry.smallestFactor, (retry.target * longest) / text.length);
    room = Math.floor(Math.min(room, sum(lengths)) * factor);
  }
}
