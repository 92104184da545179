import { keepPasted } from '$lib/app/address/arrival.ts';
import type { Site } from '$lib/app/context/site.ts';
import type { LinkReading } from '$lib/core/address/pasted.ts';

/**
 * Lists each report that a message links to, then asks the service what each is called, one at a
 * time. No code is sent until the reader opens its report. Answers false where nothing may be listed.
 */
export function addPasted({ myReports, visits }: Site, readings: LinkReading[]): boolean {
  if (!myReports.isRecording) return false;
  keepPasted(readings);
  const ids = readings.map(({ target }) => target.shareId);
  for (const shareId of ids) myReports.add(shareId);
  void (async (): Promise<void> => {
    for (const shareId of ids) {
      if (!myReports.listings.has(shareId)) continue;
      const visit = visits.aside(shareId, null);
      await visit.opening;
      myReports.update(visit);
      visit.close();
    }
  })();
  return true;
}
