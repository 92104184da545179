import { worstFirstBy } from '../model/severity.ts';
import { isPartial, type Share } from '../model/share.ts';
import type { MissingDetail } from '../snapshot/snapshot.ts';
import type { ReportChain } from './chains.ts';
import type { ReportFinding } from './findings.ts';

/** How much of a share's details a report holds. Retrieved, withheld and missing findings add up to `wanted`. */
export interface Tally {
  wanted: number;
  retrieved: number;
  withheld: number;
  chainsWanted: number;
  chainsRetrieved: number;
  /** There may be more chains, since a finding whose details are missing may be the only one to name a chain. */
  mayLackChains: boolean;
  /** Findings, then chains, each worst first. */
  missing: MissingDetail[];
  /** The service listed only some of the share's findings. */
  partial: boolean;
}

/** How many findings lack their details. */
export const missingFindingCount = ({ wanted, retrieved, withheld }: Tally): number =>
  wanted - retrieved - withheld;

export function tallyOf(share: Share, findings: ReportFinding[], chains: ReportChain[]): Tally {
  const lacking = findings.filter(({ isLacking }) => isLacking);
  const withheld = findings.filter(({ state }) => state === 'withheld').length;
  const missing: MissingDetail[] = [];
  for (const { key, reason } of worstFirstBy(lacking, ({ heading }) => heading))
    if (reason) missing.push({ kind: 'finding', id: key, reason });
  for (const { id, reason } of chains) if (reason) missing.push({ kind: 'chain', id, reason });
  return {
    wanted: findings.length,
    retrieved: findings.length - withheld - lacking.length,
    withheld,
    chainsWanted: chains.length,
    chainsRetrieved: chains.length - (missing.length - lacking.length),
    mayLackChains: chains.length > 0 && lacking.length > 0,
    missing,
    partial: isPartial(share),
  };
}
