import type { Contents } from '../../../document/contents.ts';
import type { YieldToMain } from '../../../time-slicing/slicer.ts';
import type { FileFormat, WriteResult } from '../format.ts';
import type { Cell } from './cell.ts';
import { columnsOf } from './columns.ts';
import { tableBlob } from './table.ts';

async function write(contents: Contents, yieldToMain: YieldToMain): Promise<WriteResult> {
  const { findings, messages } = contents;
  const columns = columnsOf(contents);
  function* rows(): Generator<Cell[]> {
    const entries = findings.size > 0 ? [...findings.values()] : [null];
    for (const [at, entry] of entries.entries())
      yield columns.map(({ cell }) => cell(entry, at === 0));
  }
  return {
    blob: await tableBlob({ names: columns.map(({ name }) => name), rows }, messages, yieldToMain),
  };
}

export const csv: FileFormat = { extension: 'csv', type: 'text/csv;charset=utf-8', write };
