import type { Part, Span } from '../../../document/parts.ts';
import { proseParts, textOfInlines } from '../../../document/prose.ts';
import { writeSection, type Section } from '../../../document/sections.ts';
import type { Messages } from '../../../i18n/tables.ts';
import { visibleText } from '../../../text/controls.ts';
import { piecesOf } from '../../../text/terminal-output.ts';
import { tag, type HtmlNode, type Tag } from './element.ts';
import { graphTag } from './graph.ts';

/** A block with more lines than this may be split between pages. */
const maxUnbrokenLines = 6;
/** Roughly how much text adds a line by wrapping. */
const charactersPerWrap = 200;
/** No page is wide enough for more columns, so the cells of a wider table wrap as a row of boxes. */
const maxColumns = 12;

/** A text with its invisible characters named, and its terminal colour codes turned into classes. */
function textChildren(given: string): HtmlNode[] {
  if (/^[\t\n -~]*$/.test(given)) return [given];
  return piecesOf(given.replaceAll('\r\n', '\n')).map(({ text, kind, colour, bold }) => {
    if (kind === 'control') return tag('span', { class: 'control' }, [text]);
    const classes = [colour && `ansi-${colour}`, bold && 'ansi-bold'].filter(Boolean).join(' ');
    return classes ? tag('span', { class: classes }, [text]) : text;
  });
}

function spanChildren(span: Span): HtmlNode[] {
  if (typeof span === 'string') return textChildren(span);
  switch (span.type) {
    case 'break':
      return [tag('br', {})];
    case 'code':
      return [tag('code', {}, textChildren(span.text))];
    case 'severity':
      return [tag('span', { class: 'severity', 'data-rank': span.rank }, textChildren(span.text))];
    case 'quiet':
      return [tag('span', { class: 'quiet' }, textChildren(span.text))];
    case 'jump':
      return [tag('a', { class: 'jump', href: `#${span.anchor}` }, textChildren(span.text))];
    case 'image':
      return [tag('img', { src: span.src, alt: visibleText(span.alt) })];
    case 'link': {
      const { href, children } = span;
      const link = tag('a', { href, rel: 'noopener noreferrer' }, spans(children));
      const text = textOfInlines(children);
      // On paper a link can't be followed, so its address is written out unless its text is the address.
      const isTextTheAddress = [text, `${text}/`, `mailto:${text}`].includes(href);
      return isTextTheAddress ? [link] : [link, tag('span', { class: 'quiet' }, [` <${href}>`])];
    }
    default:
      return [tag(span.type, {}, spans(span.children))];
  }
}

const spans = (given: Span[]): HtmlNode[] => given.flatMap(spanChildren);

function codeTag({ text, numbers, far }: Extract<Part, { type: 'code' }>): Tag {
  const lines = text.split('\n');
  const isShort = lines.length + text.length / charactersPerWrap <= maxUnbrokenLines;
  const isFar = new Set(far);
  const children = numbers
    ? lines.map((line, at) =>
        tag(
          'span',
          { class: isFar.has(at) ? 'line far' : 'line', 'data-number': String(numbers[at] ?? '') },
          textChildren(`${line}\n`),
        ),
      )
    : textChildren(text);
  return tag('pre', isShort ? { class: 'short' } : {}, [tag('code', {}, children)]);
}

function tableTag({ align, header, rows }: Extract<Part, { type: 'table' }>): Tag {
  const row = (name: string, cells: Span[][]): Tag =>
    tag(
      'tr',
      {},
      cells.map((cell, at) => tag(name, align[at] ? { class: align[at] } : {}, spans(cell))),
    );
  return tag('table', header.length > maxColumns ? { class: 'wide' } : {}, [
    tag('thead', {}, [row('th', header)]),
    tag(
      'tbody',
      {},
      rows.map((cells) => row('td', cells)),
    ),
  ]);
}

function partTag(part: Part, messages: Messages): Tag {
  const all = (parts: Part[]): Tag[] => parts.map((inner) => partTag(inner, messages));
  switch (part.type) {
    case 'paragraph':
      return tag('p', part.tone ? { class: part.tone } : {}, spans(part.children));
    case 'heading':
      return tag(`h${part.depth}`, {}, spans(part.children));
    case 'code':
      return codeTag(part);
    case 'plain':
      return tag('p', { class: 'plain' }, textChildren(part.text));
    case 'prose':
      return tag('div', { class: 'prose' }, all(proseParts(part.text, messages)));
    case 'quote':
      return tag('blockquote', {}, all(part.children));
    case 'list': {
      const items = part.items.map((item) => tag('li', {}, all(item)));
      if (part.start === null) return tag('ul', {}, items);
      // Three digits need a wider margin, or the page's edge would cut 100 to 00.
      const isLong = part.start + items.length > 100;
      return tag('ol', { start: String(part.start), ...(isLong && { class: 'long' }) }, items);
    }
    case 'table':
      return tableTag(part);
    case 'graph':
      return graphTag(part);
    case 'rule':
      return tag('hr', {});
    case 'facts':
      return tag(
        'dl',
        {},
        part.facts.map(({ label, value }) =>
          tag('div', {}, [tag('dt', {}, textChildren(label)), tag('dd', {}, all(value))]),
        ),
      );
  }
}

/** A report's page, a section at a time: the same for the HTML file and for print. */
export function* pageOf(sections: Iterable<Section>, messages: Messages): Generator<Tag> {
  for (const section of sections) {
    const { kind, anchor } = section;
    const children = writeSection(section, messages, (parts) =>
      parts.map((part) => partTag(part, messages)),
    );
    if (children.length > 0)
      yield tag('section', { class: kind, ...(anchor && { id: anchor }) }, children);
  }
}
