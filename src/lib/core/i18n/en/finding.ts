import { counted, digits } from '../formats.ts';

/** A finding's page. The labels that exports use too are in record.ts. */
export const finding = {
  area: 'finding',
  previous: 'Previous',
  next: 'Next',
  position: (number: number, total: number): string => `${digits(number)} of ${digits(total)}`,
  outside: 'Not in the filter',
  record: 'Other details and the raw record',
  noVersion: 'The tested version is not given, so your code may differ.',
  menu: 'Use this finding',
  moreAdvice: 'More advice',
  headers: (count: number): string => `⋯ ${counted(count, 'header')} ⋯`,
  headersButton: 'Headers',
  sameFix: 'Same fix',
  others: (count: number): string =>
    `${counted(count, 'other finding has', 'other findings have')} this category and this place.`,
  probablyOneFix: 'One change probably closes them all.',
  othersUnknown: (count: number): string =>
    `The place of ${counted(count, 'more finding')} of this category is unknown until the details are loaded.`,
  outline: 'On this page',
  copyLink: 'Copy link',
  breaksChain: 'Fixing this breaks it, going by its shape',
  change: 'Suggested change',
  baseScore: (version: string, score: string): string => `CVSS ${version}, base score ${score}`,
  badVector: 'This is not a complete CVSS vector, so no score is worked out from it.',
};
