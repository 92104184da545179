import type { Fact, Part, Span } from '../../../document/parts.ts';
import { withLineNumbers } from '../../../document/plain-text.ts';
import { proseParts } from '../../../document/prose.ts';
import type { Messages } from '../../../i18n/tables.ts';
import { visibleText } from '../../../text/controls.ts';
import { spansMarkdown } from './spans.ts';

const languageName = /^[\w+#-]{1,30}$/;
/** Trackers render a block in one of these languages as a diagram or a widget, and so would hide its text. */
const renderedLanguage = /^(mermaid|math|\w+json|stl|plantuml|suggestion)$/i;
/** A list's marker holds nine digits at most. */
const maxItemNumber = 999_999_999;

/** A code block whose fence is longer than any run of backticks in the code. */
function fenced(code: string, language: string | null): string {
  const text = visibleText(code).replaceAll('\r\n', '\n');
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  const isSafe = language && languageName.test(language) && !renderedLanguage.test(language);
  return `${fence}${isSafe ? language : ''}\n${text}\n${fence}`;
}

/** Whether a text has a layout that a paragraph would lose: tabs, indentation, fences or aligned columns. */
const isPreformatted = (text: string): boolean => /\t|^ |\n |\n```|^```|\S {2,}\S/.test(text);

function listItem(marker: string, text: string): string {
  return marker + (text || '&nbsp;').replace(/\n(?!\n)/g, `\n${' '.repeat(marker.length)}`);
}

function bold(spans: Span[]): string {
  const text = spansMarkdown(spans, { oneLine: true, openDelimiters: ['**'] });
  return text && `**${text}**`;
}

function factMarkdown({ label, value }: Fact, messages: Messages): string {
  const name = bold([messages.report.labelled(label, '')]);
  const [first] = value;
  const text = markdownOf(value, messages);
  const isPhrase =
    first?.type === 'paragraph' || (first?.type === 'plain' && !isPreformatted(first.text));
  return listItem('- ', name + (isPhrase ? ' ' : '\n') + text);
}

function tableMarkdown({ align, header, rows }: Extract<Part, { type: 'table' }>): string {
  const rules = { left: ':--', center: ':-:', right: '--:' };
  const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const spansRow = (cells: Span[][]): string =>
    row(cells.map((cell) => spansMarkdown(cell, { oneLine: true, inTable: true })));
  const rule = row(header.map((_, at) => (align[at] ? rules[align[at]] : '---')));
  return [spansRow(header), rule, ...rows.map(spansRow)].join('\n');
}

const quoted = (text: string): string => `> ${text.replaceAll('\n', '\n> ')}`;

function partMarkdown(part: Part, messages: Messages): string {
  switch (part.type) {
    case 'paragraph':
      if (part.tone === 'label') return bold(part.children);
      return part.tone === 'notice'
        ? quoted(spansMarkdown(part.children))
        : spansMarkdown(part.children);
    case 'heading':
      return `${'#'.repeat(part.depth)} ${spansMarkdown(part.children, { oneLine: true })}`;
    case 'code':
      return fenced(withLineNumbers(part), part.language);
    case 'plain':
      return isPreformatted(part.text) ? fenced(part.text, null) : spansMarkdown([part.text]);
    case 'prose':
      return markdownOf(proseParts(part.text, messages), messages);
    case 'quote':
      return quoted(markdownOf(part.children, messages));
    case 'list': {
      const marker = (at: number): string =>
        part.start === null ? '- ' : `${Math.min(part.start + at, maxItemNumber)}. `;
      return part.items
        .map((parts, at) => listItem(marker(at), markdownOf(parts, messages)))
        .join(part.tight ? '\n' : '\n\n');
    }
    case 'table':
      return tableMarkdown(part);
    case 'rule':
      return '___';
    case 'graph':
      return '';
    case 'facts':
      return part.facts.map((fact) => factMarkdown(fact, messages)).join('\n');
  }
}

/** A finding's own Markdown is parsed and written afresh, so it can't add a heading, HTML or a remote image. */
export function markdownOf(parts: Part[], messages: Messages): string {
  return parts
    .map((part) => partMarkdown(part, messages))
    .filter(Boolean)
    .join('\n\n');
}
