// Jira reads an imported description as its own wiki markup, in which `!…!` fetches an image and `{…}` runs a macro.
import { splitAtHeadings, type Part } from '../../../document/parts.ts';
import { plainText } from '../../../document/plain-text.ts';
import type { Messages } from '../../../i18n/tables.ts';
import { visibleText } from '../../../text/controls.ts';

const markup = new RegExp(
  [
    // Images, macros, links, tables, text effects, escapes, HTML and tabs.
    /[!{}[\]|*^~+\\<&\t]/,
    // A citation, italics or strike-through at the start of a word, and a dash.
    /\?\?|(?:^|[^\p{L}\p{N}])[_-]\S|--/u,
    // Emoticons, such as `:)` and `(y)`.
    /[:;]-?[()PD]|\([^()\s]{1,3}\)/,
    // A line that starts a list, a heading or a quote, or is indented.
    /^\s*(?:[#-]|h\d\.|bq\.)|^ /,
  ]
    .map(({ source }) => source)
    .join('|'),
  'mu',
);

/** Wraps a text that could be read as markup in `{noformat}`, inside which Jira reads only the closing tag. */
function escaped(text: string): string {
  return markup.test(text)
    ? `{noformat}\n${text.replace(/\{(?=noformat)/gi, '{ ')}\n{noformat}`
    : text;
}

export function wikiOf(parts: Part[], messages: Messages): string {
  return splitAtHeadings(parts)
    .map((section) => {
      const title = section[0]?.type === 'heading' && plainText(section.slice(0, 1), messages);
      const body = escaped(visibleText(plainText(section.slice(title ? 1 : 0), messages)));
      return title ? `h3. ${title}\n${body}` : body;
    })
    .join('\n\n');
}
