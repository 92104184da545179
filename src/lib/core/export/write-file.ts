import { contentsOf } from '../document/contents.ts';
import type { ExportOptions } from '../document/options.ts';
import { ownKeys } from '../json/json.ts';
import type { Tally } from '../report/tally.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { createYieldToMain } from '../time-slicing/slicer.ts';
import { fileName } from './file-name.ts';
import { csv } from './formats/csv/csv.ts';
import type { FileFormat, WriteResult } from './formats/format.ts';
import { html } from './formats/html/html.ts';
import { json } from './formats/json.ts';
import { markdown } from './formats/markdown/markdown.ts';
import { sarif } from './formats/sarif/sarif.ts';
import { tracker } from './formats/tracker/tracker.ts';

const fileFormats = { csv, tracker, sarif, markdown, json, html } satisfies Record<
  string,
  FileFormat
>;

export type Format = keyof typeof fileFormats;
export const formats = ownKeys(fileFormats);

export interface WrittenFile extends WriteResult {
  name: string;
  /** How complete the file says it is. */
  tally: Tally;
}

/** Rejects with the signal's reason when it is aborted. */
export async function writeFile(
  format: Format,
  snapshot: Snapshot,
  options: ExportOptions,
  signal?: AbortSignal,
): Promise<WrittenFile> {
  const { extension, suffix, type, write } = fileFormats[format];
  const yieldToMain = createYieldToMain(signal);

  // A snapshot is evidence, so it is never filtered or masked.
  const overrides = format === 'json' ? { filter: null, isUnmasked: true } : {};
  const contents = await contentsOf(snapshot, { ...options, ...overrides }, yieldToMain);
  const { filter } = contents;
  const written = await write(contents, yieldToMain);
  await yieldToMain();
  const { title, project } = contents.share;
  const scope = filter && (filter.isSelection ? 'selection' : 'filtered');
  const name = fileName(title ?? project, snapshot.savedAt, extension, [suffix, scope]);
  return { ...written, name, blob: new Blob([written.blob], { type }), tally: contents.tally };
}
