// Which records a job loads.
import { worstFirst } from '$lib/core/model/severity.ts';
import { isBareId, type Row } from '$lib/core/model/share.ts';
import type { Report } from '$lib/core/report/report.ts';
import type { RecordIds } from './job-queue.ts';

export interface LoadScope {
  /** The findings that the job begins with, and that its progress counts. */
  ids: readonly string[];
  /** Further records that the replies so far refer to. It is called again for each new report. */
  referenced?: (report: Report) => RecordIds[];
}

/** A share with more chains than this has them fetched only when the reader asks. */
const maxChains = 12;

/** The keys of the rows whose details have not loaded, worst first. */
export const keysLackingDetails = (rows: readonly Row[]): string[] =>
  worstFirst(rows.filter(({ detailLevel }) => detailLevel !== 'all')).map(({ key }) => key);

export const chainsLackingDetails = ({ chains }: Report): RecordIds => ({
  kind: 'chain',
  ids: [...chains.values()].flatMap(({ id, reason }) => (reason ? id : [])),
});

const unlistedFindings = (report: Report): RecordIds => ({
  kind: 'finding',
  ids: [...report.unread],
});

/** The chains, and the findings that only chains refer to. */
export const allReferenced = (report: Report): RecordIds[] => [
  chainsLackingDetails(report),
  unlistedFindings(report),
];

/**
 * The scope of the background load. A service may count views, so for a share of more than `autoLoad` findings it is
 * only what the landing page can't do without: rows that are bare ids, and a few chains.
 */
export function backgroundScope(rows: readonly Row[], autoLoad: number): Required<LoadScope> {
  return {
    ids: keysLackingDetails(rows.length <= autoLoad ? rows : rows.filter(isBareId)),
    referenced(report) {
      const wanted: RecordIds[] = [];
      if (report.chains.size <= maxChains) wanted.push(chainsLackingDetails(report));
      if (report.findings.size + report.unread.size <= autoLoad)
        wanted.push(unlistedFindings(report));
      return wanted;
    },
  };
}
