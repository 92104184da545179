import { decodeChain } from '$lib/core/decode/chain/chain.ts';
import type { Chain } from '$lib/core/model/chain.ts';
import type { ChainRow } from '$lib/core/model/share.ts';
import type { Visit } from './visit.svelte.ts';

const decoded = new WeakMap<object, Chain>();

/** A chain once it has been fetched, or at once where the share holds it. */
export function chainOf(
  { records, context }: Visit,
  id: string,
  row?: ChainRow,
): Chain | undefined {
  const result = records.result('chain', id);
  const reply = result?.ok ? result.value : undefined;
  const origin = reply ?? (row?.inline ? row : undefined);
  if (!origin) return undefined;
  if (!decoded.has(origin))
    decoded.set(origin, decodeChain(reply?.body, row?.record ?? id, context));
  return decoded.get(origin);
}

export function loadedChains(visit: Visit): { id: string; chain: Chain }[] {
  return visit.records.chains.flatMap((row) => {
    const chain = chainOf(visit, row.id, row);
    return chain ? { id: row.id, chain } : [];
  });
}
