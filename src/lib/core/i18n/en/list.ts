import { counted, digits } from '../formats.ts';

/** The list of findings: its groups, pages and notices, the loading of details, and the selection. */
export const list = {
  area: 'list',
  ungrouped: 'Not stated',
  endpoints: (count: number): string => counted(count, 'endpoint'),
  unproven: (count: number): string => `${digits(count)} not proven`,
  proofUnknown: 'Result unknown',
  notes: (count: number): string => counted(count, 'note'),
  closed: (count: number): string => `${digits(count)} closed by the service`,
  collapseAll: 'Collapse all',
  expandAll: 'Expand all',
  dropFilter: (name: string): string => `${name}: remove this filter`,
  ownMarks:
    'This filter goes by the marks in this browser. Others who open the link see their own.',
  noMarks:
    'This link filters by checklist marks, which stay in the browser that made them. This browser has none for the report, so you may see other rows than its sender did.',
  pages: 'Pages of findings',
  page: (number: number, pages: number): string => `Page ${digits(number)} of ${digits(pages)}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
  /** Loading the details of many findings: the progress, and what is still missing. */
  loading: {
    background: (done: number, total: number): string =>
      `Loading details: ${digits(done)} of ${digits(total)}`,
    loaded: (done: number, total: number): string =>
      `Details loaded: ${digits(done)} of ${digits(total)}`,
    chains: 'Reading the exploit chains…',
    update: 'Update the list with the details',
    loadAll: { finding: 'Load all details', chain: 'Load the chains' },
    coversSome: (count: number): string =>
      `Search covers only the summary of ${counted(count, 'finding')}.`,
    viewLacks: (count: number): string =>
      `This filter, order or grouping needs details, and those of ${counted(count, 'finding')} have not been loaded.`,
    needed: 'This view needs the details.',
    mayChange: 'These results may change once they have loaded.',
    coversOld: 'These results may lack details that have loaded since.',
    coversAll: 'Search covers the full text.',
    failed: {
      finding: (count: number, causes: string[]): string =>
        `The details of ${counted(count, 'finding')} could not be loaded: ${causes.join('; ')}.`,
      chain: (count: number, causes: string[]): string =>
        `${counted(count, 'chain')} could not be loaded: ${causes.join('; ')}.`,
    },
    cause: (cause: string, count: number): string => `${cause} (${digits(count)})`,
    stopped: (cause: string): string => `Loading stopped, because ${cause}.`,
    stoppedAfter: (count: number): string => `Loading stopped after ${count} failures in a row.`,
    counts: (retrieved: number, withheld: number, notAsked: number): string =>
      `${digits(retrieved)} retrieved; ${withheld > 0 ? `${digits(withheld)} not included; ` : ''}${digits(notAsked)} not asked for.`,
    limited: (seconds: number): string =>
      `The service is limiting requests. Loading goes on in ${seconds < 120 ? counted(seconds, 'second') : counted(Math.ceil(seconds / 60), 'minute')}.`,
    offline: 'You are offline. Loading goes on when the connection is back.',
    goOn: 'Go on with what has loaded',
    save: 'Save what has loaded',
    enterCode: 'Enter a code',
  },
  /** Selecting findings, and the actions on a selection. */
  selection: {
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
    tooLong: (limit: number): string =>
      `A link can name up to ${counted(limit, 'finding')}. For more, filter the list and copy the page’s address.`,
    linked: (count: number): string => `Selection of ${digits(count)}`,
    notListed: (count: number): string =>
      `The link names ${counted(count, 'finding')} that this report does not list.`,
  },
};
