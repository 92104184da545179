import type { ExportOptions } from './options.ts';
import type { Snapshot } from './snapshot.ts';

export const formats = ['csv', 'sarif', 'markdown', 'json', 'html'] as const;
export type Format = (typeof formats)[number];

export interface WrittenFile {
  name: string;
  type: string;
  blob: Blob;
  /** For JSON only: the digest that an auditor notes. */
  digest: string | null;
}

/** Rejects with the signal's reason when it is aborted. */
export declare function writeFile(
  format: Format,
  snapshot: Snapshot,
  options: ExportOptions,
  signal?: AbortSignal,
): Promise<WrittenFile>;
