import { names, type FieldReader } from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { orTextObject, label, prose, text, textThat } from '../reader/values.ts';

export const titleNames = names(`
  title vulTitle vulName vulnName vulnerabilityName findingTitle findingName issueTitle issueName
  headline displayName ^name alert alertName queryName pluginName 标题 漏洞名称 名称
  rule.shortDescription rule.description ruleDescription name`);
export const categoryNames = names(`
  ^category ^categoryName vulCategory vulType vulnType vulnerabilityType issueType warningType
  漏洞类型 类型`);
/** Fields that serve as a title only if they are short and on one line. */
const sentenceNames = names(
  'checkName summary shortDescription issueText message ruleName checkId',
);
export const descriptionNames = names(`
  description desc vulDescription vulDesc details detail vulnerabilityInformation issueDetail
  fullDescription overview summary message 描述 漏洞描述`);
const textNames = [...descriptionNames, ...names('^text ^msg ^body ^reason')];

/** These name a kind of scan, not a kind of weakness. */
const scanKind = /^(security|[sdi]ast|sca|vulnerability|code|\w+_(scanning|detection))$/i;
const categoryText = orTextObject(
  textThat((given) => given.length <= 300 && !scanKind.test(given)),
);

/** Cloud platforms put a UUID or a resource's path under `name`. Neither is a title. */
const resourceName = /^[\da-f]{8}-[\da-f-]{27}$|^[\w-]+(\/[\w.-]+){3,}$/i;
const titleText = orTextObject(textThat((given) => !resourceName.test(given)));

/** Beside a commit, `message` is the commit's. */
const isCommitMessage = (node: TrackedJson, reader: FieldReader): boolean =>
  /^message$/i.test(node.key) && reader.pick('^commit ^commitHash', () => true) !== null;

export function readCategory(reader: FieldReader): string | null {
  return reader.field('finding.category', categoryNames, categoryText, orTextObject(text));
}

export function readTitle(reader: FieldReader, category: string | null): string | null {
  return (
    reader.field('finding.title', titleNames, titleText, orTextObject(text)) ??
    category ??
    reader.field('finding.title', sentenceNames, (node) =>
      isCommitMessage(node, reader) ? null : label(node),
    )
  );
}

const longestLine = 120;
export const advisoryId = /^(GHSA(-\w{4}){3}|(CVE|CN+VD|[A-Z]+(SA|SEC)|GO|OSV)-\d{4}[-:]\d+)$/i;
const rule = '(rule|check|test|query|detector|policy|control|template|plugin|signature|weakness)';
const ruleName = new RegExp(`(title|headline|subject)$|^${rule}(name|type)$`);
const ruleId = new RegExp(`^${rule}(id|key|code)?$`);

/** Makes a title for a finding that has none. It takes nothing, so the field that it uses is still shown in full. */
export function borrowTitle(reader: FieldReader, cwes: number[]): string | null {
  const textUnder = (key: RegExp, value: RegExp): string | null =>
    reader.find(key, (node) => orTextObject(textThat((given) => value.test(given)))(node.peek()));
  const description = reader.pick(textNames, (node) =>
    isCommitMessage(node, reader) ? null : prose(node.peek()),
  );
  // The first line of the description, without a markdown heading's `#`.
  const firstLine = description?.match(/[^\s#].{0,300}/)?.[0].trim();
  const start = [...(firstLine ?? '')].slice(0, longestLine).join('');
  const shortFirstLine = firstLine === start ? firstLine : null;
  const cutFirstLine = firstLine ? `${start.trimEnd()}…` : null;
  return (
    textUnder(ruleName, /^(?=.*\p{L}).{1,300}$/u) ??
    textUnder(/id$|cve|advisory/, advisoryId) ??
    shortFirstLine ??
    textUnder(ruleId, /^.{1,120}$/) ??
    cutFirstLine ??
    reader.find(/^(type|kind|code)$/, (node) =>
      typeof node.value === 'string' ? categoryText(node.peek()) : null,
    ) ??
    (cwes[0] === undefined ? null : `CWE-${cwes[0]}`)
  );
}
