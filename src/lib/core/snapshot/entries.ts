import { decodeFinding } from '../decode/finding/finding.ts';
import { decodeShare } from '../decode/share/share.ts';
import type { Reason } from '../model/failure.ts';
import type { Finding } from '../model/finding.ts';
import type { Json } from '../model/json.ts';
import type { Row, Share } from '../model/share.ts';
import type { Missing, Snapshot } from './snapshot.ts';

/** A finding as far as the snapshot knows it. */
export interface Entry {
  key: string;
  shortId: string;
  finding: Finding;
  state: 'whole' | 'withheld' | 'missing';
  /** Why it is missing. */
  reason: Reason | null;
  /** The records that it was read from. */
  raw: Json[];
}

export function shareIn({ share, fields }: Snapshot): Share {
  return decodeShare(share.body, { fields }, share);
}

export function reasonsFor(kind: Missing['kind'], { missing }: Snapshot): Map<string, Reason> {
  return new Map(
    missing.filter((item) => item.kind === kind).map(({ id, reason }) => [id, reason]),
  );
}

function findingOf(row: Row, detail: Json | undefined, { fields }: Snapshot): Finding {
  try {
    const finding = decodeFinding(detail, row.record, { fields });
    return finding.id === null && row.id !== null ? { ...finding, id: row.id } : finding;
  } catch {
    const blank = decodeFinding(undefined, {}, { fields });
    return {
      ...blank,
      id: row.id,
      severity: row.severity,
      other: { record: detail ?? row.record },
    };
  }
}

/** Leaves out the rows that turned out to be chains. */
export function* entriesOf(snapshot: Snapshot, rows: readonly Row[]): Generator<Entry> {
  const reasons = reasonsFor('finding', snapshot);
  for (const row of rows) {
    const { key, id, shortId, record } = row;
    const detail = key === id ? snapshot.findings.get(key)?.body : undefined;
    const held = detail !== undefined || row.detailLevel === 'all';
    if (!held && snapshot.chains.has(key) && !reasons.has(key)) continue;
    const finding = findingOf(row, detail, snapshot);
    const state = finding.withheld ? 'withheld' : held ? 'whole' : 'missing';
    const reason = state === 'missing' ? (reasons.get(key) ?? 'not-saved') : null;
    const raw = detail === undefined ? [record] : [detail, record];
    yield { key, shortId, finding, state, reason, raw };
  }
}
