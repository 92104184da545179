import { decodeChain } from '../decode/chain/chain.ts';
import type { Context } from '../decode/reader/field-reader.ts';
import type { Chain, ChainMention } from '../model/chain.ts';
import type { Reason } from '../problems/failure.ts';
import type { Json } from '../json/json.ts';
import { addMention, withMention } from './mentions.ts';
import type { Reply } from '../model/reply.ts';
import { worstFirstBy } from '../model/severity.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { ReportFindings } from './findings.ts';
import type { Replies } from './replies.ts';

/** A chain as far as the replies know it. */
export interface ReportChain {
  id: string;
  /** As its own records give it. */
  own: Chain;
  /** With any title or severity that only findings give. */
  chain: Chain;
  reply: Reply | undefined;
  /** What the share's reply holds of it. */
  listed: Json | undefined;
  /** Why it is missing. Null when it was retrieved. */
  reason: Reason | null;
}

export type ReportChains = ReadonlyMap<string, ReportChain>;

function decoded(detail: Json | undefined, listed: Json, context: Context): Chain {
  try {
    return decodeChain(detail, listed, context);
  } catch {
    return { ...decodeChain({}, undefined, context), other: { record: detail ?? listed } };
  }
}

/**
 * No operation lists the chains, so they are gathered. By id, worst first. Among equals come the share's own,
 * then those that findings name, worst finding first, and then the rest by id.
 */
export function* chainsOf(
  replies: Replies,
  findings: ReportFindings,
  earlier?: ReportChains,
): Work<ReportChains> {
  const { share, reasons } = replies;
  const naming = [...findings.values()].filter(({ mentions }) => mentions.length > 0);
  const named = new Map<string, ChainMention>();
  for (const { mentions } of worstFirstBy(naming, ({ heading }) => heading))
    for (const mention of mentions) yield void addMention(named, mention);
  const rows = new Map(share.chains.map((row) => [row.id, row]));
  const amongFindings = new Map(
    share.rows.filter(({ key }) => !findings.has(key)).map(({ key, record }) => [key, record]),
  );
  const rest = [...replies.chains.keys(), ...(reasons?.chain.keys() ?? [])].sort();

  const chains: ReportChain[] = [];
  for (const id of new Set([...rows.keys(), ...named.keys(), ...rest])) {
    const [row, reply, known] = [rows.get(id), replies.chains.get(id), earlier?.get(id)];
    const listed = row?.record ?? amongFindings.get(id);
    const isSame = known && known.reply === reply && known.listed === listed;
    const own = isSame ? known.own : decoded(reply?.body, listed ?? id, replies);
    const reason = reply || row?.inline ? null : (reasons?.chain.get(id) ?? 'not-saved');
    const chain = withMention(own, named.get(id));
    yield void chains.push({ id, own, chain, reply, listed, reason });
  }
  return new Map(worstFirstBy(chains, ({ chain }) => chain).map((each) => [each.id, each]));
}
