// Jira reads an imported description as its own wiki markup, in which `!…!` fetches an image and `{…}` runs a macro.
import { sectionsOf, type Part } from '../../../document/parts.ts';
import { plainText } from '../../../document/plain-text.ts';
import type { Messages } from '../../../i18n/tables.ts';
import { visibleText } from '../../../text/controls.ts';

const markup =
  /[!{}[\]|*^~+\\<&\t]|\?\?|(?:^|[^\p{L}\p{N}])[_-]\S|--|[:;]-?[()PD]|\([^()\s]{1,3}\)|^\s*(?:[#-]|h\d\.|bq\.)|^ /mu;

/** Text is left bare only if nothing in it could be markup. Nothing but its own end tag is read inside a block. */
function inert(text: string): string {
  return markup.test(text)
    ? `{noformat}\n${text.replace(/\{(?=noformat)/gi, '{ ')}\n{noformat}`
    : text;
}

export function wikiOf(parts: Part[], messages: Messages): string {
  return sectionsOf(parts)
    .map((section) => {
      const title = section[0]?.type === 'heading' && plainText(section.slice(0, 1), messages);
      const body = inert(visibleText(plainText(section.slice(title ? 1 : 0), messages)));
      return title ? `h3. ${title}\n${body}` : body;
    })
    .join('\n\n');
}
