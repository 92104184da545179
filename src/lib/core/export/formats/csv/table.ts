import type { Messages } from '../../../i18n/tables.ts';
import { visibleText } from '../../../text/controls.ts';
import { slicesOf } from '../../../text/slices.ts';
import type { YieldToMain } from '../../../time-slicing/slicer.ts';
import { blobOf } from '../blob.ts';
import { cellText, longestCell, type Cell } from './cell.ts';

export interface Table {
  names: string[];
  /** It may be asked for twice. */
  rows: () => Iterable<Cell[]>;
}

/** Excel has 16,384 columns. Past this many parts, the last one holds all the rest. */
const maxParts = 400;

function partsOf(cell: Cell): Cell[] {
  if (typeof cell !== 'string') return [cell];
  const parts = [...slicesOf(visibleText(cell), longestCell)];
  return parts.length > maxParts
    ? [...parts.slice(0, maxParts - 1), parts.slice(maxParts - 1).join('')]
    : parts;
}

/** `widths` is how many cells each column gets, and `needed` is raised to how many it should. */
function* linesOf(
  { names, rows }: Table,
  { report }: Messages,
  widths: number[],
  needed: number[],
): Generator<string> {
  const line = (cells: Cell[][]): string => {
    const rest = cells.flatMap((parts, at) =>
      Array.from({ length: (widths[at] ?? 1) - 1 }, (_, part) => parts[part + 1] ?? null),
    );
    return `${[...cells.map(([first = null]) => first), ...rest].map(cellText).join(',')}\r\n`;
  };
  const headers = names.map((name, at) =>
    Array.from({ length: widths[at] ?? 1 }, (_, part) =>
      part > 0 ? report.continued(name, part + 1) : name,
    ),
  );
  // Without the byte-order mark, Excel reads the file in the system's own encoding.
  yield `\ufeff${line(headers)}`;
  for (const row of rows()) {
    const cells = row.map(partsOf);
    cells.forEach(({ length }, at) => (needed[at] = Math.max(needed[at] ?? 1, length)));
    yield line(cells);
  }
}

/** A file for a spreadsheet. A text too long for its cell continues in columns after the last. */
export async function tableBlob(
  table: Table,
  messages: Messages,
  yieldToMain: YieldToMain,
): Promise<Blob> {
  const needed: number[] = [];
  const blob = await blobOf(linesOf(table, messages, [], needed), yieldToMain);
  if (needed.every((width) => width === 1)) return blob;
  // Such a text is rare, so the file is written again with columns for the rest.
  return blobOf(linesOf(table, messages, needed, []), yieldToMain);
}
