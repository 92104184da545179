import { decodeChain } from '../decode/chain/chain.ts';
import { findingsIn, type Chain, type ChainMention } from '../model/chain.ts';
import type { Reason } from '../model/failure.ts';
import type { Json } from '../model/json.ts';
import { addMention, withMention } from '../model/mentions.ts';
import type { Share } from '../model/share.ts';
import { reasonsFor, type Entry } from './entries.ts';
import type { Snapshot } from './snapshot.ts';

export interface ChainEntry {
  id: string;
  chain: Chain;
  /** Why it is missing. Null when it was retrieved. */
  reason: Reason | null;
  raw: Json[];
}

function chainOf(detail: Json | undefined, listed: Json, { fields }: Snapshot): Chain {
  try {
    return decodeChain(detail, listed, { fields });
  } catch {
    return {
      ...decodeChain({}, undefined, { fields }),
      other: { record: detail ?? listed },
    };
  }
}

/** Every chain that the snapshot knows of, or with a filter those that bear on what it kept. */
export function* chainEntriesOf(
  snapshot: Snapshot,
  share: Share,
  entries: readonly Entry[],
  keys: ReadonlySet<string> | null,
): Generator<ChainEntry> {
  const listed = new Map(share.chains.map((row) => [row.id, row]));
  const reasons = reasonsFor('chain', snapshot);
  const named = new Map<string, ChainMention>();
  for (const { finding } of entries)
    for (const mention of finding.chains) addMention(named, mention);
  const findingKeys = new Set(entries.map(({ key }) => key));
  // Rows of the findings' list that turned out to be chains.
  const strays = new Map(
    share.rows
      .filter(
        ({ key }) => snapshot.chains.has(key) && !findingKeys.has(key) && (keys?.has(key) ?? true),
      )
      .map(({ key, record }) => [key, record]),
  );

  // A snapshot holds its replies in the order that they came, which must not decide a chain's number.
  const rest = [...snapshot.chains.keys(), ...reasons.keys()].sort();
  for (const id of new Set([...listed.keys(), ...named.keys(), ...rest])) {
    const row = listed.get(id);
    const detail = snapshot.chains.get(id)?.body;
    const record = row?.record ?? strays.get(id);
    const read = chainOf(detail, record ?? id, snapshot);
    const held = detail !== undefined || row?.inline === true;
    // A chain that failed might pass through any finding, so it is always owned up to.
    const bears =
      keys === null ||
      strays.has(id) ||
      named.has(id) ||
      (!held && reasons.has(id)) ||
      findingsIn(read).some((findingId) => keys.has(findingId));
    if (!bears) continue;
    const chain = withMention(read, named.get(id));
    const raw = [detail, record].filter((part) => part !== undefined);
    yield { id, chain, reason: held ? null : (reasons.get(id) ?? 'not-saved'), raw };
  }
}
