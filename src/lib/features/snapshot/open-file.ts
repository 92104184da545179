import { messages } from '$lib/app/appearance/appearance.svelte.ts';
import { report } from '$lib/core/i18n/en/report.ts';
import { openSnapshot, type OpenedSnapshot } from '$lib/core/snapshot/open.ts';

/** The snapshot in a file, or a way to say why there is none, in whichever language the reader then has. */
export async function openFile(file: Blob): Promise<OpenedSnapshot | (() => string)> {
  const opened = await openSnapshot(file);
  return 'problem' in opened ? () => messages(report).problem(opened.problem) : opened;
}
