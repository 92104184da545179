import type { Heading } from '../model/finding.ts';
import type { Severity } from '../model/severity.ts';
import { readCwes } from './cwe.ts';
import type { Keys } from './keys.ts';
import type { Node } from './node.ts';
import { keySet, names, namesAmong, Reading, type Context } from './reading.ts';
import { readScore, readSeverity, severityNames } from './severity.ts';
import { held, label, text, textThat } from './values.ts';
import { readWhere } from './where.ts';

const groups = keySet(`
  attributes properties relationships info basicInfo meta metadata extra data detail details vul vuln
  vulnerability finding issue alert rule check advisory securityAdvisory classification
  databaseSpecific mostRecentInstance`);

const idNames = names('vulId vulnId findingId ^id ^uuid vulnerabilityId issueId ^key');
const titleNames = names(`
  title vulTitle vulName vulnName vulnerabilityName findingTitle findingName issueTitle issueName
  headline displayName ^name alert alertName queryName pluginName 标题 漏洞名称 名称
  rule.shortDescription rule.description ruleDescription name`);
const categoryNames = names(`
  ^category ^categoryName vulCategory vulType vulnType vulnerabilityType issueType warningType
  漏洞类型 类型`);
const sentenceNames = names(
  'checkName summary shortDescription issueText message ruleName checkId',
);
const commitNames = names('^commit ^commitHash');
const purchaseNames = names('purchaseStatus');

/** These name a kind of scan, not a kind of weakness. */
const scanKind = /^(security|[sdi]ast|sca|vulnerability|code|\w+_(scanning|detection))$/i;
const categoryText = held(textThat((given) => given.length <= 300 && !scanKind.test(given)));

/** Cloud platforms give the name of `name` to a resource's path or a UUID. */
const resourceName = /^[\da-f]{8}-[\da-f-]{27}$|^[\w-]+(\/[\w.-]+){3,}$/i;
const titleText = held(textThat((given) => !resourceName.test(given)));

export function readingOfFinding(records: Node[], context: Context): Reading {
  return new Reading(records, groups, context);
}

export function readId(reading: Reading): string | null {
  return reading.field('finding.id', idNames, text);
}

/** For sorting a long list, which needs no more of each row than this. */
export function readRank(reading: Reading): Severity {
  return readSeverity(reading, 'finding.severity', () => readScore(reading));
}

type Plan = { id: string; severity: string } | null;
const plans = new WeakMap<Keys, Plan>();

/** The keys that `readId` and `readRank` would try first in a flat record with these keys. */
export function planFor(keys: Keys): Plan {
  let plan = plans.get(keys);
  if (plan === undefined) {
    const [id, severity] = [idNames, severityNames].map((known) => {
      const [name = '', deeper] = namesAmong(known, keys)[0]?.path ?? [];
      return deeper ? undefined : keys.get(name);
    });
    const isFlat = ![...keys.keys()].some((key) => groups.has(key));
    plans.set(keys, (plan = isFlat && id && severity ? { id, severity } : null));
  }
  return plan;
}

export function readHeading(reading: Reading): Heading {
  const id = readId(reading);
  const category = reading.field('finding.category', categoryNames, categoryText, held(text));
  const title =
    reading.field('finding.title', titleNames, titleText, held(text)) ??
    category ??
    reading.field('finding.title', sentenceNames, (node) =>
      // Beside a commit, `message` is the commit's.
      /^message$/i.test(node.key) && reading.pick(commitNames, () => true) ? null : label(node),
    );
  const score = readScore(reading);
  const purchaseStatus = reading.pick(purchaseNames, text);
  return {
    id,
    title,
    category,
    score,
    severity: readSeverity(reading, 'finding.severity', () => score),
    cwes: readCwes(reading),
    ...readWhere(reading, id),
    purchaseStatus,
    withheld: purchaseStatus !== null && purchaseStatus.toUpperCase() !== 'PURCHASED',
  };
}

const parts = [
  names('description desc vulDescription vulDesc details detail 描述 漏洞描述'),
  names('pocScript poc proofOfConcept sink codeFlow dataFlow codeSnippet snippet evidence'),
  names('fixSuggestion fix remediation recommendation solution mitigation 修复建议 修复方案'),
];

/** A flag such as `poc: true`, or an empty list, only says that there may be one. */
function hasContent({ value }: Node): true | null {
  if (typeof value === 'string') return value !== '' || null;
  return (typeof value === 'object' && Object.keys(value ?? {}).length > 0) || null;
}

/** How many of description, evidence and fix a record seems to hold, without decoding them. */
export function partsHeld(reading: Reading): number {
  return parts.filter((known) => reading.pick(known, hasContent)).length;
}

export const allParts = parts.length;
