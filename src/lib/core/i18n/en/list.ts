import { counted, digits } from '../formats.ts';

/** The list's groups, pages and notes, which its first paint does without. */
export const list = {
  area: 'list',
  ungrouped: 'Not stated',
  endpoints: (count: number): string => counted(count, 'endpoint'),
  verified: (count: number): string => `${digits(count)} verified`,
  notes: (count: number): string => counted(count, 'note'),
  closed: (count: number): string => `${digits(count)} closed by the service`,
  collapseAll: 'Collapse all',
  expandAll: 'Expand all',
  dropFilter: (name: string): string => `${name}: remove this filter`,
  ownMarks:
    'This filter goes by the marks in this browser. Others who open the link see their own.',
  noMarks:
    'This link filters by checklist marks, which stay in the browser that made them. This browser has none for the share, so you may see other rows than its sender did.',
  pages: 'Pages of findings',
  page: (number: number, pages: number): string => `Page ${digits(number)} of ${digits(pages)}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
};
