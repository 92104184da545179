// The plan in words, on the landing page and in every report alike.
import type { Messages } from '../i18n/tables.ts';
import { proofOf } from '../model/finding.ts';
import { plainPath } from '../text/paths.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import type { Plan, PlanEntry } from './plan.ts';

type PlanMessages = Pick<Messages, 'plan' | 'terms'>;

/** "Critical, proven. 18 findings at `SortClause.java:142`. Probably breaks 3 chains." The place is apart, to be set as code. */
export interface Reason {
  grade: string;
  before: string;
  place: string | null;
  after: string;
}

/** "Critical. 5 findings in 4 files, 3 proven. Start at `Reader.java:12`." It counts only that severity. */
function spreadOf(entry: PlanEntry, { plan, terms }: PlanMessages): [string, string] {
  const [{ ownRank, place }] = entry;
  const headings = entry
    .flatMap(({ open }) => open.map(({ heading }) => heading))
    .filter(({ severity }) => severity.rank === ownRank);
  const files = new Set(headings.map(({ place }) => plainPath(place?.file ?? '')));
  const proven = headings.filter((heading) => proofOf(heading) === 'verified').length;
  const spread = plan.spread(
    terms.findingCount(headings.length),
    files.has('') ? null : files.size,
    proven,
  );
  const { before, after } = place ? plan.startAt : { before: '', after: '' };
  return [plan.verdict(null, null) + spread + before, after];
}

export function reasonOf(
  entry: PlanEntry,
  messages: PlanMessages & Pick<Messages, 'weaknesses'>,
): Reason {
  const { plan, terms, weaknesses } = messages;
  const { lead, open, rank, ownRank, proof, place, chainsBroken, hasFailed } = entry[0];
  const grade = (ownRank === 'unknown' && lead.heading.severity.word) || terms.ranks[ownRank];
  if (entry.length > 1) {
    const [before, after] = spreadOf(entry, messages);
    return { grade, before, place, after };
  }

  const isLent = rank !== ownRank;
  const count = terms.findingCount(open.length);
  const [before, after] = place ? plan.at(count) : [plan.nowhere(count, lead.isLacking), ''];
  // With no reason of its own to be here, it would only repeat its row of the list.
  const kind = chainsBroken === 0 && !hasFailed && weaknessOf(lead.heading.cwes);
  return {
    grade,
    before: plan.verdict(proof && plan.proofs[proof], isLent ? terms.ranks[rank] : null) + before,
    place,
    after:
      after +
      (chainsBroken > Number(isLent) ? plan.breaks(chainsBroken) : '') +
      (hasFailed ? plan.sentence(terms.stillReported) : '') +
      (kind ? plan.canAllow(weaknesses.kinds[kind].harm) : ''),
  };
}

/** What follows the entries that are shown. Null when that is all of them. */
export function restText(
  { fixes, entries }: Plan,
  shown: number,
  messages: PlanMessages,
): string | null {
  const top = fixes[0]?.rank;
  const rest = entries.slice(shown).flat();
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
