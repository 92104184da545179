import type { Site } from '$lib/app/context/site.ts';
import { chunks } from '$lib/app/lazy/chunks.ts';

/** For the address of a saved copy that the tab no longer holds, as after a reload: takes the newest that is kept. */
export async function openNewestKept({ myReports, visits }: Site, shareId: string): Promise<void> {
  if (visits.savedCopy?.snapshot.shareId === shareId) return;
  await myReports.copies.load();
  const file = myReports.copies.newestFile(shareId);
  const opened = file && (await (await chunks.tools.load())?.openFile(file));
  if (typeof opened === 'object') visits.savedCopy = opened;
}
