import { chainOf } from '$lib/app/visit/chains.ts';
import type { Visit } from '$lib/app/visit/visit.svelte.ts';
import { breakersOf } from '$lib/core/chain/breakers.ts';
import { findingsIn, type ChainMention } from '$lib/core/model/chain.ts';
import type { Finding } from '$lib/core/model/finding.ts';
import { withMention } from '$lib/core/model/mentions.ts';

export interface ChainThrough extends ChainMention {
  /** The finding lies on every route of the chain. */
  breaks: boolean;
}

/** The chains that a finding names, in its own order, and then those that name it. */
export function chainsThrough(visit: Visit, id: string, finding: Finding): ChainThrough[] {
  const known = new Map(visit.records.chains.map((row) => [row.id, row]));
  const named = new Set(finding.chains.map((mention) => mention.id));
  const mentions = [...finding.chains, ...known.values()];
  return [...new Map(mentions.map((mention) => [mention.id, mention])).values()].flatMap(
    (mention) => {
      const chain = chainOf(visit, mention.id, known.get(mention.id));
      if (!named.has(mention.id) && !(chain && findingsIn(chain).includes(id))) return [];
      const { title, severity } = withMention(
        chain ?? mention,
        visit.records.mentionOf(mention.id),
      );
      return { id: mention.id, title, severity, breaks: !!chain && breakersOf(chain).includes(id) };
    },
  );
}
