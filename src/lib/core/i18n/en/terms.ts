import { counted, digits } from '../formats.ts';

/** Words that every page and every export shares. */
export const terms = {
  area: 'terms',
  ranks: {
    critical: 'Critical',
    high: 'High',
    medium: 'Medium',
    low: 'Low',
    info: 'Info',
    unknown: 'Unknown',
  },
  statuses: {
    todo: 'To do',
    confirmed: 'Confirmed',
    fixed: 'Fixed',
    disputed: 'Disputed',
    accepted: 'Risk accepted',
  },
  stillReported: 'Marked fixed, but still reported',
  serviceStatus: 'Service status',
  states: {
    open: 'Open',
    fixed: 'Fixed',
    'false-positive': 'False positive',
    accepted: 'Risk accepted',
    closed: 'Closed',
  },
  closedCounts: (closed: string[]): string => `Service status: ${closed.join(', ')}.`,
  headline: {
    /** "120 findings, 14 of them Critical". `worstCount` is null when every finding has the severity `rank`. */
    found: (findings: string, worstCount: number | null, rank: string): string =>
      worstCount === null
        ? `${findings}, rated ${rank}`
        : `${findings}, ${digits(worstCount)} of them ${rank}`,
    listed: (findings: string): string => `${findings} listed`,
    open: (open: number, all: number, isPartial: boolean): string =>
      `${digits(open)} of ${counted(all, isPartial ? 'listed finding' : 'finding')} open`,
    rankOpen: (open: number, all: number, rank: string): string =>
      `${digits(open)} of ${digits(all)} ${rank} open`,
    inAll: (worstRankText: string, open: number, all: number, isPartial: boolean): string =>
      `${worstRankText}, ${digits(open)} of ${digits(all)} ${isPartial ? 'listed' : 'in all'}`,
  },
  colon: ': ',
  untitledShare: 'Security report',
  untitledFinding: 'Untitled finding',
  untitledChain: 'Exploit chain',
  findings: 'Findings',
  chains: 'Exploit chains',
  findingCount: (count: number): string => counted(count, 'finding'),
  severity: 'Severity',
  project: 'Project',
  created: 'Created',
  expires: 'Expires',
  language: 'Language',
  version: 'Tested version',
  notGiven: 'Not given',
  proofs: { verified: 'Proven', unverified: 'Not proven', withheld: 'Details not included' },
  otherDetails: 'Other details',
  noFindings: 'No findings in this report',
  showing: (listed: number, total: number): string =>
    `Showing ${digits(listed)} of ${digits(total)}`,
  partial: 'The service holds more findings than it listed, so these counts are partial.',
  serviceCounts: (counts: string[]): string => `The service’s own counts: ${counts.join(', ')}.`,
  notUtf8:
    'A reply from the service is not UTF-8. Its unreadable characters show as �, and a severity may have gone unranked.',
  unaskable: 'Its ID can’t be put in a request, so its details can’t be asked for.',
  unlisted:
    'The reply holds no list of findings that the viewer understands. There may still be findings.',
  doubted: (doubts: string[]): string =>
    `There may still be findings. The list is empty, but the service also says: ${doubts.join('; ')}.`,
  moreChains: 'A finding whose details were not retrieved may name more chains.',
};
