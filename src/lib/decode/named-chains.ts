import type { ChainMention } from '../model/chain.ts';
import type { Json } from '../model/json.ts';
import { noSeverity } from '../model/severity.ts';
import { readId, readingOfFinding } from './heading.ts';
import { chainListNames, readMention } from './mentions.ts';
import { names, type Context, type Reading } from './reading.ts';
import { recordsOf } from './sources.ts';
import { isOn, listOf } from './values.ts';

const flagNames = names('^hasExploitChain ^hasChain ^isExploitChain');

export function readNamedChains(reading: Reading, id: string | null): ChainMention[] {
  const mentions = listOf((node) => readMention(node, { fields: reading.context.fields }));
  const named = reading.field('finding.chains', chainListNames, mentions);
  // A chain is addressed by a `vulId`, so a flag on the finding is enough to name one.
  const isFlagged = id !== null && reading.pick(flagNames, isOn);
  return named ?? (isFlagged ? [{ id, title: null, severity: noSeverity }] : []);
}

/** The chains that a finding names, without decoding the rest of it. */
export function chainsNamedBy(
  detail: Json | undefined,
  listed: Json | undefined,
  context: Context,
): ChainMention[] {
  const reading = readingOfFinding(recordsOf(detail, listed), context);
  return readNamedChains(reading, readId(reading));
}
