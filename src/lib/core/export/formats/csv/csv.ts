import type { Contents } from '../../../report/contents.ts';
import { visibleText } from '../../../text/controls.ts';
import { slicesOf } from '../../../text/slices.ts';
import type { Pause } from '../../../time-slicing/slicer.ts';
import { blobOf } from '../blob.ts';
import type { FileFormat, Written } from '../format.ts';
import { cellText, longestCell, type Cell } from './cell.ts';
import { columnsOf, type Column } from './columns.ts';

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
function* rowsOf(
  contents: Contents,
  columns: Column[],
  widths: number[],
  needed: number[],
): Generator<string> {
  const row = (cells: Cell[][]): string => {
    const rest = cells.flatMap((parts, at) =>
      Array.from({ length: (widths[at] ?? 1) - 1 }, (_, part) => parts[part + 1] ?? null),
    );
    return `${[...cells.map(([first = null]) => first), ...rest].map(cellText).join(',')}\r\n`;
  };
  const { continued } = contents.messages.report;
  const names = columns.map(({ name }, at) =>
    Array.from({ length: widths[at] ?? 1 }, (_, part) =>
      part > 0 ? continued(name, part + 1) : name,
    ),
  );
  // Without the byte-order mark, Excel reads the file in the system's own encoding.
  yield `\ufeff${row(names)}`;
  let first = true;
  for (const entry of contents.findings.size > 0 ? contents.findings.values() : [null]) {
    const cells = columns.map(({ cell }) => partsOf(cell(entry, first)));
    cells.forEach(({ length }, at) => (needed[at] = Math.max(needed[at] ?? 1, length)));
    first = false;
    yield row(cells);
  }
}

async function write(contents: Contents, pause: Pause): Promise<Written> {
  const columns = columnsOf(contents);
  const needed: number[] = [];
  const blob = await blobOf(rowsOf(contents, columns, [], needed), pause);
  if (needed.every((width) => width === 1)) return { blob };
  // A text too long for one cell is rare, so the file is written again with columns for the rest.
  return { blob: await blobOf(rowsOf(contents, columns, needed, []), pause) };
}

export const csv: FileFormat = { extension: 'csv', type: 'text/csv;charset=utf-8', write };
