// Jira reads an imported description as its own wiki markup, in which `!…!` fetches an image and `{…}` runs a macro.
import type { Messages } from '../../../i18n/tables.ts';
import type { Part } from '../../../report/parts.ts';
import { plainText } from '../../../report/plain-text.ts';
import { visibleText } from '../../../text/controls.ts';
import { shortened } from '../../../text/slices.ts';

const markup =
  /[!{}[\]|*^~+\\<&\t]|\?\?|(?:^|[^\p{L}\p{N}])[_-]\S|--|[:;]-?[()PD]|\([^()\s]{1,3}\)|^\s*(?:[#-]|h\d\.|bq\.)|^ /mu;

/** Text is left bare only if nothing in it could be markup. Nothing but its own end tag is read inside a block. */
function inert(text: string): string {
  return markup.test(text)
    ? `{noformat}\n${text.replace(/\{(?=noformat)/gi, '{ ')}\n{noformat}`
    : text;
}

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

/** A ticket's sections as markup of at most `longest` characters. The longest sections are cut, and say so. */
export function wikiOf(parts: Part[], messages: Messages, longest: number): string {
  const sections: { title: string; parts: Part[] }[] = [{ title: '', parts: [] }];
  for (const part of parts)
    if (part.type === 'heading') sections.push({ title: plainText([part], messages), parts: [] });
    else sections.at(-1)?.parts.push(part);
  const texts = sections.map((section) => visibleText(plainText(section.parts, messages)));
  // What a section's title, tags and note take, and a tenth for end tags that must be broken.
  const room = 0.88 * longest - 200 * sections.length;
  const cap = capFor(
    texts.map(({ length }) => length),
    room,
  );
  return sections
    .map(({ title }, at) => {
      const text = texts[at] ?? '';
      const note = text.length > cap && messages.ticket.cut;
      const body = inert(note ? shortened(text, cap) : text);
      return [title && `h3. ${title}`, body, note].filter(Boolean).join('\n');
    })
    .join('\n\n');
}
