import { counted, digits } from '../formats.ts';

export const chain = {
  area: 'chain',
  stepCount: (count: number): string => counted(count, 'step'),
  moreSteps: (count: number): string => `Show more steps (${digits(count)} left)`,
  breakers: (count: number): string =>
    count === 1
      ? 'One finding lies on every route. Fixing it breaks the chain.'
      : `${digits(count)} findings lie on every route. Fixing any one of them breaks the chain.`,
  straight:
    'Going by its shape, this chain has one route, so fixing any one of its findings breaks it.',
  noBreaker: 'No single fix breaks this chain: each finding can be gone round.',
  noSureBreaker:
    'No single fix is sure to break this chain: the record doesn’t say whether a step with several inputs needs them all.',
  noFindings: 'No step names a finding, so nothing is said of what breaks this chain.',
  everyRoute: 'On every route',
  ifFixed: 'If this is fixed',
  tick: 'Tick a finding to see which routes would remain.',
  broken: 'With that fixed, no route reaches the impact.',
  remains: (steps: string[]): string =>
    `The impact is still reached, through ${steps.length === 1 ? 'step' : 'steps'} ${steps.join(', ')}.`,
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
