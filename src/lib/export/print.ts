import type { ExportOptions } from './options.ts';
import type { Snapshot } from './snapshot.ts';

export declare function mountReport(
  target: HTMLElement,
  snapshot: Snapshot,
  options: ExportOptions,
  signal?: AbortSignal,
): Promise<void>;
