import type { Chain } from '../model/chain.ts';
import type { Marks } from '../marks/mark.ts';
import type { Heading } from '../model/finding.ts';
import { breakersOf, findingsOf, fixing, hasRoutes, isStraight } from './breakers.ts';
import { Routes } from './routes.ts';

/** What breaks a chain as its findings now stand, for its page and for reports alike. */
export interface Verdict {
  /** `undecided`: no one fix is sure to break it, for the record does not say what a join needs. */
  kind: 'broken' | 'straight' | 'breakable' | 'unbreakable' | 'undecided';
  /** It holds only if every step is needed, which the record does not say. */
  isAssumed: boolean;
  /** The findings that an attacker can no longer use. */
  gone: string[];
  /** Fixing any one of these breaks the chain. */
  breakers: string[];
  /** The other findings that are still on a route. */
  avoidable: string[];
}

type Standing = Pick<Heading, 'status'>;

/** An attacker can still use a risk that is accepted, and perhaps a finding that is closed with no reason. */
export function isGone(key: string, { status }: Standing, marks: Marks): boolean {
  const state = status?.state;
  return marks.get(key)?.status === 'fixed' || state === 'fixed' || state === 'false-positive';
}

/** Null where the routes are not known, or no step names a finding. `find` gives those that the report holds. */
export function verdictOf(
  chain: Chain,
  find: (id: string) => Standing | undefined,
  marks: Marks,
): Verdict | null {
  const findings = findingsOf(chain);
  if (!hasRoutes(chain) || findings.length === 0) return null;
  const gone = findings.filter((id) => {
    const finding = find(id);
    return finding && isGone(id, finding, marks);
  });
  const routes = new Routes(chain);
  const live = routes.live(fixing(gone));
  const onRoute = new Set([...live].map((at) => chain.steps[at]?.findingId));
  const breakers = breakersOf(chain, gone);
  const avoidable = findings.filter((id) => onRoute.has(id) && !breakers.includes(id));

  const kindOf = (): Verdict['kind'] => {
    if (live.size === 0) return 'broken';
    if (isStraight(chain)) return 'straight';
    if (breakers.length > 0) return 'breakable';
    const hasOpenJoin = routes.previous.some(
      (inputs, at) => inputs.length > 1 && !chain.steps[at]?.needs,
    );
    return hasOpenJoin ? 'undecided' : 'unbreakable';
  };
  return { kind: kindOf(), isAssumed: chain.linksAreAssumed, gone, breakers, avoidable };
}
