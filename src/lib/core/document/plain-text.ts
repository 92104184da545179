import type { Messages } from '../i18n/tables.ts';
import type { Part, Span } from './parts.ts';
import { textOfInlines } from './prose.ts';

function spansText(spans: Span[]): string {
  return spans
    .map((span) => {
      if (typeof span === 'string') return span;
      // Plain text can hold a picture only as its `data:` address.
      if (span.type === 'image') return span.src;
      return 'text' in span ? span.text : textOfInlines([span]);
    })
    .join('');
}

/** A listing's lines, each after its number. */
export function withLineNumbers({ text, numbers }: Extract<Part, { type: 'code' }>): string {
  if (!numbers) return text;
  const width = numbers.reduce<number>(
    (most, number) => Math.max(most, String(number ?? '').length),
    0,
  );
  return text
    .split('\n')
    .map((line, at) => `${String(numbers[at] ?? '').padStart(width)}  ${line}`)
    .join('\n');
}

function partText(part: Part, messages: Messages): string {
  const { labelled } = messages.report;
  switch (part.type) {
    case 'heading':
      return spansText(part.children);
    case 'paragraph':
      return part.tone === 'label'
        ? labelled(spansText(part.children), '').trimEnd()
        : spansText(part.children);
    case 'code':
      return withLineNumbers(part);
    case 'plain':
    case 'prose':
      return part.text;
    case 'quote':
      return plainText(part.children, messages);
    case 'list': {
      const marker = (at: number): string => (part.start === null ? '•' : `${part.start + at}.`);
      return part.items.map((item, at) => `${marker(at)} ${plainText(item, messages)}`).join('\n');
    }
    case 'table':
      return [part.header, ...part.rows].map((row) => row.map(spansText).join(' | ')).join('\n');
    case 'rule':
    case 'graph':
      return '';
    case 'facts':
      return part.facts
        .map(({ label, value }) => {
          const text = plainText(value, messages);
          const isGroup = value.some(({ type }) => type === 'facts' || type === 'list');
          return isGroup
            ? labelled(label, '').trimEnd() + `\n${text}`.replaceAll('\n', '\n  ')
            : labelled(label, text);
        })
        .join('\n');
  }
}

/** Parts as plain text, for a CSV cell or a message. A finding's markdown and code stay as they were written. */
export function plainText(parts: Part[], messages: Messages): string {
  return parts.map((part) => partText(part, messages)).join('\n');
}
