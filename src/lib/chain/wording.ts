import type { record } from '../i18n/en/record.ts';
import type { Chain, LooseLink } from '../model/chain.ts';
import { mostLinks, mostSteps, type NoRoutes } from './breakers.ts';

type Words = typeof record;

/** Why nothing is said of what breaks a chain, on its page and in reports alike. */
export function noRoutesText(why: NoRoutes, t: Words): string {
  return why === 'too-large' ? t.tooLarge(mostSteps, mostLinks) : t.noRoutes[why];
}

export function looseLinkText({ from, to, label }: LooseLink, { steps }: Chain, t: Words): string {
  const name = (end: number | string): string =>
    typeof end === 'string' ? `“${end}”` : t.step(steps[end]?.number ?? '');
  return `${name(from)} → ${name(to)}${label === null ? '' : ` (${label})`}`;
}
