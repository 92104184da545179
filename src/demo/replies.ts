import { rowOf } from './generator/scan.ts';
import type { SampleDetail, SampleRecord, SampleShare } from './samples/types.ts';

export interface DemoReply {
  status: number;
  body: SampleRecord;
}

export interface Question {
  shareId: string;
  folder?: string;
  vulId?: string;
  code: unknown;
}

const findingSummary = [
  'vulId',
  'category',
  'severity',
  'cweId',
  'location',
  'apiMethod',
  'apiPath',
  'purchaseStatus',
];
const chainSummary = ['vulId', 'title', 'severity'];

/** The contract's ErrorResponse. */
export function refusal(status: number, errCode: string, errDetail: string): DemoReply {
  return { status, body: { errCode, errDetail } };
}

function summaries(details: SampleDetail[], fields: string[]): SampleRecord[] {
  return details.map((detail) => Object.fromEntries(fields.map((name) => [name, detail[name]])));
}

export function shareBody({ record, findings, chains, isServiceForm }: SampleShare): SampleRecord {
  const count = (rank: string): number =>
    findings.filter(({ severity }) => String(severity).toLowerCase() === rank).length;
  return {
    ...record,
    ...(isServiceForm
      ? { data: findings.map(rowOf) }
      : { vuls: summaries(findings, findingSummary) }),
    total: findings.length,
    resultsStat: {
      total: findings.length,
      criticalCount: count('critical'),
      highCount: count('high'),
      mediumCount: count('medium'),
      lowCount: count('low'),
    },
    exploitChains: summaries(chains, chainSummary),
  };
}

function dated({ isJustScanned }: SampleShare, body: SampleRecord): DemoReply {
  const dates = isJustScanned ? ['createdAt', 'updatedAt'].filter((name) => name in body) : [];
  const now = Object.fromEntries(dates.map((name) => [name, new Date().toISOString()]));
  return { status: 200, body: { ...body, ...now } };
}

export function replyTo(shares: SampleShare[], question: Question): DemoReply {
  const { shareId, folder, vulId, code } = question;
  const share = shares.find(({ id }) => id === shareId);
  if (!share) return refusal(404, 'SHARE_NOT_FOUND', 'The share does not exist.');
  if (share.expired) return refusal(403, 'SHARE_EXPIRED', 'The share has expired.');
  if (share.code !== undefined && code !== share.code)
    return code === undefined
      ? refusal(403, 'EXTRACTION_CODE_REQUIRED', 'An extraction code is required.')
      : refusal(403, 'EXTRACTION_CODE_INVALID', 'The extraction code is incorrect.');
  if (folder === undefined) return dated(share, shareBody(share));

  const isFinding = folder === 'vuls';
  const records = isFinding ? [...share.findings, ...(share.unlisted ?? [])] : share.chains;
  const body = records.find((item) => item.vulId === vulId);
  if (body) return dated(share, body);
  return isFinding
    ? refusal(404, 'VUL_NOT_FOUND', 'The finding does not exist in this share.')
    : refusal(404, 'CHAIN_NOT_FOUND', 'The exploit chain does not exist in this share.');
}
