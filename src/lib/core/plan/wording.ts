// The plan in words, on the landing page and in every report alike.
import type { Messages } from '../i18n/tables.ts';
import type { Figures } from './figures.ts';

import type { Plan, PlannedFix } from './plan.ts';

type PlanMessages = Pick<Messages, 'plan' | 'terms'>;

/** "120 findings at 64 places; 90 proven; 10 withheld" */
export function figuresText(figures: Figures, { plan, terms }: PlanMessages): string {
  const { findings, places, proven, withheld } = figures;
  const count = terms.findingCount(findings);
  return plan.clauses([
    places?.count ? plan.atPlaces(count, places.count, places.isWhole) : count,
    ...(places?.count === 0 ? [plan.placesUnknown] : []),
    ...(proven?.count || proven?.isWhole ? [plan.proven(proven.count, proven.isWhole)] : []),
    ...(proven?.count === 0 && !proven.isWhole ? [plan.proofs.unknown] : []),
    ...(withheld > 0 ? [plan.withheld(withheld)] : []),
  ]);
}

/** "Critical, proven. 18 findings at `SortClause.java:142`. Breaks 3 chains." The place is apart, to be set as code. */
export interface Reason {
  grade: string;
  before: string;
  place: string | null;
  after: string;
}

export function reasonOf(fix: PlannedFix, { plan, terms }: PlanMessages): Reason {
  const { lead, open, rank, ownRank, proof, place, chainsBroken, hasFailed } = fix;
  const { word } = lead.heading.severity;
  const own = (ownRank === 'unknown' && word) || terms.ranks[ownRank];
  const isLent = rank !== ownRank;

  const count = terms.findingCount(open.length);
  const [before, after] = place ? plan.at(count) : [plan.nowhere(count, lead.isLacking), ''];
  return {
    grade: own,
    before: plan.verdict(proof && plan.proofs[proof], isLent ? terms.ranks[rank] : null) + before,
    place,
    after:
      after +
      (chainsBroken > Number(isLent) ? plan.breaks(chainsBroken) : '') +
      (hasFailed ? plan.sentence(terms.stillReported) : ''),
  };
}

/** What follows the fixes that are shown. Null when that is all of them. */
export function restText({ fixes }: Plan, shown: number, messages: PlanMessages): string | null {
  const top = fixes[0]?.rank;
  const rest = fixes.slice(shown);
  if (!top || rest.length === 0) return null;
  const equal = top === 'unknown' ? 0 : rest.filter(({ rank }) => rank === top).length;
  return messages.plan.rest(equal, messages.terms.ranks[top], rest.length - equal);
}

/** What the plan can't know, as sentences. */
export function caveatsOf(
  { unjudged }: Plan,
  lacking: { findings: number; chains: number; allChains: number },
  { plan, terms }: PlanMessages,
): string[] {
  const { findings, chains, allChains } = lacking;
  return [
    ...(findings > 0 ? [plan.findingsLacking(findings)] : []),
    ...(findings > 0 && allChains > 0 ? [terms.moreChains] : []),
    ...(chains > 0 ? [plan.chainsLacking(chains, allChains)] : []),
    ...(unjudged > 0 ? [plan.unjudged(unjudged)] : []),
  ];
}
