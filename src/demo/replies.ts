// What the demo service answers to each share operation. service.ts handles the HTTP.
import { rowOf } from './generator/scan.ts';
import type { SampleDetail, SampleRecord, SampleShare } from './samples/types.ts';

export interface DemoReply {
  status: number;
  body: SampleRecord;
}

export interface ShareRequest {
  shareId: string;
  /** `vuls` or `exploit-chains`. Absent in a request for the share itself. */
  folder?: string;
  vulId?: string;
  code: unknown;
}

const findingSummaryFields = [
  'vulId',
  'category',
  'severity',
  'cweId',
  'location',
  'apiMethod',
  'apiPath',
  'purchaseStatus',
];
const chainSummaryFields = ['vulId', 'title', 'severity'];

/** An error in the form that the service's API documents as `ErrorResponse`. */
export function errorReply(status: number, errCode: string, errDetail: string): DemoReply {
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
      : { vuls: summaries(findings, findingSummaryFields) }),
    total: findings.length,
    resultsStat: {
      total: findings.length,
      criticalCount: count('critical'),
      highCount: count('high'),
      mediumCount: count('medium'),
      lowCount: count('low'),
    },
    exploitChains: summaries(chains, chainSummaryFields),
  };
}

function successReply({ isJustScanned }: SampleShare, body: SampleRecord): DemoReply {
  const dates = isJustScanned ? ['createdAt', 'updatedAt'].filter((name) => name in body) : [];
  const now = Object.fromEntries(dates.map((name) => [name, new Date().toISOString()]));
  return { status: 200, body: { ...body, ...now } };
}

export function replyTo(shares: SampleShare[], request: ShareRequest): DemoReply {
  const { shareId, folder, vulId, code } = request;
  const share = shares.find(({ id }) => id === shareId);
  if (!share) return errorReply(404, 'SHARE_NOT_FOUND', 'The share does not exist.');
  if (share.expired) return errorReply(403, 'SHARE_EXPIRED', 'The share has expired.');
  if (share.code !== undefined && code !== share.code)
    return code === undefined
      ? errorReply(403, 'EXTRACTION_CODE_REQUIRED', 'An extraction code is required.')
      : errorReply(403, 'EXTRACTION_CODE_INVALID', 'The extraction code is incorrect.');
  if (folder === undefined) return successReply(share, shareBody(share));

  const isFinding = folder === 'vuls';
  const records = isFinding ? [...share.findings, ...(share.unlisted ?? [])] : share.chains;
  const body = records.find((item) => item.vulId === vulId);
  if (body) return successReply(share, body);
  return isFinding
    ? errorReply(404, 'VUL_NOT_FOUND', 'The finding does not exist in this share.')
    : errorReply(404, 'CHAIN_NOT_FOUND', 'The exploit chain does not exist in this share.');
}
