import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { SavedCopy } from '$lib/app/visit/visit.svelte.ts';
import { report } from '$lib/core/i18n/en/report.ts';
import { openSnapshot } from '$lib/core/snapshot/open.ts';
import { savedSource } from '$lib/core/snapshot/saved-source.ts';
import SavedBanner from './SavedBanner.svelte';

/** Opens the snapshot in a file. On failure it returns a function that gives the reason in the current language. */
export async function openFile(file: Blob): Promise<SavedCopy | (() => string)> {
  const opened = await openSnapshot(file);
  if ('problem' in opened) return () => messages(report).problem(opened.problem);
  return { ...opened, blob: file, source: savedSource(opened.snapshot), Banner: SavedBanner };
}
