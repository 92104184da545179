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
  notInShare: (id: string): string => `Finding ${id}, which this share does not list`,
  notLoaded: (id: string): string => `Finding ${id}, which could not be loaded`,
  aboutShare: 'About this share',
  haveCode: 'Enter an extraction code',
  pages: 'Pages of findings',
  page: (number: number, pages: number): string => `Page ${digits(number)} of ${digits(pages)}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
  codeUnconfirmed: 'This is the answer to your code. The service did not say whether it was right.',
};
