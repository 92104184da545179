import type { Messages } from '../../../i18n/tables.ts';
import { visibleText } from '../../../text/controls.ts';
import { slicesOf } from '../../../text/slices.ts';
import type { YieldToMain } from '../../../time-slicing/slicer.ts';
import { blobOf } from '../blob.ts';
import { cellText, longestCell, type Cell } from './cell.ts';

export interface Table {
  names: string[];
  /** A function, because the rows are read a second time if any text overflows its cell. */
  rows: () => Iterable<Cell[]>;
}

/** Excel has 16,384 columns. A text takes at most this many cells, and the last holds all the rest. */
const maxSlices = 400;

function splitCell(cell: Cell): Cell[] {
  if (typeof cell !== 'string') return [cell];
  const slices = [...slicesOf(visibleText(cell), longestCell)];
  return slices.length > maxSlices
    ? [...slices.slice(0, maxSlices - 1), slices.slice(maxSlices - 1).join('')]
    : slices;
}

/** `widths` is how many cells each column gets. The function fills `needed` with how many each column should get. */
function* linesOf(
  { names, rows }: Table,
  { report }: Messages,
  widths: number[],
  needed: number[],
): Generator<string> {
  const line = (cells: Cell[][]): string => {
    const firstSlices = cells.map(([first = null]) => first);
    const overflow = cells.flatMap((slices, at) =>
      Array.from({ length: (widths[at] ?? 1) - 1 }, (_, index) => slices[index + 1] ?? null),
    );
    return `${[...firstSlices, ...overflow].map(cellText).join(',')}\r\n`;
  };
  const headers = names.map((name, at) =>
    Array.from({ length: widths[at] ?? 1 }, (_, index) =>
      index > 0 ? report.continued(name, index + 1) : name,
    ),
  );
  // Without the byte-order mark, Excel reads the file in the system's own encoding.
  yield `\ufeff${line(headers)}`;
  for (const row of rows()) {
    const cells = row.map(splitCell);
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
  // Overflow is rare, so the first pass assumes none. This pass has the extra columns that the first one counted.
  return blobOf(linesOf(table, messages, needed, []), yieldToMain);
}
