import { counted, digits } from '../formats.ts';

/** What surrounds the list: the plan, the share's details, paging and links to findings. */
export const overview = {
  area: 'overview',
  planning: 'Reading the exploit chains…',
  plan: (fixes: number, broken: number, chains: number): string =>
    `${fixes === 1 ? 'This fix breaks' : `These ${fixes} fixes break`} ${digits(broken)} of ${counted(chains, 'exploit chain')}.`,
  breaksAlone: (count: number): string =>
    count === 0 ? 'Works together with the others' : `Breaks ${digits(count)} on its own`,
  derivedBriefly: 'Derived from the shape of the chains.',
  noPlan:
    'The chains don’t show a few fixes that would break one. Start with the most severe findings.',
  chainsLacking: (count: number, total: number): string =>
    `${digits(count)} of ${counted(total, 'chain')} not loaded.`,
  loadChains: 'Load the chains',
  notInShare: (id: string): string => `Finding ${id}, which this share does not list`,
  notLoaded: (id: string): string => `Finding ${id}, which could not be loaded`,
  aboutShare: 'About this share',
  haveCode: 'Enter an extraction code',
  coversSome: (count: number): string =>
    `Search covers only the summary of ${counted(count, 'finding')}.`,
  coversAll: 'Search covers the full text.',
  loadAll: 'Load all details',
  detailsFailed: (count: number): string =>
    `The details of ${counted(count, 'finding')} could not be loaded.`,
  pages: 'Pages of findings',
  page: (number: number, pages: number): string => `Page ${digits(number)} of ${digits(pages)}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
};
