import { tallyOf, type Tally } from './completeness.ts';
import { contentsOf, type Contents } from './contents.ts';
import { fileName } from './name.ts';
import type { ExportOptions } from './options.ts';
import { pacer, type Pause } from './pace.ts';
import type { Snapshot } from './snapshot.ts';

export const formats = ['csv', 'sarif', 'markdown', 'json', 'html'] as const;
export type Format = (typeof formats)[number];

export interface WrittenFile {
  name: string;
  type: string;
  blob: Blob;
  /** For JSON only: the digest that an auditor notes. */
  digest: string | null;
  /** How complete the file says it is. */
  tally: Tally;
}

export interface Written {
  blob: Blob;
  digest?: string;
}

interface Kind {
  extension: string;
  type: string;
  load: () => Promise<{ write: (contents: Contents, pause: Pause) => Promise<Written> }>;
}

const kinds: Record<Format, Kind> = {
  csv: { extension: 'csv', type: 'text/csv;charset=utf-8', load: () => import('./csv.ts') },
  sarif: { extension: 'sarif', type: 'application/sarif+json', load: () => import('./sarif.ts') },
  markdown: {
    extension: 'md',
    type: 'text/markdown;charset=utf-8',
    load: () => import('./markdown.ts'),
  },
  json: { extension: 'json', type: 'application/json', load: () => import('./json.ts') },
  html: { extension: 'html', type: 'text/html;charset=utf-8', load: () => import('./html.ts') },
};

/** Rejects with the signal's reason when it is aborted. */
export async function writeFile(
  format: Format,
  snapshot: Snapshot,
  options: ExportOptions,
  signal?: AbortSignal,
): Promise<WrittenFile> {
  const { extension, type, load } = kinds[format];
  const pause = pacer(signal);
  const { write } = await load();
  const filter = format === 'json' ? null : options.filter;
  const contents = await contentsOf(snapshot, { ...options, filter }, pause);
  const { blob, digest = null } = await write(contents, pause);
  await pause();
  const { title, project } = contents.share;
  const name = fileName(title ?? project, snapshot.savedAt, extension);
  return { name, type, blob: new Blob([blob], { type }), digest, tally: tallyOf(contents) };
}
