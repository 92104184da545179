// Reads a chain's id, title and severity. Shares, findings and chains' own replies all need this.
import {
  FieldReader,
  keySet,
  names,
  pick,
  type DecodeContext,
  type Names,
} from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { orTextObject, matching, text, textThat } from '../reader/values.ts';
import type { ChainMention } from '../../model/chain.ts';
import { noSeverity } from '../../model/severity.ts';
import { readSeverity } from './severity.ts';

export const chainListNames = names(`
  exploitChains chains attackChains attackPaths exploitChainList chainList exploitChainIds chainIds
  exploitChainVulIds exploitChain exploitChainId chainId 利用链`);

const groups = keySet('attributes properties info meta data detail chain exploitChain graph');
// The service addresses a chain by a `vulId`, so that name is trusted over the chain's own id.
const idNames = names('vulId exploitChainId chainId ^id ^uuid');
const titleNames = names('title chainTitle chainName name headline 标题 名称');

export function chainReader(records: TrackedJson[], context: DecodeContext): FieldReader {
  return new FieldReader(records, groups, context);
}

/** If the share lists the chain as `listedId`, that id stands. A different id in the reply stays a leftover. */
export function readChainHeading(
  reader: FieldReader,
  listedId?: string,
): Omit<ChainMention, 'id'> & { id: string | null } {
  const ownId = textThat((given) => listedId === undefined || given === listedId);
  return {
    id: reader.field('chain.id', idNames, ownId) ?? listedId ?? null,
    title: reader.field('chain.title', titleNames, orTextObject(text)),
    severity: readSeverity(reader, 'chain.severity', () => null),
  };
}

const inSteps = names('steps.vulId steps.1.vulId');
const inNodes = names('nodes.vulId nodes.1.vulId');
const edgeStarts = names('edges.from edges.source');

/**
 * Whether a record is itself a chain: its steps or nodes name findings. A finding may have `steps` too, but they name
 * no findings. `nodes` count only with `edges`, since without them they may be a page of findings.
 */
export function isWholeChain(record: TrackedJson): boolean {
  const has = (known: Names): boolean => pick([record.peek()], known, text) !== null;
  return has(inSteps) || (has(inNodes) && has(edgeStarts));
}

/** Reads a reference to a chain: a bare id, or a record that has an id. */
export function readMention(node: TrackedJson, context: DecodeContext): ChainMention | null {
  if (!node.isObject) {
    // A text with spaces is a description of a chain, not an id.
    const id = matching(/^\S{1,200}$/)(node);
    return id === null ? null : { id, title: null, severity: noSeverity };
  }
  // Peek first, so that nothing is taken from a record that has no id.
  if (readChainHeading(chainReader([node.peek()], context)).id === null) return null;
  const { id, title, severity } = readChainHeading(chainReader([node], context));
  return id === null ? null : { id, title, severity };
}
