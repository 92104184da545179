import type { record } from '../i18n/en/record.ts';
import type { Chain, LooseLink } from '../model/chain.ts';
import { maxLinks, maxSteps, type NoRoutes } from './breakers.ts';
import type { Verdict } from './verdict.ts';

type Messages = typeof record;

/** Tells the reader why a chain has no verdict. */
export function noRoutesText(why: NoRoutes, t: Messages): string {
  return why === 'too-large' ? t.tooLarge(maxSteps, maxLinks) : t.noRoutes[why];
}

export function verdictText({ kind, isAssumed, gone, breakers }: Verdict, t: Messages): string {
  if (isAssumed) return t.ifEveryStepIsNeeded[kind === 'broken' ? 'broken' : 'straight'];
  return kind === 'breakable' ? t.breakers(breakers.length, gone.length > 0) : t.verdicts[kind];
}

/** Tells the reader whether a verdict comes from the chain's links, or from an assumed order. */
export const basisText = ({ isAssumed }: Verdict, t: Messages): string =>
  isAssumed ? t.assumed : t.derived;

/** Words a link that could not be drawn. An end that is a string names no known step, and is quoted. */
export function looseLinkText(
  { from, to, label }: LooseLink,
  { steps }: Chain,
  t: Messages,
): string {
  const name = (end: number | string): string =>
    typeof end === 'string' ? `“${end}”` : t.step(steps[end]?.number ?? '');
  return `${name(from)} → ${name(to)}${label === null ? '' : ` (${label})`}`;
}
