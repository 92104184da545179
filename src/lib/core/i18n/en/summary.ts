import { counted } from '../formats.ts';

/** The summary, which also opens the full report. */
export const summary = {
  area: 'summary',
  kind: 'Summary of a security assessment',
  byCategory: 'By category',
  noCategory: 'Not stated',
  otherCategories: (count: number): string => counted(count, 'other category', 'other categories'),
  chainMeans: 'An exploit chain is an attack that uses several findings, one after another.',
  owaspEntry: 'Entry',
  untested:
    'An entry that is not listed has no finding here, which does not say that it was tested.',
  record: 'Origin and completeness',
};
