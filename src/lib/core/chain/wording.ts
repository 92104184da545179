import type { record } from '../i18n/en/record.ts';
import type { Chain, LooseLink } from '../model/chain.ts';
import { maxLinks, maxSteps, type NoRoutes } from './breakers.ts';

type Messages = typeof record;

/** Why nothing is said of what breaks a chain, on its page and in reports alike. */
export function noRoutesText(why: NoRoutes, t: Messages): string {
  return why === 'too-large' ? t.tooLarge(maxSteps, maxLinks) : t.noRoutes[why];
}

export function looseLinkText(
  { from, to, label }: LooseLink,
  { steps }: Chain,
  t: Messages,
): string {
  const name = (end: number | string): string =>
    typeof end === 'string' ? `“${end}”` : t.step(steps[end]?.number ?? '');
  return `${name(from)} → ${name(to)}${label === null ? '' : ` (${label})`}`;
}
