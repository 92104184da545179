import { counted, digits } from '../formats.ts';

/** A chain's page and its graph. */
export const chain = {
  area: 'chain',
  stepCount: (count: number): string => counted(count, 'step'),
  moreSteps: (count: number): string => `Show more steps (${digits(count)} left)`,
  suggested: 'Suggested',
  noFindings: 'No step names a finding, so nothing is said of what breaks this chain.',
  everyRoute: 'On every route',
  ifFixed: 'If this is fixed',
  broken: 'With that fixed, no route reaches the impact.',
  remains: (steps: string[]): string =>
    `The impact is still reached, through ${steps.length === 1 ? 'step' : 'steps'} ${steps.join(', ')}.`,
  manyRemain: (count: number): string =>
    `The impact is still reached, through ${counted(count, 'step')}.`,
  notInReport: (id: string): string => `Finding ${id}, which this report does not list`,
  notLoaded: (id: string): string => `Finding ${id}, which could not be loaded`,
  cutOff: 'No longer on a route',
  graph: 'Graph',
  noLinks: 'No link is known, so there is no graph.',
  oneStep: 'A chain of one step has no graph.',
  graphLabel: 'The steps, from entry to impact',
  graphKeys: 'Arrow keys move between steps, and Enter selects.',
  node: (number: string, title: string, note: string, next: string[]): string =>
    `Step ${number}: ${title}${note ? ` (${note})` : ''}. ${next.length > 0 ? `Leads to ${next.join(', ')}.` : 'Ends the route.'}`,
  saveSvg: 'Save as SVG',
};
