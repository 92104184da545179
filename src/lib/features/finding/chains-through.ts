import { breakersOf } from '$lib/core/chain/breakers.ts';
import { findingsIn, type ChainMention } from '$lib/core/model/chain.ts';
import type { Finding } from '$lib/core/model/finding.ts';
import type { Report } from '$lib/core/report/report.ts';

export interface ChainThrough extends ChainMention {
  /** The finding lies on every route of the chain, by links that its record states. */
  breaks: boolean;
}

/** The chains that a finding names, in its own order, and then those that name it. */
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
    const known = report?.chains.get(mention.id);
    const isStated = known?.reason === null && !known.chain.linksAreAssumed;
    return { ...mention, breaks: isStated && breakersOf(known.chain).includes(key) };
  });
}
