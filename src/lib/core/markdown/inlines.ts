// Turns the lexer's inline tokens into the tree's inline nodes. Where markdown would alter a payload, the source is
// kept.
import type { Token, Tokens } from 'marked';
import { isEmbeddedImage } from '../text/images.ts';
import { safeAddress } from '../text/links.ts';
import { isLexed } from './lexer.ts';
import type { Inline } from './tree.ts';
import { linesOf } from './no-markup.ts';

export interface InlineContext {
  /** Undoes `shield`. */
  restore: (part: string) => string;
  /** Collects the labels of the definitions that became links. */
  usedLabels: Set<string>;
  inLink?: boolean;
  /** The text is not Markdown, so only its addresses are read. */
  isPlain?: boolean;
}

/** Normalises a link's label as the lexer does when it matches a reference to its definition. */
const normalisedLabel = (label: string): string =>
  label
    .trim()
    .replace(/[ \t\n]+/g, ' ')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase();

/** Whether a link's text is itself an address, on another host than the link leads to. That is a phishing payload. */
function isMisleading(words: string, href: string): boolean {
  const shown = /^\S+$/.test(words) ? safeAddress(words) : null;
  return shown !== null && new URL(shown).host !== new URL(href).host;
}

/** Null for a link that must be shown as its source. */
function linkOf(token: Tokens.Link | Tokens.Image, context: InlineContext): Inline | null {
  const { restore, inLink } = context;
  const address = restore(token.href);
  const title = token.title ? restore(token.title) : null;
  const image = token.type === 'image';
  if (image && isEmbeddedImage(address))
    return { type: 'image', src: address, alt: restore(token.text), title };
  const href = inLink ? null : safeAddress(address);
  if (href === null || isMisleading(token.text, href)) return null;
  if (!token.text.trim())
    return image ? { type: 'link', href, title, image, children: [address] } : null;
  const children = inlinesFrom(token.tokens, { ...context, inLink: true });
  return { type: 'link', href, title, image, children };
}

function inlineFrom(token: Token, before: Inline | undefined, context: InlineContext): Inline[] {
  // This uses the token's source. Its `text` has escapes and entities decoded, which would alter `..\..` or `&lt;`.
  const asWritten = (): Inline[] => linesOf(context.restore(token.raw));
  if (!isLexed(token) || (context.isPlain && token.type !== 'link')) return asWritten();
  switch (token.type) {
    case 'strong':
    case 'em':
    case 'del':
      return [{ type: token.type, children: inlinesFrom(token.tokens, context) }];
    case 'codespan':
      // Straight after a name or `=`, the backticks are the payload's: alert`1`, ?host=`id`.
      if (typeof before === 'string' && /[A-Za-z0-9=]/.test(before.slice(-1))) return asWritten();
      return [{ type: 'code', text: context.restore(token.text) }];
    case 'br':
      return linesOf(token.raw.replace(/^ +/, ''));
    case 'link':
    case 'image': {
      const link = linkOf(token, context);
      if (!link) return asWritten();
      // A link in the form `[text][label]`, `[label][]` or `[label]` uses up the definition with that label.
      const reference = token.raw.endsWith('[]') ? token.raw.slice(0, -2) : token.raw;
      if (/^!?\[.*\]$/s.test(reference))
        context.usedLabels.add(
          normalisedLabel(reference.slice(reference.lastIndexOf('[') + 1, -1)),
        );
      return [link];
    }
    default:
      return asWritten();
  }
}

export function inlinesFrom(tokens: Token[], context: InlineContext): Inline[] {
  const inlines: Inline[] = [];
  for (const token of tokens)
    for (const inline of inlineFrom(token, inlines.at(-1), context)) {
      const last = inlines.at(-1);
      if (typeof inline === 'string' && typeof last === 'string')
        inlines[inlines.length - 1] = last + inline;
      else if (inline !== '') inlines.push(inline);
    }
  return inlines;
}

/** The number of nodes, including nested nodes. */
export function sizeOf(inlines: Inline[]): number {
  return inlines.reduce(
    (size, inline) =>
      size + 1 + (typeof inline !== 'string' && 'children' in inline ? sizeOf(inline.children) : 0),
    0,
  );
}
