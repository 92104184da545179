import { chainsNamedBy } from '../decode/finding/named-chains.ts';
import { rowWithDetail, unlistedRows } from '../decode/share/rows.ts';
import type { ChainMention } from '../model/chain.ts';
import type { Reason } from '../problems/failure.ts';
import type { Reply } from '../model/reply.ts';
import type { Row } from '../model/share.ts';
import type { Known } from '../plan/fixes.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { Replies } from './replies.ts';

/** A finding as far as the replies know it. Only what relates it to others is decoded. */
export interface ReportFinding extends Known {
  /** As its detail shows it, once that has come. */
  row: Row;
  reply: Reply | undefined;
  isListed: boolean;
  state: 'whole' | 'withheld' | 'missing';
  /** Why it is missing. */
  reason: Reason | null;
  /** The chains that it names. */
  mentions: ChainMention[];
}

export type ReportFindings = ReadonlyMap<string, ReportFinding>;

/** A row with no id of its own has no address at the service. */
const replyTo = ({ key, id }: Row, { findings }: Replies): Reply | undefined =>
  key === id ? findings.get(key) : undefined;

function findingOf(row: Row, isListed: boolean, replies: Replies): ReportFinding {
  const { key, heading, record, detailLevel } = row;
  const reply = replyTo(row, replies);
  const state = heading.withheld ? 'withheld' : detailLevel === 'all' ? 'whole' : 'missing';
  const isLacking = state === 'missing';
  const reason = isLacking ? (replies.reasons?.finding.get(key) ?? 'not-saved') : null;
  const mentions = chainsNamedBy(reply?.body, record, replies);
  return { key, heading, row, reply, isListed, state, isLacking, reason, mentions };
}

/**
 * By key: the share's rows in its order, less those that are chains, then by id the findings that the
 * service gave without listing them. One that has had no reply since `earlier` is not read again.
 */
export function* findingsOf(replies: Replies, earlier?: ReportFindings): Work<ReportFindings> {
  const { share, chainsInstead } = replies;
  const findings = new Map<string, ReportFinding>();
  for (const row of share.rows) {
    if (chainsInstead.has(row.key) && row.detailLevel === 'id') continue;
    const [reply, known] = [replyTo(row, replies), earlier?.get(row.key)];
    const finding =
      known && known.reply === reply
        ? known
        : findingOf(reply ? rowWithDetail(row, reply.body, replies) : row, true, replies);
    yield void findings.set(row.key, finding);
  }
  for (const row of unlistedRows(share.rows, replies.findings, replies))
    yield void findings.set(row.key, findingOf(row, false, replies));
  return findings;
}
