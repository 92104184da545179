import { counted, digits } from '../formats.ts';

/** A share's figures and its plan, on the landing page and in a report. */
export const plan = {
  area: 'plan',
  clauses: (clauses: string[]): string => clauses.join('; '),
  atPlaces: (findings: string, places: number, isWhole: boolean): string =>
    `${findings} at ${counted(places, 'place')}${isWhole ? '' : ' or more'}`,
  placesUnknown: 'places unknown',
  proven: (count: number, isWhole: boolean): string =>
    `${isWhole ? '' : 'at least '}${digits(count)} proven`,
  withheld: (count: number): string => `${digits(count)} withheld`,
  unplaced: (count: number): string => `No place is given for ${digits(count)} of them.`,
  proofs: {
    verified: 'proven',
    unverified: 'not proven',
    withheld: 'details withheld',
    unknown: 'proof unknown',
  },
  /** It follows the fix's own severity. */
  verdict: (proof: string | null, lent: string | null): string =>
    `${proof ? `, ${proof}` : ''}${lent ? `; breaks ${/^[AEIOU]/.test(lent) ? 'an' : 'a'} ${lent} chain` : ''}. `,
  /** What comes before and after the place. */
  at: (findings: string): [string, string] => [`${findings} at `, '.'],
  nowhere: (findings: string, isLacking: boolean): string =>
    `${findings}${isLacking ? ', place unknown' : ''}.`,
  breaks: (count: number): string => ` Breaks ${counted(count, 'chain')}.`,
  sentence: (text: string): string => ` ${text}.`,
  rest: (equal: number, rank: string, others: number): string =>
    equal > 0
      ? `${counted(equal, `more ${rank} fix`, `more ${rank} fixes`)}${others > 0 ? `, then ${counted(others, 'other')}` : ''}.`
      : `${counted(others, 'more fix', 'more fixes')}.`,
  showMore: 'Show more',
  progress: (done: number, total: number): string =>
    `${digits(done)} of ${counted(total, 'fix', 'fixes')} dealt with`,
  nothingLeft: 'Every finding here is marked fixed or risk accepted, or closed by the service.',
  derived:
    'Derived, not stated by the assessment. Findings of one category at one place count as one fix, which doesn’t prove that one change closes them all.',
  derivedFromChains: 'What breaks a chain goes by its shape.',
  findingsLacking: (count: number): string =>
    `The details of ${counted(count, 'finding')} have not been loaded, so this order may change.`,
  chainsLacking: (count: number, total: number): string =>
    `${digits(count)} of ${counted(total, 'chain')} not loaded, so what breaks ${count === 1 ? 'it' : 'them'} is unknown.`,
  unjudged: (count: number): string =>
    `What breaks ${count === 1 ? 'one' : digits(count)} of the chains is not known.`,
  filtered: 'This plan covers only the findings that match the filter.',
};
