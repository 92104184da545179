// Erases what this browser holds of a report, wherever that is.
import type { Site } from '$lib/app/context/site.ts';
import { settingsName } from '$lib/app/project/stored-settings.ts';
import { readStored, writeStored } from '$lib/app/storage/stored.ts';
import { reportsAmong, type MyReport } from '$lib/app/my-reports/by-project.ts';
import { forgetInTab } from './forget-in-tab.ts';
import type { KeptCopy } from '$lib/app/my-reports/kept-copies.svelte.ts';

/** Returns whether the copies were erased. */
export async function eraseCopies(site: Site, copies: KeptCopy[]): Promise<boolean> {
  const { myReports, visits } = site;
  if (!(await myReports.copies.erase(copies))) return false;
  for (const { shareId, digest } of copies) {
    if (visits.savedCopy?.digest === digest) visits.savedCopy = null;
    // A protected report, which has no `about`, shows its progress only while a copy is kept.
    const isLast = myReports.copies.of(shareId).length === 0;
    if (isLast && !myReports.listings.get(shareId)?.about)
      myReports.change(shareId, { progress: null });
  }
  return true;
}

const settingsOf = ({ shareId, listing, about }: MyReport): string[] =>
  [listing?.settings ?? [], settingsName(about?.project, shareId)].flat();

/** The storage names of the project settings that no other listed report uses. */
export function settingsUsedOnlyBy({ myReports }: Site, reports: MyReport[]): string[] {
  const going = new Set(reports.map(({ shareId }) => shareId));
  const staying = reportsAmong(myReports.listings, myReports.copies.all).filter(
    ({ shareId }) => !going.has(shareId),
  );
  const inUse = new Set(staying.flatMap(settingsOf));
  return [...new Set(reports.flatMap(settingsOf))].filter(
    (name) => !inUse.has(name) && readStored('localStorage', name) !== null,
  );
}

/** Returns false, and erases nothing, if the browser refuses to erase the kept copies. */
export async function forget(site: Site, reports: MyReport[]): Promise<boolean> {
  const settings = settingsUsedOnlyBy(site, reports);
  const copies = reports.flatMap((report) => report.copies);
  if (!(await eraseCopies(site, copies))) return false;
  for (const name of settings) writeStored('localStorage', name, null);
  for (const { shareId } of reports) {
    site.myReports.remove(shareId);
    site.checklists.of(shareId).erase();
    forgetInTab(site, shareId);
  }
  return true;
}
