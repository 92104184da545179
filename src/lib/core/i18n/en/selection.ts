import { counted, digits } from '../formats.ts';

/** Ticking findings, and what can be done with them. */
export const selection = {
  area: 'selection',
  tick: (name: string): string => `Select ${name}`,
  tickGroup: (count: number, first: string): string =>
    `Select this group of ${digits(count)}, from ${first}`,
  all: 'Select all',
  title: 'Selection',
  count: (count: number): string => `${digits(count)} selected`,
  hidden: (count: number): string => `(${digits(count)} hidden by the filter)`,
  clear: 'Clear the selection',
  markAs: 'Mark as',
  marked: (count: number, status: string): string =>
    `${counted(count, 'finding')} marked ${status}.`,
  note: 'Note',
  export: 'Export these',
  noteLabel: 'A note to add to each. Their own notes stay.',
  addNote: 'Add the note',
  noted: (count: number): string => `The note is added to ${counted(count, 'finding')}.`,
  copyLink: 'Copy link',
  tooLong: (most: number): string =>
    `A link can name up to ${counted(most, 'finding')}. For more, filter the list and copy the page’s address.`,
  linked: (count: number): string => `Selection of ${digits(count)}`,
  notListed: (count: number): string =>
    `The link names ${counted(count, 'finding')} that this share does not list.`,
};
