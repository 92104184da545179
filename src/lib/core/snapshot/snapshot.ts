import { decodeShare } from '../decode/share/share.ts';
import type { MissingReason } from '../problems/failure.ts';
import type { MappedFields } from '../config/mapped-fields.ts';
import type { Reply } from '../model/reply.ts';
import type { Share } from '../model/share.ts';

/** A finding or a chain whose details were wanted, but were not retrieved. */
export interface MissingDetail {
  kind: 'finding' | 'chain';
  id: string;
  reason: MissingReason;
}

/** Everything that was read of one share. Every format is written from this one value. */
export interface Snapshot {
  shareId: string;
  /** The service's address. */
  service: string;
  /** The viewer's version. */
  viewer: string;
  savedAt: string;
  /** The `fields` setting that the replies were read with. */
  fields: MappedFields;
  share: Reply;
  /** By id. A finding that the share's list gives in full has no reply of its own. */
  findings: Map<string, Reply>;
  /** By id, including any listed row that turned out to be a chain. */
  chains: Map<string, Reply>;
  missing: MissingDetail[];
}

export function shareIn({ share, fields }: Snapshot): Share {
  return decodeShare(share.body, { fields }, share);
}

export function* repliesIn(
  snapshot: Snapshot,
): Generator<['share' | MissingDetail['kind'], string | null, Reply]> {
  yield ['share', null, snapshot.share];
  for (const [id, reply] of snapshot.findings) yield ['finding', id, reply];
  for (const [id, reply] of snapshot.chains) yield ['chain', id, reply];
}
