import { chainsNamedBy } from '../decode/finding/named-chains.ts';
import { rowWithDetail, unlistedRows } from '../decode/share/rows.ts';
import type { ChainMention } from '../model/chain.ts';
import type { MissingReason } from '../problems/failure.ts';
import type { Reply } from '../model/reply.ts';
import type { Row } from '../model/share.ts';
import type { PlanFinding } from '../plan/fixes.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { Replies } from './replies.ts';

/** What the replies so far say of a finding. Only its heading and its mentions of chains are decoded. */
export interface ReportFinding extends PlanFinding {
  /** The finding's row in the list, updated from its details once they have arrived. */
  row: Row;
  reply: Reply | undefined;
  isListed: boolean;
  state: 'whole' | 'withheld' | 'missing';
  /** Why the finding's details are missing. Null if they are not. */
  reason: MissingReason | null;
  /** The chains that the finding names. */
  mentions: ChainMention[];
}

export type ReportFindings = ReadonlyMap<string, ReportFinding>;

/** A row whose id is missing or duplicated can't be requested from the service, so no reply belongs to it. */
const replyTo = ({ key, id }: Row, { findings }: Replies): Reply | undefined =>
  key === id ? findings.get(key) : undefined;

function stateOf({ heading, detailLevel }: Row): ReportFinding['state'] {
  if (heading.withheld) return 'withheld';
  return detailLevel === 'all' ? 'whole' : 'missing';
}

function findingOf(row: Row, isListed: boolean, replies: Replies): ReportFinding {
  const { key, heading, record } = row;
  const reply = replyTo(row, replies);
  const state = stateOf(row);
  const isLacking = state === 'missing';
  const reason = isLacking ? (replies.reasons?.finding.get(key) ?? 'not-saved') : null;
  const mentions = chainsNamedBy(reply?.body, record, replies);
  return { key, heading, row, reply, isListed, state, isLacking, reason, mentions };
}

/**
 * The findings by key. First come the share's rows in its order, without those that turned out to be chains. Then, by
 * id, come the findings that the service returned but did not list. A listed finding with no new reply since `earlier`
 * is not decoded again.
 */
export function* findingsOf(replies: Replies, earlier?: ReportFindings): Work<ReportFindings> {
  const { share, chainsInstead } = replies;
  const findings = new Map<string, ReportFinding>();
  for (const row of share.rows) {
    if (chainsInstead.has(row.key) && row.detailLevel === 'id') continue;
    const [reply, cached] = [replyTo(row, replies), earlier?.get(row.key)];
    if (cached && cached.reply === reply) findings.set(row.key, cached);
    else {
      const updated = reply ? rowWithDetail(row, reply.body, replies) : row;
      findings.set(row.key, findingOf(updated, true, replies));
    }
    yield;
  }
  for (const row of unlistedRows(share.rows, replies.findings, replies))
    yield void findings.set(row.key, findingOf(row, false, replies));
  return findings;
}
