// Builds snapshots for this folder's tests. Nothing in the site imports it.
import { writeFile, type Format } from '../../src/lib/core/export/write-file.ts';
import { plan } from '../../src/lib/core/i18n/en/plan.ts';
import { record } from '../../src/lib/core/i18n/en/record.ts';
import { report } from '../../src/lib/core/i18n/en/report.ts';
import { standards } from '../../src/lib/core/i18n/en/standards.ts';
import { summary } from '../../src/lib/core/i18n/en/summary.ts';
import { terms } from '../../src/lib/core/i18n/en/terms.ts';
import { ticket } from '../../src/lib/core/i18n/en/ticket.ts';
import { weaknesses } from '../../src/lib/core/i18n/en/weaknesses.ts';
import { plan as chinesePlan } from '../../src/lib/core/i18n/zh-CN/plan.ts';
import { record as chineseRecord } from '../../src/lib/core/i18n/zh-CN/record.ts';
import { report as chineseReport } from '../../src/lib/core/i18n/zh-CN/report.ts';
import { standards as chineseStandards } from '../../src/lib/core/i18n/zh-CN/standards.ts';
import { summary as chineseSummary } from '../../src/lib/core/i18n/zh-CN/summary.ts';
import { terms as chineseTerms } from '../../src/lib/core/i18n/zh-CN/terms.ts';
import { ticket as chineseTicket } from '../../src/lib/core/i18n/zh-CN/ticket.ts';
import { weaknesses as chineseWeaknesses } from '../../src/lib/core/i18n/zh-CN/weaknesses.ts';
import { parseJson } from '../../src/lib/core/json/parse.ts';
import type { Reply } from '../../src/lib/core/model/reply.ts';
import type { ExportOptions } from '../../src/lib/core/document/options.ts';
import type { Snapshot } from '../../src/lib/core/snapshot/snapshot.ts';

export const english: ExportOptions = {
  messages: { terms, record, report, plan, summary, standards, ticket, weaknesses },
  language: 'en',
  marks: new Map(),
  filter: null,
};
export const chinese: ExportOptions = {
  ...english,
  messages: {
    plan: chinesePlan,
    record: chineseRecord,
    report: chineseReport,
    standards: chineseStandards,
    summary: chineseSummary,
    terms: chineseTerms,
    ticket: chineseTicket,
    weaknesses: chineseWeaknesses,
  },
  language: 'zh-CN',
};

/** From a reply's text, or from a value to write as JSON. */
export function replyOf(given: unknown): Reply {
  const text = typeof given === 'string' ? given : JSON.stringify(given);
  const parsed = parseJson(text);
  const body = 'value' in parsed ? parsed.value : text;
  return { text, body, receivedAt: '2027-03-01T02:30:00.000Z', removed: [] };
}

type More = Partial<Omit<Snapshot, 'findings' | 'chains'> & Record<'findings' | 'chains', object>>;

export function snapshotOf(
  share: unknown,
  { findings = {}, chains = {}, ...rest }: More = {},
): Snapshot {
  const replies = (byId: object): Map<string, Reply> =>
    new Map(Object.entries(byId).map(([id, body]) => [id, replyOf(body)]));
  return {
    shareId: 's1',
    service: 'https://service.example',
    viewer: '0.1.0',
    savedAt: '2027-03-01T02:31:00.000Z',
    fields: {},
    share: replyOf(share),
    findings: replies(findings),
    chains: replies(chains),
    missing: [],
    ...rest,
  };
}

type Detail = { vulId: string };

/** A share that lists only ids, with every detail retrieved. */
export function snapshotFrom(given: {
  record?: object;
  findings: Detail[];
  chains?: Detail[];
}): Snapshot {
  const { record: own = { title: 'T' }, findings, chains = [] } = given;
  const ids = (details: Detail[]): string[] => details.map(({ vulId }) => vulId);
  const byId = (details: Detail[]): object =>
    Object.fromEntries(details.map((detail) => [detail.vulId, detail]));
  return snapshotOf(
    { ...own, vulIds: ids(findings), chainIds: ids(chains) },
    { findings: byId(findings), chains: byId(chains) },
  );
}

/** A share of one finding, whose detail holds these fields. */
export function snapshotWith(fields: object): Snapshot {
  const detail = { vulId: 'v1', category: 'SQL Injection', severity: 'high', ...fields };
  return snapshotFrom({ findings: [detail] });
}

/** Unlike `Blob.text`, this keeps a byte-order mark. */
export async function textOf(
  format: Format,
  snapshot: Snapshot,
  options: Partial<ExportOptions> = {},
): Promise<string> {
  const { blob } = await writeFile(format, snapshot, { ...english, ...options });
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(await blob.arrayBuffer());
}
