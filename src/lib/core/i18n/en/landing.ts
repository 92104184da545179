import { counted, digits } from '../formats.ts';

/** The head of a share and its list. */
export const landing = {
  area: 'landing',
  export: 'Export',
  lock: 'Lock',
  lockHint: 'Forget the code and everything fetched with it',
  emptyAdvice:
    'The service’s list for this share is empty. That says nothing of findings that were not shared.',
  someFindings: (count: number, total: number): string =>
    `${digits(count)} of ${counted(total, 'finding')}`,
  bySeverity: 'Filter by severity',
  unread: (count: number): string =>
    `These counts are partial: ${counted(count, 'finding')} not read yet.`,
  fixFirst: 'What to fix first',
  moreChains: (count: number): string => `Show ${digits(count)} more`,
  search: 'Search',
  searchHint: 'Name, ID, file, endpoint, text',
  searching: 'Searching…',
  sort: 'Sort by',
  sorts: {
    severity: 'Severity',
    score: 'Score',
    name: 'Name',
    location: 'Location',
    listed: 'As listed',
  },
  group: 'Group by',
  groups: { category: 'Category', file: 'File', endpoint: 'Endpoint' },
  none: 'Nothing',
  ungrouped: 'Not stated',
  status: 'Checklist',
  all: 'All',
  matches: (count: number, total: number): string =>
    count === total ? `${digits(total)} listed` : `${digits(count)} of ${digits(total)} match`,
  noMatch: 'Nothing matches these filters. The share’s other findings are hidden by them.',
  clearFilters: 'Clear filters',
};
