import { counted, digits } from '../formats.ts';

/** What a ticket says in its own voice, and what is said of it. */
export const ticket = {
  area: 'ticket',
  inProject: (title: string, project: string): string => `${title} in ${project}`,
  findings: (id: string, others: number): string =>
    others > 0 ? `${id} and ${digits(others)} more` : id,
  affected: (count: number): string => `Affected: ${counted(count, 'finding')}`,
  oneProof: (id: string): string => `The evidence in this ticket is that of ${id}.`,
  derived:
    'They share a category and a place, which doesn’t prove that one change closes them all.',
  unplaced: (count: number): string =>
    `The place of ${counted(count, 'more finding')} of this category is unknown, so more may be affected.`,
  borrowedFix: (id: string): string =>
    `The assessment gives no fix for this finding. The one below is from ${id}, at the same place.`,
  altered:
    'This ticket comes from a saved copy that was changed after it was saved. Check it against the original.',
  cut: (count: number): string =>
    `Cut short here, to fit a ticket: ${counted(count, 'more character')}. The report has the rest.`,
  finished: (count: number): string =>
    `Left out: ${counted(count, 'finding')} already fixed, accepted or closed. Select a finding to get its ticket all the same.`,
  count: (count: number): string => `${counted(count, 'ticket')}, one for each fix.`,
  manyRows: (most: number): string =>
    `Jira advises at most ${digits(most)} rows a file. Use a filter to export them in parts.`,
  tooMany: (most: number): string =>
    `Tickets for up to ${counted(most, 'finding')} can be copied at once. For more, export the Tracker CSV.`,
};
