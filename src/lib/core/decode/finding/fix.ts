import { names, pick, type FieldReader, type Read } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { listOf, prose, sentences, text } from '../reader/values.ts';
import type { Advice, Remediation } from '../../model/finding.ts';

const fixNames = names(`
  fixSuggestion fix remediation remediationSteps recommendation recommendations solution mitigation
  resolution fixAdvice suggestion 修复建议 修复方案`);
const referenceNames = names('references reference refs 参考链接');

function adviceIn(node: TrackedJson): Advice | null {
  const given = node.isObject ? null : text(node);
  const isUrl = given !== null && /^https?:\/\/\S+$/i.test(given);
  const from = (known: string): string | null =>
    node.isObject ? pick([node], known, prose) : null;
  const advice = {
    title: from('title name'),
    description: from('description text') ?? (isUrl ? null : given),
    note: from('useCase urgency type'),
    url: from('url href link') ?? (isUrl ? given : null),
  };
  return Object.values(advice).some((value) => value !== null) ? advice : null;
}

const adviceList: Read<Advice[]> = listOf(adviceIn);
/** The service sends an empty list where it has no such advice. */
const adviceOrNone: Read<Advice[]> = (node) =>
  node.isList && !node.child('0') ? node.take([]) : adviceList(node);

/** Reads a structured fix, or a plain text with `readText`. Null if nothing in the node was recognised. */
function fixIn(node: TrackedJson, readText: Read<string>): Remediation | null {
  const inner = node.isObject ? [node] : [];
  const fix: Remediation = {
    text: node.isObject
      ? pick(inner, 'text markdown description recommendation', prose)
      : readText(node),
    principle: pick(inner, 'principle', prose),
    method: pick(inner, 'fixMethod method steps', prose),
    before: pick(inner, 'codeExample.before before', prose),
    after: pick(inner, 'codeExample.after after', prose),
    explanation: pick(inner, 'codeExample.explanation explanation', prose),
    alternatives: pick(inner, 'alternatives', adviceOrNone) ?? [],
    stopgaps: pick(inner, 'tempMitigation temporaryMitigation workarounds', adviceOrNone) ?? [],
    references: pick(inner, referenceNames, adviceOrNone) ?? [],
    confidence: pick(inner, 'confidence', text),
  };
  return node.touched ? fix : null;
}

export function readFix(reader: FieldReader): Remediation | null {
  return reader.field(
    'finding.fix',
    fixNames,
    // One word under a key such as `resolution` is a status. Under `suggestion` it is still advice.
    (node) => fixIn(node, /suggest/i.test(node.key) ? prose : sentences),
    (node) => fixIn(node, prose),
  );
}

export function readReferences(reader: FieldReader): Advice[] {
  return reader.field('finding.references', referenceNames, adviceList) ?? [];
}
