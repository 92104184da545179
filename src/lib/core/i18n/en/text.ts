import { counted, digits } from '../formats.ts';

/** The controls and notices around a finding's own text: code blocks, values and the raw record. */
export const text = {
  area: 'text',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'This page may not use the clipboard. The text is selected: copy it yourself.',
  viewPlain: 'View as plain text',
  viewFormatted: 'View formatted',
  showLines: (count: number): string =>
    count > 1 ? `Show all ${digits(count)} lines` : 'Show all',
  showLess: 'Show less',
  table: 'Table',
  items: (count: number): string => counted(count, 'item'),
  empty: '(empty)',
  sectionFailed: 'This part could not be shown. Its content is under “Raw record”.',
  raw: 'Raw record',
  asReceived: 'The reply, as received',
  asListed: 'As the report lists it',
  indent: 'Indent the reply',
  rawCut: (count: number): string =>
    `The first ${digits(count)} characters are shown. Copy gives all of it.`,
  echoRemoved: 'The service echoed the code or a token, which was removed.',
  showMore: (count: number): string => `Show more (${digits(count)} left)`,
};
