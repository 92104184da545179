import type { ChainMention } from '../model/chain.ts';
import type { Json } from '../model/json.ts';
import { unwrap } from './envelope.ts';
import { readingOfFinding } from './heading.ts';
import { chainListNames, readMention } from './mentions.ts';
import type { Context } from './reading.ts';
import { listOf } from './values.ts';

/** The chains that a finding names, without decoding the rest of it. */
export function chainsNamedBy(record: Json, context: Context): ChainMention[] {
  const mentions = listOf((node) => readMention(node, context));
  const reading = readingOfFinding([unwrap(record)], context);
  return reading.field('finding.chains', chainListNames, mentions) ?? [];
}
