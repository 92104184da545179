import { counted, digits } from '../formats.ts';

/** What surrounds the list: the plan's states, the category table, the share's details and links to findings. */
export const overview = {
  area: 'overview',
  expiresIn: (count: number, unit: 'day' | 'hour' | 'minute'): string =>
    `Expires in ${counted(count, unit)}.`,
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
  notInShare: (id: string): string => `Finding ${id}, which this share does not list`,
  notLoaded: (id: string): string => `Finding ${id}, which could not be loaded`,
  aboutShare: 'About this share',
  haveCode: 'Enter an extraction code',
  codeUnconfirmed: 'This is the answer to your code. The service did not say whether it was right.',
};
