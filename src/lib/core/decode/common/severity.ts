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
// Beside a severity, even one that can't be ranked, `level` is about something else.
const lastNames = names('level listedUnder.severity');
/** A number under `riskLevel` may have its word under `riskLevelName`. */
const spelledKey = /^(severity|risk|\w*level)(name|label|text|desc|str)$/;
const wordHolders = names('label level rating name displayName value text code severity');
const holderGroups = keySet('data attributes');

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

/** Finds the word without taking it, since it may yet be overruled. */
function wordThat(test: (word: string) => boolean): Read<TrackedJson> {
  const read: Read<TrackedJson> = (node) => (textThat(test)(node.peek()) === null ? null : node);
  return (node) =>
    node.isObject ? pick(scopesOf(node, holderGroups), wordHolders, read) : read(node);
}

const knownWord = wordThat((word) => rankOfWord(word) !== undefined);
const anyWord = wordThat((word) => word.length <= 40);
const givenWord = wordThat(() => true);
// A zero is as often "not scored" as "harmless".
const score = numberWithin(0.1, 10);

export function readScore(reader: FieldReader): number | null {
  return reader.field('finding.score', scoreNames, score);
}

export function readSeverity(
  reader: FieldReader,
  field: MappedField,
  scored: () => number | null,
): Severity {
  const node =
    reader.field(field, severityNames, knownWord, givenWord) ??
    reader.find(spelledKey, knownWord) ??
    reader.field(field, severityNames, anyWord) ??
    reader.field(field, lastNames, anyWord);
  const word = node && String(node.value);
  const rank = word === null ? undefined : rankOfWord(word);
  const number = rank ? null : scored();
  // A word that a score overrules, or that says more than its rank, stays among the leftovers.
  if (number) return { rank: rankOfScore(number), word };
  if (!rank || !word?.includes('(')) node?.take(null);
  return word === null ? noSeverity : { rank: rank ?? 'unknown', word };
}
