import type { Chain } from '../model/chain.ts';
import type { Marks } from '../marks/mark.ts';
import type { Heading } from '../model/finding.ts';
import { breakersOf, findingsOf, usesAnyOf, hasRoutes, isStraight } from './breakers.ts';
import { Routes } from './routes.ts';

/** What would break a chain, given the reader's marks. The chain's page and the exports both use it. */
export interface Verdict {
  /**
   * - `broken`: no route is left.
   * - `straight`: there is a single route, so any fix breaks it.
   * - `breakable`: fixing any one of `breakers` breaks it.
   * - `unbreakable`: no single fix breaks it.
   * - `undecided`: no single fix is sure to break it, because the record does not say what a join needs.
   */
  kind: 'broken' | 'straight' | 'breakable' | 'unbreakable' | 'undecided';
  /** The record gives no links, so the steps are assumed to follow one another, and all to be needed. */
  isAssumed: boolean;
  /** The findings that an attacker can no longer use. */
  gone: string[];
  /** Fixing any one of these breaks the chain. */
  breakers: string[];
  /** The other findings that are still on a route. */
  avoidable: string[];
}

type WithStatus = Pick<Heading, 'status'>;

/**
 * Whether an attacker can no longer use a finding. This is stricter than "closed": an accepted risk can still be used,
 * and so perhaps can a finding that the service closed with no reason.
 */
export function isGone(key: string, { status }: WithStatus, marks: Marks): boolean {
  const state = status?.state;
  return marks.get(key)?.status === 'fixed' || state === 'fixed' || state === 'false-positive';
}

/** Null if the routes are not known, or no step names a finding. `find` looks a finding up in the report. */
export function verdictOf(
  chain: Chain,
  find: (id: string) => WithStatus | undefined,
  marks: Marks,
): Verdict | null {
  const findings = findingsOf(chain);
  if (!hasRoutes(chain) || findings.length === 0) return null;
  const gone = findings.filter((id) => {
    const finding = find(id);
    return finding && isGone(id, finding, marks);
  });
  const routes = new Routes(chain);
  const live = routes.live(usesAnyOf(gone));
  const onRoute = new Set([...live].map((at) => chain.steps[at]?.findingId));
  const breakers = breakersOf(chain, gone);
  const avoidable = findings.filter((id) => onRoute.has(id) && !breakers.includes(id));

  const kindOf = (): Verdict['kind'] => {
    if (live.size === 0) return 'broken';
    if (isStraight(chain)) return 'straight';
    if (breakers.length > 0) return 'breakable';
    const hasUnspecifiedJoin = routes.previous.some(
      (inputs, at) => inputs.length > 1 && !chain.steps[at]?.needs,
    );
    return hasUnspecifiedJoin ? 'undecided' : 'unbreakable';
  };
  return { kind: kindOf(), isAssumed: chain.linksAreAssumed, gone, breakers, avoidable };
}
