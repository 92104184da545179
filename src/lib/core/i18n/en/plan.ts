import { counted, digits } from '../formats.ts';

/** A share's figures and its plan, on the landing page and in a report. */
export const plan = {
  area: 'plan',
  /** The sentences under the headline: the worst harm, how much is proven, and the next step. */
  opening: {
    sentences: (sentences: string[]): string => sentences.join(' '),
    harm: (standing: 'worst' | 'worstOpen' | 'among', name: string, harm: string): string =>
      `${{ worst: 'Among the worst', worstOpen: 'Among the worst still open', among: 'Among them' }[standing]} is ${name}, a kind of flaw that can let an attacker ${harm}.`,
    proven: (count: number, isWhole: boolean, total: number): string => {
      if (count === total) return total === 1 ? 'It is proven.' : 'All are proven.';
      if (count === 0) return total === 1 ? 'It is not proven.' : 'None is proven.';
      return `Of the ${digits(total)}, ${isWhole ? '' : 'at least '}${counted(count, 'is', 'are')} proven.`;
    },
    proofUnknown: 'What is proven is not known without the details.',
    proofUnstated: 'The report does not say what is proven.',
    withheld: (count: number): string => `Details are not included for ${digits(count)}.`,
    nextStep: (isFiltered: boolean): string =>
      `Suggested next step${isFiltered ? ' within this filter' : ''}: `,
    /** What comes before and after the finding's name. */
    fixFirst: { verb: 'fix ', after: '.' },
    askFirst: { verb: 'ask the sender for the details of ', after: '.' },
    sharedBy: (count: number): string => `, which accounts for ${digits(count)} findings.`,
    placed: (name: string, place: string): string => `${name} at ${place}`,
  },
  proofs: {
    verified: 'proven',
    unverified: 'not proven',
    withheld: 'details not included',
    unknown: 'result unknown',
  },
  /** Follows the fix's own severity: "High" + ", proven; probably breaks a Critical chain. " */
  verdict: (proof: string | null, chainSeverity: string | null): string =>
    `${proof ? `, ${proof}` : ''}${chainSeverity ? `; probably breaks ${/^[AEIOU]/.test(chainSeverity) ? 'an' : 'a'} ${chainSeverity} chain` : ''}. `,
  /** What comes before and after the place. */
  at: (findings: string): [string, string] => [`${findings} at `, '.'],
  nowhere: (findings: string, isLacking: boolean): string =>
    `${findings}${isLacking ? ', place unknown' : ''}.`,
  /** For a plan entry of several fixes: "5 findings in 4 files, 3 proven." `files` is null if a file is unknown. */
  spread: (findings: string, files: number | null, proven: number): string =>
    `${findings}${files === null ? '' : ` in ${counted(files, 'file')}`}${proven > 0 ? `, ${digits(proven)} proven` : ''}.`,
  startAt: { before: ' Start at ', after: '.' },
  canAllow: (harm: string): string => ` This kind can let an attacker ${harm}.`,
  breaks: (count: number): string => ` Probably breaks ${counted(count, 'chain')}.`,
  sentence: (text: string): string => ` ${text}.`,
  /** The fixes that are not shown: "3 more Critical fixes, then 12 others." */
  rest: (sameRankCount: number, rank: string, otherCount: number): string =>
    sameRankCount > 0
      ? `${counted(sameRankCount, `more ${rank} fix`, `more ${rank} fixes`)}${otherCount > 0 ? `, then ${counted(otherCount, 'other')}` : ''}.`
      : `${counted(otherCount, 'more fix', 'more fixes')}.`,
  showMore: 'Show more',
  nothingLeft: 'Every finding here is marked fixed or risk accepted, or closed by the service.',
  suggested: 'Suggested order',
  derived:
    'It is the viewer’s own, by severity, proof and exploit chains. Findings of one category at one place count as one fix, which doesn’t prove that one change closes them all.',
  derivedFromChains: 'What breaks a chain goes by its shape.',
  findingsLacking: (count: number): string =>
    `The details of ${counted(count, 'finding')} have not been loaded, so this order may change.`,
  chainsLacking: (count: number, total: number): string =>
    `${digits(count)} of ${counted(total, 'chain')} not loaded, so what breaks ${count === 1 ? 'it' : 'them'} is unknown.`,
  unjudged: (count: number): string =>
    `What breaks ${count === 1 ? 'one' : digits(count)} of the chains is not known.`,
  filtered: 'This plan covers only the findings that match the filter.',
};
