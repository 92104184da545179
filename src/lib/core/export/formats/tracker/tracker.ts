// A row for each fix, as Jira's CSV importer takes it. Its headers and priorities are Jira's, in any language.
import type { Contents } from '../../../document/contents.ts';
import { proofOf, type Finding } from '../../../model/finding.ts';
import type { Rank } from '../../../model/severity.ts';
import { categoryOf } from '../../../plan/fix-key.ts';
import { visibleText } from '../../../text/controls.ts';
import { shortened } from '../../../text/slices.ts';
import { writeWithinLimit } from '../../../ticket/length-limit.ts';
import { ticketsOf } from '../../../ticket/tickets.ts';
import type { YieldToMain } from '../../../time-slicing/slicer.ts';
import { blobOf } from '../blob.ts';
import { cellText, longestCell } from '../csv/cell.ts';
import type { FileFormat, WriteResult } from '../format.ts';
import { wikiOf } from './wiki.ts';

/** An unknown severity is left to the tracker's default. */
const priorities: Record<Rank, string> = {
  critical: 'Highest',
  high: 'High',
  medium: 'Medium',
  low: 'Low',
  info: 'Lowest',
  unknown: '',
};
/** Jira advises against importing more rows from one file. */
const advisedRows = 1500;
const longestSummary = 255;
/** Room for the number that makes a repeated summary unique. */
const counterRoom = 8;

/** Jira separates labels with spaces, so a category's words are joined with hyphens. */
function labelsOf(finding: Finding): string {
  const words = categoryOf(finding)
    ?.slice(0, 60)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return [
    'security',
    words?.join('-'),
    ...finding.cwes.slice(0, 10).map((cwe) => `CWE-${cwe}`),
    proofOf(finding),
  ]
    .filter(Boolean)
    .join(' ');
}

async function write(contents: Contents, yieldToMain: YieldToMain): Promise<WriteResult> {
  const { messages } = contents;
  const { tickets, count, remarks } = ticketsOf(contents);
  function* rows(): Generator<string> {
    // A byte-order mark would become part of the first header.
    yield 'Summary,Description,Priority,Labels,Link\r\n';
    const seen = new Map<string, number>();
    for (const { ticket, finding } of tickets) {
      // Naming invisible characters may push a title past the limit. Cutting it loses its id, so titles may repeat.
      const title = shortened(visibleText(ticket.title), longestSummary - counterRoom);
      const nth = (seen.get(title) ?? 0) + 1;
      seen.set(title, nth);
      const cells = [
        nth > 1 ? `${title} ${nth}` : title,
        writeWithinLimit(ticket.parts, longestCell, messages, (parts) => wikiOf(parts, messages)),
        priorities[finding.severity.rank],
        labelsOf(finding),
        ticket.link,
      ];
      yield `${cells.map(cellText).join(',')}\r\n`;
    }
  }
  const blob = await blobOf(rows(), yieldToMain);
  const warnings = count > advisedRows ? [messages.ticket.manyRows(advisedRows)] : [];
  return { blob, remarks, warnings };
}

export const tracker: FileFormat = {
  extension: 'csv',
  suffix: 'tickets',
  type: 'text/csv;charset=utf-8',
  write,
};
