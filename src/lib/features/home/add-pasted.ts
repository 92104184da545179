import { rememberPasted } from '$lib/app/address/arrival.ts';
import type { Site } from '$lib/app/context/site.ts';
import { listedProgress } from '$lib/app/my-reports/listed-progress.ts';
import type { PastedLink } from '$lib/core/address/pasted.ts';

/**
 * Lists each report that a message links to under My reports. A code from the message is not sent until the reader
 * opens its report. Returns false, and adds nothing, if reports are not being recorded.
 */
export function addPasted(site: Site, readings: PastedLink[]): boolean {
  const { myReports } = site;
  if (!myReports.isRecording) return false;
  rememberPasted(readings);
  const ids = readings.map(({ target }) => target.shareId);
  for (const shareId of ids) myReports.add(shareId);
  void fillInListings(site, ids);
  return true;
}

/** Requests each share, one at a time, for its title and counts. */
async function fillInListings(
  { myReports, visits, checklists }: Site,
  ids: string[],
): Promise<void> {
  for (const shareId of ids) {
    if (!myReports.listings.has(shareId)) continue;
    const visit = visits.createDetached(shareId, null);
    await visit.opening;
    const { share, code } = visit;
    // Progress from an earlier visit is not replaced: it was counted with details, which are not loaded here.
    const isUncounted =
      share && code.accepted === null && !myReports.listings.get(shareId)?.progress;
    const { marks } = checklists.of(shareId);
    myReports.update(visit, isUncounted ? { progress: listedProgress(share, marks) } : {});
    visit.close();
  }
}
