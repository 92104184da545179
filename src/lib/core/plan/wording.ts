// The plan in words, on the landing page and in every report alike.
import type { Messages } from '../i18n/tables.ts';
import { proofOf } from '../model/finding.ts';
import { normalisedPath } from '../text/paths.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import type { Plan, PlanEntry } from './plan.ts';

type PlanMessages = Pick<Messages, 'plan' | 'terms'>;

/**
 * Why an entry is in the plan: "Critical, proven. 18 findings at `SortClause.java:142`. Probably breaks 3 chains." The
 * text is in pieces, so that the severity (`grade`) and the place can be styled.
 */
export interface EntryReason {
  grade: string;
  before: string;
  place: string | null;
  after: string;
}

/**
 * The text before and after the place, for an entry of several fixes: "Critical. 5 findings in 4 files, 3 proven. Start
 * at `Reader.java:12`." Only findings of the entry's severity are counted.
 */
function spreadOf(entry: PlanEntry, { plan, terms }: PlanMessages): [string, string] {
  const [{ ownRank, place }] = entry;
  const headings = entry
    .flatMap(({ open }) => open.map(({ heading }) => heading))
    .filter(({ severity }) => severity.rank === ownRank);
  const files = new Set(headings.map(({ place }) => normalisedPath(place?.file ?? '')));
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
): EntryReason {
  const { plan, terms, weaknesses } = messages;
  const { lead, open, rank, ownRank, proof, place, chainsBroken, hasFailed } = entry[0];
  const grade = (ownRank === 'unknown' && lead.heading.severity.word) || terms.ranks[ownRank];
  if (entry.length > 1) {
    const [before, after] = spreadOf(entry, messages);
    return { grade, before, place, after };
  }

  const isRaisedByChain = rank !== ownRank;
  const count = terms.findingCount(open.length);
  const [before, after] = place ? plan.at(count) : [plan.nowhere(count, lead.isLacking), ''];
  // If no chain or failed fix explains the entry, it says what the flaw can allow, so as not to just repeat the list.
  const kind = chainsBroken === 0 && !hasFailed && weaknessOf(lead.heading.cwes);
  // The verdict already mentions one chain if that chain raised the fix's rank.
  const chainsMentioned = isRaisedByChain ? 1 : 0;
  return {
    grade,
    before:
      plan.verdict(proof && plan.proofs[proof], isRaisedByChain ? terms.ranks[rank] : null) +
      before,
    place,
    after:
      after +
      (chainsBroken > chainsMentioned ? plan.breaks(chainsBroken) : '') +
      (hasFailed ? plan.sentence(terms.stillReported) : '') +
      (kind ? plan.canAllow(weaknesses.kinds[kind].harm) : ''),
  };
}

/** The sentence that counts the fixes after the first `shown` entries. Null if there are none. */
export function restText(
  { fixes, entries }: Plan,
  shown: number,
  messages: PlanMessages,
): string | null {
  const top = fixes[0]?.rank;
  const rest = entries.slice(shown).flat();
  if (!top || rest.length === 0) return null;
  const sameRankCount = top === 'unknown' ? 0 : rest.filter(({ rank }) => rank === top).length;
  return messages.plan.rest(sameRankCount, messages.terms.ranks[top], rest.length - sameRankCount);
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
