// A tracker limits a ticket's length. The longest texts are cut first, so a huge response costs the fix nothing.
import { caption, plain, sectionsOf, type Part } from '../document/parts.ts';
import { plainText } from '../document/plain-text.ts';
import type { Messages } from '../i18n/tables.ts';
import { imageData } from '../text/images.ts';
import { shortened } from '../text/slices.ts';

/** A text is not cut shorter than this. Where there are too many for that, the last ones are left out. */
const shortestCut = 500;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The greatest length to which texts can be cut so that they fit together. */
function capFor(lengths: number[], room: number): number {
  const sorted = [...lengths].sort((a, b) => a - b);
  let left = room;
  for (const [at, length] of sorted.entries()) {
    const share = Math.floor(left / (sorted.length - at));
    if (length > share) return share;
    left -= length;
  }
  return Infinity;
}

const lengthsOf = (parts: Part[], messages: Messages): number[] =>
  parts.map((part) => plainText([part], messages).length + 1);

/** A part that is too long, as the start of its text and a note. Half a picture is of no use. */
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
  const kept: Part[] = [];
  let left = room;
  for (const [at, part] of parts.entries()) {
    const length = lengths[at] ?? 0;
    left -= Math.min(length, cap);
    if (left < 0) return [...kept, caption(messages.ticket.cut(sum(lengths.slice(at))))];
    kept.push(...(length > cap ? cutPart(part, cap, messages) : [part]));
  }
  return kept;
}

/** What `write` makes of the parts, in at most `longest` characters. It says where anything is cut. */
export function fitted(
  parts: Part[],
  longest: number,
  messages: Messages,
  write: (parts: Part[]) => string,
): string {
  const sections = sectionsOf(parts);
  const lengths = sections.map((section) => sum(lengthsOf(section, messages)));
  // What markup and escapes add is known only once the text is written, so the room shrinks until it fits.
  for (let room = longest; ;) {
    const cap = capFor(lengths, room);
    const text = write(sections.flatMap((section) => cutSection(section, cap, messages)));
    if (text.length <= longest) return text;
    room = Math.floor(Math.min(room, sum(lengths)) * Math.max(0.5, (0.97 * longest) / text.length));
  }
}
