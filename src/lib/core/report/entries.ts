// A report's findings and chains with all of their text, for what writes or compares them.
import { decodeFinding } from '../decode/finding/finding.ts';
import type { Context } from '../decode/reader/field-reader.ts';
import type { Finding } from '../model/finding.ts';
import type { Json } from '../json/json.ts';
import type { Row } from '../model/share.ts';
import type { ReportChain } from './chains.ts';
import type { ReportFinding } from './findings.ts';

export interface Entry extends Pick<ReportFinding, 'key' | 'state' | 'reason'> {
  shortId: string;
  finding: Finding;
  /** The records that it was read from. */
  raw: Json[];
}

export interface ChainEntry extends Pick<ReportChain, 'id' | 'chain' | 'reason'> {
  raw: Json[];
}

function decoded(row: Row, detail: Json | undefined, context: Context): Finding {
  try {
    const finding = decodeFinding(detail, row.record, context);
    return finding.id === null && row.id !== null ? { ...finding, id: row.id } : finding;
  } catch {
    const { id, severity, record } = row;
    const blank = decodeFinding(undefined, {}, context);
    return { ...blank, id, severity, other: { record: detail ?? record } };
  }
}

export function entryOf(known: ReportFinding, context: Context): Entry {
  const { key, row, reply, state, reason } = known;
  const raw = reply ? [reply.body, row.record] : [row.record];
  const finding = decoded(row, reply?.body, context);
  return { key, shortId: row.shortId, finding, state, reason, raw };
}

export function chainEntryOf({ id, chain, reason, reply, listed }: ReportChain): ChainEntry {
  return { id, chain, reason, raw: [reply?.body, listed].filter((part) => part !== undefined) };
}
