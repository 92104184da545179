import type { Context } from '../decode/reader/field-reader.ts';
import type { Reason } from '../problems/failure.ts';
import type { Reply } from '../model/reply.ts';
import type { Share } from '../model/share.ts';
import { shareIn, type Missing, type Snapshot } from '../snapshot/snapshot.ts';

export type RecordKind = Missing['kind'];

/** What the service has said of a share so far. A report is worked out from this alone. */
export interface Replies extends Context {
  share: Share;
  /** By id. */
  findings: ReadonlyMap<string, Reply>;
  chains: ReadonlyMap<string, Reply>;
  /** Ids that were requested as findings, but turned out to name only a chain. */
  chainsInstead: ReadonlySet<string>;
  /** Why each missing record is missing, by id. Only a snapshot records this. */
  reasons?: Record<RecordKind, ReadonlyMap<string, Reason>>;
}

export function repliesOf(snapshot: Snapshot): Replies {
  const { fields, findings, chains, missing } = snapshot;
  const reasons = { finding: new Map<string, Reason>(), chain: new Map<string, Reason>() };
  for (const { kind, id, reason } of missing) reasons[kind].set(id, reason);
  const chainsInstead = new Set(
    [...chains.keys()].filter((id) => !findings.has(id) && !reasons.finding.has(id)),
  );
  return { share: shareIn(snapshot), fields, findings, chains, chainsInstead, reasons };
}
