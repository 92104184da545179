import { names, pick, type FieldReader, type Read } from '../../json/field-reader.ts';
import type { TrackedJson } from '../../json/tracked-json.ts';
import { listOf, prose, sentences, text } from '../../json/values.ts';
import type { Advice, Fix } from '../../model/finding.ts';

const fixNames = names(`
  fixSuggestion fix remediation remediationSteps recommendation recommendations solution mitigation
  resolution fixAdvice suggestion 修复建议 修复方案`);
const referenceNames = names('references reference refs 参考链接');

const inFix = {
  text: names('text markdown description recommendation'),
  principle: names('principle'),
  method: names('fixMethod method steps'),
  before: names('codeExample.before before'),
  after: names('codeExample.after after'),
  explanation: names('codeExample.explanation explanation'),
  alternatives: names('alternatives'),
  stopgaps: names('tempMitigation temporaryMitigation workarounds'),
  confidence: names('confidence'),
};
const inAdvice = {
  title: names('title name'),
  description: names('description text'),
  note: names('useCase urgency type'),
  url: names('url href link'),
};

function adviceIn(node: TrackedJson): Advice | null {
  const given = node.isObject ? null : text(node);
  const isUrl = given !== null && /^https?:\/\/\S+$/i.test(given);
  const from = (key: keyof Advice): string | null =>
    node.isObject ? pick([node], inAdvice[key], prose) : null;
  const advice = {
    title: from('title'),
    description: from('description') ?? (isUrl ? null : given),
    note: from('note'),
    url: from('url') ?? (isUrl ? given : null),
  };
  return Object.values(advice).some((value) => value !== null) ? advice : null;
}

const adviceList: Read<Advice[]> = listOf(adviceIn);
/** The service sends an empty list where it has no such advice. */
const adviceOrNone: Read<Advice[]> = (node) =>
  node.isList && !node.child('0') ? node.take([]) : adviceList(node);

function fixIn(node: TrackedJson, plain: Read<string>): Fix | null {
  const inner = node.isObject ? [node] : [];
  const fix: Fix = {
    text: node.isObject ? pick(inner, inFix.text, prose) : plain(node),
    principle: pick(inner, inFix.principle, prose),
    method: pick(inner, inFix.method, prose),
    before: pick(inner, inFix.before, prose),
    after: pick(inner, inFix.after, prose),
    explanation: pick(inner, inFix.explanation, prose),
    alternatives: pick(inner, inFix.alternatives, adviceOrNone) ?? [],
    stopgaps: pick(inner, inFix.stopgaps, adviceOrNone) ?? [],
    references: pick(inner, referenceNames, adviceOrNone) ?? [],
    confidence: pick(inner, inFix.confidence, text),
  };
  return node.touched ? fix : null;
}

export function readFix(reader: FieldReader): Fix | null {
  return reader.field(
    'finding.fix',
    fixNames,
    (node) => fixIn(node, /suggest/i.test(node.key) ? prose : sentences),
    (node) => fixIn(node, prose),
  );
}

export function readReferences(reader: FieldReader): Advice[] {
  return reader.field('finding.references', referenceNames, adviceList) ?? [];
}
