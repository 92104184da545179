import { counted, digits } from '../formats.ts';

export const chain = {
  area: 'chain' as const,
  stepCount: (count: number): string => counted(count, 'step'),
  tooLong: (most: number): string =>
    `A chain of more than ${digits(most)} steps is listed, but not drawn or analysed.`,
  moreSteps: (count: number): string => `Show more steps (${digits(count)} left)`,
  breakers: (count: number): string =>
    count === 1
      ? 'One finding lies on every route. Fixing it breaks the chain.'
      : `${digits(count)} findings lie on every route. Fixing any one of them breaks the chain.`,
  noBreaker: 'No single fix breaks this chain: each finding can be gone round.',
  everyRoute: 'On every route',
  ifFixed: 'If this is fixed',
  tick: 'Tick a finding to see which routes would remain.',
  broken: 'With that fixed, no route reaches the impact.',
  remains: (steps: number[]): string =>
    `The impact is still reached, through ${steps.length === 1 ? 'step' : 'steps'} ${steps.join(', ')}.`,
  cutOff: 'No longer on a route',
  graph: 'Graph',
  graphLabel: 'The steps, from entry to impact',
  graphKeys: 'Arrow keys move between steps, and Enter selects.',
  node: (number: number, title: string, note: string | null, next: number[]): string =>
    `Step ${number}: ${title}${note ? ` (${note})` : ''}. ${next.length > 0 ? `Leads to ${next.join(', ')}.` : 'Ends the route.'}`,
  saveSvg: 'Save as SVG',
};
