// An entry is a finding or a chain that is decoded in full, for an export or a retest. A report itself decodes only the
// headings of its findings.
import { decodeFinding } from '../decode/finding/finding.ts';
import type { DecodeContext } from '../decode/reader/field-reader.ts';
import type { Finding } from '../model/finding.ts';
import type { Json } from '../json/json.ts';
import type { Row } from '../model/share.ts';
import type { ReportChain } from './chains.ts';
import type { ReportFinding } from './findings.ts';

export interface FindingEntry extends Pick<ReportFinding, 'key' | 'state' | 'reason'> {
  shortId: string;
  finding: Finding;
  /** The records that the finding was decoded from. */
  raw: Json[];
}

export interface ChainEntry extends Pick<ReportChain, 'id' | 'chain' | 'reason'> {
  raw: Json[];
}

/** A record that makes the decoder throw is kept whole in `other`, so that it costs the report nothing else. */
function decodeSafely(row: Row, detail: Json | undefined, context: DecodeContext): Finding {
  try {
    const finding = decodeFinding(detail, row.record, context);
    return finding.id === null && row.id !== null ? { ...finding, id: row.id } : finding;
  } catch {
    const { id, severity, record } = row;
    const blank = decodeFinding(undefined, {}, context);
    return { ...blank, id, severity, other: { record: detail ?? record } };
  }
}

export function entryOf(reported: ReportFinding, context: DecodeContext): FindingEntry {
  const { key, row, reply, state, reason } = reported;
  const raw = reply ? [reply.body, row.record] : [row.record];
  const finding = decodeSafely(row, reply?.body, context);
  return { key, shortId: row.shortId, finding, state, reason, raw };
}

export function chainEntryOf({ id, chain, reason, reply, listed }: ReportChain): ChainEntry {
  return { id, chain, reason, raw: [reply?.body, listed].filter((part) => part !== undefined) };
}
