import { chain, large, retest, single } from './generator/shares.ts';
import {
  invoiceHarvest,
  searchToServer,
  staffTakeover,
  type SampleChain,
} from './samples/chains.ts';
import { allFindings } from './samples/findings.ts';
import type { SampleDetail, SampleRecord, SampleShare } from './samples/types.ts';

function record(title: string, description: string): SampleRecord {
  return {
    title,
    projectName: 'lantern-shop',
    lang: 'java',
    description,
    createdAt: '2026-11-12T09:30:00Z',
    expiresAt: '2036-12-31T00:00:00Z',
  };
}

function passesThrough({ steps, nodes }: SampleChain, vulId: string): boolean {
  return (steps ?? nodes ?? []).some((step) => step.vulId === vulId);
}

/** Gives each finding the ids of its chains in this share, so that it never names a chain that the share lacks. */
function contents(
  findings: SampleDetail[],
  chains: SampleChain[],
): Pick<SampleShare, 'findings' | 'chains'> {
  const linked = findings.map((finding) => {
    const exploitChainIds = chains
      .filter((each) => passesThrough(each, finding.vulId))
      .map(({ vulId }) => vulId);
    return exploitChainIds.length > 0 ? { ...finding, exploitChainIds } : finding;
  });
  return { findings: linked, chains };
}

export const sampleShares: SampleShare[] = [
  {
    id: 'demo',
    label: { en: 'Open report', 'zh-CN': '公开报告' },
    record: record(
      'Lantern Shop security assessment',
      'An assessment of the storefront, back office and media service of release 4.2.0. Lantern Shop and all of these findings are made up.',
    ),
    ...contents(allFindings, [searchToServer, staffTakeover, invoiceHarvest]),
  },
  {
    id: 'protected',
    label: { en: 'Protected report', 'zh-CN': '需要提取码的报告' },
    code: 'k7Qp',
    record: record(
      'Lantern Shop checkout review',
      'The findings that bear on finding a product, paying for it and getting an invoice.',
    ),
    ...contents(allFindings.slice(0, 8), [searchToServer]),
  },
  single,
  large,
  retest,
  chain,
  {
    id: 'empty',
    label: { en: 'No findings', 'zh-CN': '没有漏洞' },
    record: record('Lantern Shop help pages review', 'A review of the static help pages.'),
    ...contents([], []),
  },
  {
    id: 'expired',
    label: { en: 'Expired report', 'zh-CN': '已过期的报告' },
    expired: true,
    record: {
      ...record('Lantern Shop early results', 'Shared for one day, ahead of the full report.'),
      createdAt: '2026-11-09T12:00:00Z',
      expiresAt: '2026-11-10T12:00:00Z',
    },
    ...contents([], []),
  },
];
