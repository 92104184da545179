import { counted, digits } from '../formats.ts';

/** The loading of many details: how far it is, and what it lacks. */
export const loading = {
  area: 'loading',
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
    `This view needs details, and those of ${counted(count, 'finding')} have not been loaded.`,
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
    `${digits(retrieved)} retrieved; ${withheld > 0 ? `${digits(withheld)} withheld; ` : ''}${digits(notAsked)} not asked for.`,
  limited: (seconds: number): string =>
    `The service is limiting requests. Loading goes on in ${seconds < 120 ? counted(seconds, 'second') : counted(Math.ceil(seconds / 60), 'minute')}.`,
  offline: 'You are offline. Loading goes on when the connection is back.',
  goOn: 'Go on with what has loaded',
  save: 'Save what has loaded',
  enterCode: 'Enter a code',
};
