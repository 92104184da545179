// What a load asks for.
import { worstFirst } from '$lib/core/model/severity.ts';
import { isBareId, type Row } from '$lib/core/model/share.ts';
import type { Report } from '$lib/core/report/report.ts';
import type { Wanted } from './job-queue.ts';

export interface Scope {
  /** The findings that it begins with, and that its progress counts. */
  ids: readonly string[];
  /** What else it wants, as replies name it. */
  named?: (report: Report) => Wanted[];
}

/** A share with more chains than this has them fetched only when the reader asks. */
const maxChains = 12;

/** The rows whose details have yet to come, worst first. */
export const lackingAmong = (rows: readonly Row[]): string[] =>
  worstFirst(rows.filter(({ detailLevel }) => detailLevel !== 'all')).map(({ key }) => key);

export const lackingChains = ({ chains }: Report): Wanted => ({
  kind: 'chain',
  ids: [...chains.values()].flatMap(({ id, reason }) => (reason ? id : [])),
});

const unread = (report: Report): Wanted => ({ kind: 'finding', ids: [...report.unread] });

/** The chains, and the findings that only they name. */
export const allNamed = (report: Report): Wanted[] => [lackingChains(report), unread(report)];

/**
 * What loads though the reader has not asked. A service may count views, so past `autoLoad` findings it is only
 * what the landing page can't do without: bare ids, and a few chains.
 */
export function unaskedScope(rows: readonly Row[], autoLoad: number): Required<Scope> {
  return {
    ids: lackingAmong(rows.length <= autoLoad ? rows : rows.filter(isBareId)),
    named: (report) => [
      ...(report.chains.size <= maxChains ? [lackingChains(report)] : []),
      ...(report.findings.size + report.unread.size <= autoLoad ? [unread(report)] : []),
    ],
  };
}
