import { formatDay, messages } from '$lib/app/appearance/appearance.svelte.ts';
import type { MyReport } from '$lib/app/my-reports/by-project.ts';
import { myReports } from '$lib/core/i18n/en/my-reports.ts';
import { visibleText } from '$lib/core/text/controls.ts';

/** A report is listed under its project's name, so one with no title is named by its date, not by its project. */
export function reportName({ about, listing }: Pick<MyReport, 'about' | 'listing'>): string {
  const t = messages(myReports);
  const dated = about?.createdAt && t.reportOf(formatDay(about.createdAt));
  return visibleText(about?.title ?? dated ?? (listing?.isProtected ? t.protected : t.unnamed));
}

export const shortShareId = (shareId: string): string =>
  visibleText(shareId.length > 12 ? shareId.slice(0, 8) : shareId);
