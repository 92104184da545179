import { counted, digits } from '../formats.ts';

/** The head of a share and its list. */
export const landing = {
  area: 'landing',
  export: 'Export',
  retest: 'Retest',
  lock: 'Lock',
  lockHint: 'Forget the code and everything fetched with it',
  emptyAdvice:
    'The service’s list for this share is empty. That says nothing of findings that were not shared.',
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
  proof: 'Proof',
  status: 'Checklist',
  all: 'All',
  matches: (count: number, total: number): string =>
    `${digits(count)} of ${counted(total, 'finding')}`,
  noMatch: 'Nothing matches these filters. The share’s other findings are hidden by them.',
  undecided: 'What matches is not known yet.',
  noKnownMatch: 'Nothing is known to match these filters. Some findings’ proof is unknown.',
  findHint: 'Only part of this list is in the page. Use the search box, not the browser’s Find.',
  clearFilters: 'Clear filters',
};
