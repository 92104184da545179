import type { Reason } from '../model/failure.ts';
import type { MappedFields } from '../model/mapped-fields.ts';
import type { Reply } from '../model/reply.ts';

/** A detail that was wanted and did not come. */
export interface Missing {
  kind: 'finding' | 'chain';
  id: string;
  reason: Reason;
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
  /** By id. A row that the list holds whole needs no reply of its own. */
  findings: Map<string, Reply>;
  /** By id, including any listed row that turned out to be a chain. */
  chains: Map<string, Reply>;
  missing: Missing[];
}
