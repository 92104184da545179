import { keepPasted } from '$lib/app/address/arrival.ts';
import type { Site } from '$lib/app/context/site.ts';
import { listedProgress } from '$lib/app/my-reports/listed-progress.ts';
import type { LinkReading } from '$lib/core/address/pasted.ts';

/**
 * Lists each report that a message links to, then asks the service what each is called, one at a
 * time. No code is sent until the reader opens its report. Answers false where nothing may be listed.
 */
export function addPasted(
  { myReports, visits, checklists }: Site,
  readings: LinkReading[],
): boolean {
  if (!myReports.isRecording) return false;
  keepPasted(readings);
  const ids = readings.map(({ target }) => target.shareId);
  for (const shareId of ids) myReports.add(shareId);
  void (async (): Promise<void> => {
    for (const shareId of ids) {
      if (!myReports.listings.has(shareId)) continue;
      const visit = visits.aside(shareId, null);
      await visit.opening;
      const { share, code } = visit;
      // An earlier visit's progress was counted with the details, which this has not read.
      const isUncounted =
        share && code.accepted === null && !myReports.listings.get(shareId)?.progress;
      const { marks } = checklists.of(shareId);
      myReports.update(visit, isUncounted ? { progress: listedProgress(share, marks) } : {});
      visit.close();
    }
  })();
  return true;
}
