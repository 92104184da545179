import type { Heading } from '../model/finding.ts';
import type { Severity } from '../model/severity.ts';
import { readCwes } from './cwe.ts';
import type { Node } from './node.ts';
import { keySet, names, Reading, type Context } from './reading.ts';
import { readScore, readSeverity } from './severity.ts';
import { held, label, text, textThat } from './values.ts';
import { readWhere } from './where.ts';

const groups = keySet(`
  attributes properties relationships info basicInfo meta metadata extra data detail details vul vuln
  vulnerability finding issue alert rule check advisory securityAdvisory classification
  databaseSpecific mostRecentInstance`);

const idNames = names('vulId vulnId findingId ^id ^uuid vulnerabilityId issueId ^key');
const titleNames = names(`
  title vulTitle vulName vulnName vulnerabilityName findingTitle findingName issueTitle issueName
  headline ^name alert alertName checkName queryName pluginName 标题 漏洞名称 名称
  rule.shortDescription rule.description ruleDescription name`);
const categoryNames = names(`
  ^category ^categoryName vulCategory vulType vulnType vulnerabilityType issueType warningType
  漏洞类型 类型`);
const sentenceNames = names('summary shortDescription issueText message ruleName checkId');
const purchaseNames = names('purchaseStatus');

/** These name a kind of scan, not a kind of weakness. */
const scanKind = /^(security|[sdi]ast|sca|vulnerability|code|\w+_(scanning|detection))$/i;
const categoryText = held(textThat((given) => given.length <= 300 && !scanKind.test(given)));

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

export function readHeading(reading: Reading): Heading {
  const id = readId(reading);
  const category = reading.field('finding.category', categoryNames, categoryText, held(text));
  const title =
    reading.field('finding.title', titleNames, held(text)) ??
    category ??
    reading.field('finding.title', sentenceNames, label);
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
  /desc|detail|描述/,
  /^poc|proof|sink|flow|snippet|evidence/,
  /^fix|remed|solution|修复/,
];

/** How many of description, evidence and fix a record seems to hold, without decoding them. */
export function partsHeld(reading: Reading): number {
  const filled = reading.scopes.flatMap((scope) =>
    [...scope.keys.keys()].filter((key) => !key.startsWith('err') && scope.child(key)?.value),
  );
  return parts.filter((part) => filled.some((key) => part.test(key))).length;
}

export const allParts = parts.length;
