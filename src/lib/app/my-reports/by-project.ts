// The reader's reports as the home page lists them.
import { projectKey } from '$lib/core/model/share.ts';
import type { About } from './about.ts';
import type { KeptCopy } from './kept-copies.svelte.ts';
import type { Listing } from './stored-reports.ts';

export interface MyReport {
  shareId: string;
  /** Undefined if the report has only a kept copy, and null if its listing can't be read. */
  listing: Listing | null | undefined;
  /** Newest first. */
  copies: KeptCopy[];
  /** From the listing, or else from the newest readable copy. */
  about: About | undefined;
}

export interface ProjectReports {
  /** Null for the group of reports that name no project. */
  project: string | null;
  reports: MyReport[];
}

/** Joins the listings and the kept copies by share id. */
export function reportsAmong(
  listings: ReadonlyMap<string, Listing | null>,
  allCopies: KeptCopy[],
): MyReport[] {
  const ids = new Set([...listings.keys(), ...allCopies.map(({ shareId }) => shareId)]);
  return [...ids].map((shareId) => {
    const listing = listings.get(shareId);
    const copies = allCopies.filter((copy) => copy.shareId === shareId);
    const about = listing?.about ?? copies.find(({ contents }) => contents)?.contents?.about;
    return { shareId, listing, copies, about };
  });
}

const openedAt = ({ listing, copies }: MyReport): number =>
  Date.parse(listing?.openedAt ?? copies[0]?.contents?.savedAt ?? '') || 0;
const madeAt = (report: MyReport): number => report.about?.createdAt?.at ?? openedAt(report);

/** The project that was opened last comes first, and within each the newest report. Those with no project come last. */
export function byProject(reports: MyReport[]): ProjectReports[] {
  const groups = new Map<string, ProjectReports>();
  for (const report of [...reports].sort((a, b) => openedAt(b) - openedAt(a))) {
    const key = projectKey(report.about?.project);
    const project = key ? (report.about?.project ?? null) : null;
    const group = groups.get(key) ?? { project, reports: [] };
    groups.set(key, group);
    group.reports.push(report);
  }
  for (const group of groups.values()) group.reports.sort((a, b) => madeAt(b) - madeAt(a));
  return [...groups.values()].sort((a, b) => Number(!a.project) - Number(!b.project));
}
