import { visibleText } from '../markdown/controls.ts';
import { blobOf } from './blob.ts';
import type { Contents } from './contents.ts';
import { cellText, longestCell, type Cell } from './csv-cell.ts';
import { columnsOf, type Column } from './csv-columns.ts';
import type { Written } from './file.ts';
import type { Pause } from './pace.ts';
import { slicesOf } from './slices.ts';

/** Excel has 16,384 columns. Past this many parts, the last one holds all the rest. */
const mostParts = 400;

function partsOf(cell: Cell): Cell[] {
  if (typeof cell !== 'string') return [cell];
  const parts = [...slicesOf(visibleText(cell), longestCell)];
  return parts.length > mostParts
    ? [...parts.slice(0, mostParts - 1), parts.slice(mostParts - 1).join('')]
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
  const { continued } = contents.words.report;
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

export async function write(contents: Contents, pause: Pause): Promise<Written> {
  const columns = columnsOf(contents);
  const needed: number[] = [];
  const blob = await blobOf(rowsOf(contents, columns, [], needed), pause);
  if (needed.every((width) => width === 1)) return { blob };
  // A text too long for one cell is rare, so the file is written again with columns for the rest.
  return { blob: await blobOf(rowsOf(contents, columns, needed, []), pause) };
}
