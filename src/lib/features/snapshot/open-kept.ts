import type { Site } from '$lib/app/context/site.ts';
import { chunks } from '$lib/app/lazy/chunks.ts';

/** Opens the newest kept copy, for a saved copy's address whose file the tab does not hold, as after a reload. */
export async function openNewestKept({ myReports, visits }: Site, shareId: string): Promise<void> {
  if (visits.savedCopy?.snapshot.shareId === shareId) return;
  await myReports.copies.load();
  const file = myReports.copies.newestFile(shareId);
  if (!file) return;
  const tools = await chunks.tools.load();
  const opened = await tools?.openFile(file);
  if (typeof opened === 'object') visits.savedCopy = opened;
}
