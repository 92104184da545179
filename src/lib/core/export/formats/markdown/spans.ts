import type { Span } from '../../../document/parts.ts';
import { textOfInlines } from '../../../document/prose.ts';
import { visibleText } from '../../../text/controls.ts';

export interface Setting {
  /** In a heading or a table's cell, where a new line would end it. */
  oneLine?: boolean;
  inTable?: boolean;
  /** The emphasis marks that are already open. */
  open?: string[];
}

const marks = { strong: '**', em: '*', del: '~~' };
const entity = (character: string): string => `&#${character.codePointAt(0)};`;

/** Also breaks up bare addresses: a renderer that links one ignores the escapes inside it. */
const special =
  /[\\`*[\]|~#$@<]|&(?=#?\w{1,40};)|:(?=\/\/)|!$|www\.|(?:^|[^\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/giu;

const harmless = /^[a-z][a-z\d ,:()-]*$/i;

function escaped(text: string): string {
  return visibleText(text).replace(special, (found) =>
    // Not every renderer honours a backslash before these two.
    found.replace(/[<&]|[\\`*[\]|~#$@:!._]/g, (one) =>
      one === '<' ? '&lt;' : one === '&' ? '&amp;' : `\\${one}`,
    ),
  );
}

function textMarkdown(text: string, { oneLine }: Setting): string {
  return escaped(text).replace(/\r?\n/g, oneLine ? ' ' : '\n');
}

/** Renderers disagree about where some code spans end, so those are written as escaped text. */
function isSafeAsCode(text: string, { inTable, open = [] }: Setting): boolean {
  if (/[`\n]|\\$|^\s|\s$|^$/.test(text) || (inTable && text.includes('|'))) return false;
  return open.length === 0 || !/[<\\*_~[\]]/.test(text);
}

function destination(href: string): string {
  const percent = (one: string): string =>
    `%${one.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return href.replace(/[ \t\r\n<>()[\]\\`|*"]/g, percent).replace(/&(?=#?\w{1,40};)/g, '&amp;');
}

interface Piece {
  kind: 'text' | 'code' | 'emphasis' | 'link';
  text: string;
}

function piecesOf(span: Span, setting: Setting): Piece[] {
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
      return isSafeAsCode(span.text, setting)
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
        ...images.flatMap((image) => piecesOf(image, setting)),
        { kind: 'link', text: `[${shown}](${destination(span.href)})` },
      ];
    }
    default: {
      const { open = [] } = setting;
      const mark = marks[span.type];
      if (open.includes(mark)) return span.children.flatMap((child) => piecesOf(child, setting));
      const inner = joinedPieces(span.children, { ...setting, open: [...open, mark] });
      const core = inner.trim();
      if (core === '') return text(inner);
      const from = inner.indexOf(core);
      return [
        ...text(inner.slice(0, from)),
        { kind: 'emphasis', text: mark + core.replace(/\n+/g, '\n') + mark },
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

function joinedPieces(spans: Span[], setting: Setting): string {
  const pieces: Piece[] = [];
  for (const piece of spans.flatMap((span) => piecesOf(span, setting))) {
    const last = pieces.at(-1);
    if (last?.kind === 'text' && piece.kind === 'text') last.text += piece.text;
    else if (piece.text !== '') pieces.push(piece);
  }
  return pieces
    .flatMap(withMentionsAsCode)
    .map(({ kind, text }, at, all) => {
      const [before, after] = [all[at - 1], all[at + 1]];
      if (kind !== 'text') return kind !== 'link' && before?.kind === kind ? ` ${text}` : text;
      // Marks between punctuation and a letter are not emphasis, as in **修复建议：**使用. Beside an entity they are.
      let written = textMarkdown(text, setting);
      if (before?.kind === 'emphasis' && /[^\p{L}\p{N}*~][*~]+$/u.test(before.text.slice(-12)))
        written = written.replace(/^[\p{L}\p{N}]/u, entity);
      if (after?.kind === 'emphasis' && /^[*~]+[^\p{L}\p{N}*~]/u.test(after.text))
        written = written.replace(/[\p{L}\p{N}]$/u, entity);
      return after?.kind === 'code' ? written.replace(/\\`$/, '&#96;') : written;
    })
    .join('');
}

/** Text that no CommonMark or GitHub renderer reads as anything but these spans. */
export function spansMarkdown(spans: Span[], setting: Setting = {}): string {
  const [only] = spans;
  // Most of a report is labels and single words.
  if (spans.length === 1 && typeof only === 'string' && harmless.test(only)) return only.trimEnd();
  return joinedPieces(spans, setting)
    .split('\n')
    .map((line) =>
      line
        .trim()
        .replace(/^[>+=:-]/, '\\$&')
        .replace(/^(\d+)([.)])(?!\d)/, '$1\\$2'),
    )
    .join('\n')
    .trim()
    .replace(/\n+/g, (gap) => (gap.length > 1 ? '\n\n' : '  \n'));
}
