import type { DecodeContext, FieldReader } from '../reader/field-reader.ts';
import { isOn, listOf } from '../reader/values.ts';
import type { ChainMention } from '../../model/chain.ts';
import type { Json } from '../../json/json.ts';
import { noSeverity } from '../../model/severity.ts';
import { chainListNames, readMention } from '../common/mentions.ts';
import { recordsOf } from '../reply/records.ts';
import { findingReader, readId } from './heading.ts';

export function readNamedChains(reader: FieldReader, id: string | null): ChainMention[] {
  const mentions = listOf((node) => readMention(node, { fields: reader.context.fields }));
  const named = reader.field('finding.chains', chainListNames, mentions);
  // A chain is addressed by a `vulId`, so a flag on the finding is enough to name one.
  const isFlagged = id !== null && reader.pick('^hasExploitChain ^hasChain ^isExploitChain', isOn);
  return named ?? (isFlagged ? [{ id, title: null, severity: noSeverity }] : []);
}

/** The chains that a finding names, without decoding the rest of it. */
export function chainsNamedBy(
  detail: Json | undefined,
  listed: Json | undefined,
  context: DecodeContext,
): ChainMention[] {
  const reader = findingReader(recordsOf(detail, listed), context);
  return readNamedChains(reader, readId(reader));
}
