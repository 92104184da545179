import { counted, digits } from '../formats.ts';

/** A share's landing page: its header, its counts, the plan and the list's controls. */
export const overview = {
  area: 'overview',
  export: 'Export',
  keep: 'Keep on this device',
  kept: 'Kept on this device',
  retest: 'Compare with an earlier report',
  lock: 'Lock',
  lockHint: 'Forget the code and everything fetched with it',
  emptyAdvice:
    'The service’s list for this report is empty. That says nothing of findings that were not sent.',
  bySeverity: 'Filter by severity',
  unread: (count: number): string =>
    `These counts are partial: ${counted(count, 'finding')} not read yet.`,
  fixFirst: 'What to fix first',
  search: 'Search',
  searchHint: 'Name, ID, file, endpoint, note',
  sort: 'Sort by',
  sorts: {
    severity: 'Severity',
    score: 'Score',
    name: 'Name',
    location: 'Location',
    listed: 'As listed',
  },
  group: 'Group by',
  groups: {
    fix: 'Fix',
    category: 'Category',
    file: 'File',
    directory: 'Directory',
    endpoint: 'Endpoint',
    owasp: 'OWASP Top 10',
    none: 'Nothing',
  },
  proof: 'Result',
  status: 'Checklist',
  all: 'All',
  matches: (count: number, total: number): string =>
    `${digits(count)} of ${counted(total, 'finding')}`,
  noMatch: 'Nothing matches these filters. The report’s other findings are hidden by them.',
  undecided: 'What matches is not known yet.',
  noKnownMatch:
    'Nothing is known to match these filters. Whether some findings are proven is not known.',
  findHint: 'Only part of this list is in the page. Use the search box, not the browser’s Find.',
  clearFilters: 'Clear filters',
  expiresIn: (count: number, unit: 'day' | 'hour' | 'minute'): string =>
    `This link expires in ${counted(count, unit)}.`,
  passed: 'That time has passed.',
  saveCopy: 'Save a copy',
  readingDetails: 'Reading the details. This order may change.',
  noFixes: 'No finding that these chains name has been loaded, so there is no plan.',
  moreChains: (count: number): string => `Show ${digits(count)} more`,
  byCategory: 'By category',
  category: 'Category',
  total: 'All',
  cell: (count: number, rank: string | null, category: string): string =>
    `${digits(count)}: ${category}${rank ? `, ${rank}` : ''}`,
  moreCategories: (count: number): string => `Show more (${digits(count)} left)`,
  findingIn: (name: string): string => `A security finding in ${name}`,
  aboutShare: 'About this report',
  record: 'IDs, dates and the raw record',
  haveCode: 'Enter an extraction code',
  codeUnconfirmed: 'This is the answer to your code. The service did not say whether it was right.',
  keys: {
    title: 'Keyboard shortcuts',
    actions: {
      j: 'Next finding',
      k: 'Previous finding',
      x: 'Select the row',
      a: 'Go to the selection’s actions',
      '/': 'Search',
      '?': 'Show these shortcuts',
    },
    enabled: 'Use keyboard shortcuts',
    close: 'Close',
  },
  /** A share's summary, for a portal's dashboard. */
  tile: {
    worst: 'Worst finding',
    worstKnown: 'Worst finding known',
    open: 'Open the full report',
  },
};
