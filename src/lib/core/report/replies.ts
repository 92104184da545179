import type { DecodeContext } from '../decode/reader/field-reader.ts';
import type { MissingReason } from '../problems/failure.ts';
import type { Reply } from '../model/reply.ts';
import type { Share } from '../model/share.ts';
import { shareIn, type MissingDetail, type Snapshot } from '../snapshot/snapshot.ts';

export type RecordKind = MissingDetail['kind'];

/** What the service has said of a share so far. A report is worked out from this alone. */
export interface Replies extends DecodeContext {
  share: Share;
  /** By id. */
  findings: ReadonlyMap<string, Reply>;
  chains: ReadonlyMap<string, Reply>;
  /** Ids that were requested as findings, but turned out to name only a chain. */
  chainsInstead: ReadonlySet<string>;
  /** Why each missing record is missing, by id. Only a snapshot records this. */
  reasons?: Record<RecordKind, ReadonlyMap<string, MissingReason>>;
}

export function repliesOf(snapshot: Snapshot): Replies {
  const { fields, findings, chains, missing } = snapshot;
  const reasons = {
    finding: new Map<string, MissingReason>(),
    chain: new Map<string, MissingReason>(),
  };
  for (const { kind, id, reason } of missing) reasons[kind].set(id, reason);
  const chainsInstead = new Set(
    [...chains.keys()].filter((id) => !findings.has(id) && !reasons.finding.has(id)),
  );
  return { share: shareIn(snapshot), fields, findings, chains, chainsInstead, reasons };
}
