import { decodeChain } from '../decode/chain/chain.ts';
import type { DecodeContext } from '../decode/reader/field-reader.ts';
import type { Chain, ChainMention } from '../model/chain.ts';
import type { MissingReason } from '../problems/failure.ts';
import type { Json } from '../json/json.ts';
import { addMention, withMention } from './mentions.ts';
import type { Reply } from '../model/reply.ts';
import { worstFirstBy } from '../model/severity.ts';
import type { Work } from '../time-slicing/slicer.ts';
import type { ReportFindings } from './findings.ts';
import type { Replies } from './replies.ts';

/** What the replies so far say of a chain. */
export interface ReportChain {
  id: string;
  /** The chain as its own records give it. */
  own: Chain;
  /** `own`, with a title or a severity that it lacks filled in from the findings that mention it. */
  chain: Chain;
  reply: Reply | undefined;
  /** The chain's record in the share's reply, if it has one. */
  listed: Json | undefined;
  /** Why the chain's details are missing. Null if they were retrieved. */
  reason: MissingReason | null;
}

export type ReportChains = ReadonlyMap<string, ReportChain>;

/** A record that makes the decoder throw is kept whole in `other`, so that it costs the report nothing else. */
function decodeSafely(detail: Json | undefined, listed: Json, context: DecodeContext): Chain {
  try {
    return decodeChain(detail, listed, context);
  } catch {
    return { ...decodeChain({}, undefined, context), other: { record: detail ?? listed } };
  }
}

/**
 * The service has no operation that lists chains, so they are gathered from the share, its findings and the replies.
 * The map is by id, worst first. Within a severity come the share's own chains, then those that findings name, worst
 * finding first, and then the rest by id. A chain whose records are unchanged since `earlier` is not decoded again.
 */
export function* chainsOf(
  replies: Replies,
  findings: ReportFindings,
  earlier?: ReportChains,
): Work<ReportChains> {
  const { share, reasons } = replies;
  const mentioning = [...findings.values()].filter(({ mentions }) => mentions.length > 0);
  const mentioned = new Map<string, ChainMention>();
  for (const { mentions } of worstFirstBy(mentioning, ({ heading }) => heading))
    for (const mention of mentions) yield void addMention(mentioned, mention);
  const rows = new Map(share.chains.map((row) => [row.id, row]));
  // Rows of the list of findings that turned out to be chains.
  const amongFindings = new Map(
    share.rows.filter(({ key }) => !findings.has(key)).map(({ key, record }) => [key, record]),
  );
  const rest = [...replies.chains.keys(), ...(reasons?.chain.keys() ?? [])].sort();

  const chains: ReportChain[] = [];
  for (const id of new Set([...rows.keys(), ...mentioned.keys(), ...rest])) {
    const [row, reply, cached] = [rows.get(id), replies.chains.get(id), earlier?.get(id)];
    const listed = row?.record ?? amongFindings.get(id);
    const isSame = cached && cached.reply === reply && cached.listed === listed;
    const own = isSame ? cached.own : decodeSafely(reply?.body, listed ?? id, replies);
    const reason = reply || row?.inline ? null : (reasons?.chain.get(id) ?? 'not-saved');
    const chain = withMention(own, mentioned.get(id));
    yield void chains.push({ id, own, chain, reply, listed, reason });
  }
  return new Map(worstFirstBy(chains, ({ chain }) => chain).map((each) => [each.id, each]));
}
