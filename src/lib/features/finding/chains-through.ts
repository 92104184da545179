import { breakersOf } from '$lib/core/chain/breakers.ts';
import { findingsIn, type ChainMention } from '$lib/core/model/chain.ts';
import type { Finding } from '$lib/core/model/finding.ts';
import type { Report } from '$lib/core/report/report.ts';

export interface ChainThrough extends ChainMention {
  /** Fixing the finding breaks the chain. False if the chain has not loaded, or its links are only assumed. */
  breaks: boolean;
}

/** The chains that a finding names, in the finding's order, followed by the other chains that name the finding. */
export function chainsThrough(
  report: Report | undefined,
  key: string,
  finding: Finding,
): ChainThrough[] {
  const mentions = new Map(finding.chains.map((mention) => [mention.id, mention]));
  for (const { id, chain } of report?.chains.values() ?? [])
    if (mentions.has(id) || findingsIn(chain).includes(key))
      mentions.set(id, { id, title: chain.title, severity: chain.severity });
  return [...mentions.values()].map((mention) => {
    const reportChain = report?.chains.get(mention.id);
    const hasStatedLinks = reportChain?.reason === null && !reportChain.chain.linksAreAssumed;
    return { ...mention, breaks: hasStatedLinks && breakersOf(reportChain.chain).includes(key) };
  });
}
