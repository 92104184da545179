import {
  keySet,
  names,
  pick,
  scopesOf,
  type FieldReader,
  type Read,
} from '../reader/field-reader.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { numberWithin, textThat } from '../reader/values.ts';
import type { MappedField } from '../../config/mapped-fields.ts';
import { noSeverity, rankOfScore, type Rank, type Severity } from '../../model/severity.ts';

// "Major", "minor" and "P1" are absent on purpose: tools disagree on what they mean.
const words: [Rank, string][] = [
  ['critical', 'critical crit blocker 严重 嚴重 紧急 超危 致命 极高'],
  ['high', 'high error important 高危 高 高风险'],
  ['medium', 'medium moderate med warning 中危 中 中等 中风险'],
  ['low', 'low note 低危 低 低风险'],
  ['info', 'info informational information informative none 信息 提示'],
];
const rankByWord = new Map(
  words.flatMap(([rank, list]) => list.split(' ').map((word) => [word, rank] as const)),
);

export const severityNames = names(`
  securitySeverityLevel severity severityLevel issueSeverity vulSeverity vulnSeverity severityLabel
  severityName riskLevel vulLevel vulnLevel riskRating riskFactor risk riskDesc threatLevel threat
  criticality baseSeverity cvss.severity cvss.baseSeverity 严重程度 风险等级 危害等级 等级`);
// These are tried last: beside a severity, even one that can't be ranked, `level` is about something else.
const fallbackNames = names('level listedUnder.severity');
/** A number under `riskLevel` may have its word under `riskLevelName`. */
const spelledKey = /^(severity|risk|\w*level)(name|label|text|desc|str)$/;
/** Where the word is, if the severity is an object such as `{ "label": "High" }`. */
const wordHolders = names('label level rating name displayName value text code severity');
const holderGroups = keySet('data attributes');

// A number gives a rank only under a CVSS name, since tools disagree on what other numbers mean.
const scoreNames = names(`
  cvssScore cvssBaseScore cvss4Score cvssV4Score cvss3Score cvssV3Score cvss31Score cvss3BaseScore
  cvss.score cvss.baseScore cvss.metrics.baseScore cvssV3.baseScore cvssV3.score cvssV4.baseScore
  cvss cvss3 cvssV3`);

export function rankOfWord(word: string): Rank | undefined {
  const usual = rankByWord.get(word.toLowerCase());
  if (usual) return usual;
  // "Low (Medium)" is a rank and then a confidence.
  const bare = word.toLowerCase().replace(/\(.*/s, '');
  return rankByWord.get(bare.replace(/severity|risk|[\s_-]/g, ''));
}

/** Finds the node that holds the word, without taking it, since a score may yet overrule the word. */
function wordThat(test: (word: string) => boolean): Read<TrackedJson> {
  const read: Read<TrackedJson> = (node) => (textThat(test)(node.peek()) === null ? null : node);
  return (node) =>
    node.isObject ? pick(scopesOf(node, holderGroups), wordHolders, read) : read(node);
}

const knownWord = wordThat((word) => rankOfWord(word) !== undefined);
const shortWord = wordThat((word) => word.length <= 40);
const anyWord = wordThat(() => true);
// A zero is as often "not scored" as "harmless".
const cvssScore = numberWithin(0.1, 10);

export function readScore(reader: FieldReader): number | null {
  return reader.field('finding.score', scoreNames, cvssScore);
}

/** The rank comes from a known word, or else from the CVSS score. Any other word is shown, but has no rank. */
export function readSeverity(
  reader: FieldReader,
  field: MappedField,
  getScore: () => number | null,
): Severity {
  const node =
    reader.field(field, severityNames, knownWord, anyWord) ??
    reader.find(spelledKey, knownWord) ??
    reader.field(field, severityNames, shortWord) ??
    reader.field(field, fallbackNames, shortWord);
  const word = node && String(node.value);
  const rank = word === null ? undefined : rankOfWord(word);
  const score = rank ? null : getScore();
  // A word stays among the leftovers if a score overrules it, or if it says more than its rank, as "Low (Medium)" does.
  if (score) return { rank: rankOfScore(score), word };
  const saysMoreThanRank = rank && word?.includes('(');
  if (!saysMoreThanRank) node?.take(null);
  return word === null ? noSeverity : { rank: rank ?? 'unknown', word };
}
