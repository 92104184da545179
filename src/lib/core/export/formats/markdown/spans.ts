// Writes inline content as Markdown, escaped so that no text of a finding can become markup.
import type { Span } from '../../../document/parts.ts';
import { textOfInlines } from '../../../document/prose.ts';
import { visibleText } from '../../../text/controls.ts';

/** Where in the document the spans stand. */
interface SpanContext {
  /** In a heading or a table's cell, where a new line would end it. */
  oneLine?: boolean;
  inTable?: boolean;
  /** The emphasis delimiters, such as `**`, that are already open around the spans. */
  openDelimiters?: string[];
}

const delimiters = { strong: '**', em: '*', del: '~~' };
const entity = (character: string): string => `&#${character.codePointAt(0)};`;

const special = new RegExp(
  [
    /[\\`*[\]|~#$@<]/,
    // The start of an entity, and a `!` that would turn a link after it into an image.
    /&(?=#?\w{1,40};)|!$/,
    // A bare address is broken up, since a renderer that links one ignores the escapes inside it.
    /:(?=\/\/)|www\./,
    // Underscores make emphasis only at the edge of a word.
    /(?:^|[^\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

const needsNoEscape = /^[a-z][a-z\d ,:()-]*$/i;

function escapedCharacter(character: string): string {
  // Not every renderer honours a backslash before these two.
  if (character === '<') return '&lt;';
  if (character === '&') return '&amp;';
  return `\\${character}`;
}

function escaped(text: string): string {
  return visibleText(text).replace(special, (found) =>
    found.replace(/[<&\\`*[\]|~#$@:!._]/g, escapedCharacter),
  );
}

function textMarkdown(text: string, { oneLine }: SpanContext): string {
  return escaped(text).replace(/\r?\n/g, oneLine ? ' ' : '\n');
}

/** Renderers disagree about where some code spans end, so those are written as escaped text. */
function isSafeAsCode(text: string, { inTable, openDelimiters = [] }: SpanContext): boolean {
  if (/[`\n]|\\$|^\s|\s$|^$/.test(text) || (inTable && text.includes('|'))) return false;
  return openDelimiters.length === 0 || !/[<\\*_~[\]]/.test(text);
}

/** An address, escaped to stand between the round brackets of a link. */
function destination(href: string): string {
  const percent = (character: string): string =>
    `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return href.replace(/[ \t\r\n<>()[\]\\`|*"]/g, percent).replace(/&(?=#?\w{1,40};)/g, '&amp;');
}

/** The `text` of a text piece is not yet escaped. That of any other kind is finished Markdown. */
interface Piece {
  kind: 'text' | 'code' | 'emphasis' | 'link';
  text: string;
}

function piecesOf(span: Span, context: SpanContext): Piece[] {
  const text = (given: string): Piece[] => [{ kind: 'text', text: given }];
  if (typeof span === 'string') return text(span);
  switch (span.type) {
    case 'break':
      return text('\n');
    case 'severity':
    case 'quiet':
    case 'jump':
      return text(span.text);
    case 'code':
      return isSafeAsCode(span.text, context)
        ? [{ kind: 'code', text: `\`${visibleText(span.text)}\`` }]
        : text(span.text);
    case 'image':
      return [
        {
          kind: 'link',
          text: `![${textMarkdown(span.alt, { oneLine: true })}](${destination(span.src)})`,
        },
      ];
    case 'link': {
      const shown = textMarkdown(textOfInlines(span.children).trim() || span.href, {
        oneLine: true,
      });
      const images = span.children.filter(
        (child) => typeof child !== 'string' && child.type === 'image',
      );
      return [
        ...images.flatMap((image) => piecesOf(image, context)),
        { kind: 'link', text: `[${shown}](${destination(span.href)})` },
      ];
    }
    default: {
      const { openDelimiters = [] } = context;
      const delimiter = delimiters[span.type];
      if (openDelimiters.includes(delimiter))
        return span.children.flatMap((child) => piecesOf(child, context));
      const inner = joinedPieces(span.children, {
        ...context,
        openDelimiters: [...openDelimiters, delimiter],
      });
      // A delimiter must touch its text, so white space at either end moves outside.
      const core = inner.trim();
      if (core === '') return text(inner);
      const from = inner.indexOf(core);
      return [
        ...text(inner.slice(0, from)),
        { kind: 'emphasis', text: delimiter + core.replace(/\n+/g, '\n') + delimiter },
        ...text(inner.slice(from + core.length)),
      ];
    }
  }
}

/** GitHub links `@name`, `#2` and `GH-2` even after a backslash, but not in a code span. */
function withMentionsAsCode(piece: Piece): Piece[] {
  const mention = /@\w|#\d|\bGH-\d/i;
  if (piece.kind !== 'text' || !mention.test(piece.text)) return [piece];
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: run, index } of piece.text.matchAll(/[\w@#]+(?:[.+/-][\w@#]+){0,20}/g)) {
    if (!mention.test(run)) continue;
    pieces.push(
      { kind: 'text', text: piece.text.slice(from, index) },
      { kind: 'code', text: `\`${run}\`` },
    );
    from = index + run.length;
  }
  pieces.push({ kind: 'text', text: piece.text.slice(from) });
  return pieces.filter(({ text }) => text !== '');
}

const endsWithPunctuationAndDelimiter = /[^\p{L}\p{N}*~][*~]+$/u;
const startsWithDelimiterAndPunctuation = /^[*~]+[^\p{L}\p{N}*~]/u;

/** A piece's Markdown, adjusted so that it can't merge with the piece on either side or undo its markup. */
function pieceMarkdown(
  { kind, text }: Piece,
  before: Piece | undefined,
  after: Piece | undefined,
  context: SpanContext,
): string {
  if (kind === 'link') return text;
  // Two code spans or two emphases in a row need a space, or their delimiters would run together.
  if (kind !== 'text') return before?.kind === kind ? ` ${text}` : text;
  // A delimiter between punctuation and a letter makes no emphasis, as in **修复建议：**使用. It does once the letter
  // is written as an entity.
  let written = textMarkdown(text, context);
  if (before?.kind === 'emphasis' && endsWithPunctuationAndDelimiter.test(before.text.slice(-12)))
    written = written.replace(/^[\p{L}\p{N}]/u, entity);
  if (after?.kind === 'emphasis' && startsWithDelimiterAndPunctuation.test(after.text))
    written = written.replace(/[\p{L}\p{N}]$/u, entity);
  return after?.kind === 'code' ? written.replace(/\\`$/, '&#96;') : written;
}

function joinedPieces(spans: Span[], context: SpanContext): string {
  const pieces: Piece[] = [];
  for (const piece of spans.flatMap((span) => piecesOf(span, context))) {
    const last = pieces.at(-1);
    if (last?.kind === 'text' && piece.kind === 'text') last.text += piece.text;
    else if (piece.text !== '') pieces.push(piece);
  }
  return pieces
    .flatMap(withMentionsAsCode)
    .map((piece, at, all) => pieceMarkdown(piece, all[at - 1], all[at + 1], context))
    .join('');
}

/** Escapes a start of a line that would begin a quote, a list, a heading's underline or a table's rule. */
const escapedLineStart = (line: string): string =>
  line.replace(/^[>+=:-]/, '\\$&').replace(/^(\d+)([.)])(?!\d)/, '$1\\$2');

/** Text that no CommonMark or GitHub renderer reads as anything but these spans. */
export function spansMarkdown(spans: Span[], context: SpanContext = {}): string {
  const [only] = spans;
  // A fast path, since most of a report is labels and single words.
  if (spans.length === 1 && typeof only === 'string' && needsNoEscape.test(only))
    return only.trimEnd();
  return joinedPieces(spans, context)
    .split('\n')
    .map((line) => escapedLineStart(line.trim()))
    .join('\n')
    .trim()
    .replace(/\n+/g, (gap) => (gap.length > 1 ? '\n\n' : '  \n'));
}
