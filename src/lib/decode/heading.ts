import type { Heading } from '../model/finding.ts';
import type { Severity } from '../model/severity.ts';
import { readCwes } from './cwe.ts';
import type { Keys } from './keys.ts';
import type { Node } from './node.ts';
import { names, namesAmong, Reading, type Context } from './reading.ts';
import { readScore, readSeverity, severityNames } from './severity.ts';
import { borrowTitle, readCategory, readTitle } from './title.ts';
import { text } from './values.ts';
import { readWhere } from './where.ts';
import { groups, withWrapped } from './wrapped.ts';

const idNames = names('vulId vulnId findingId ^id ^uuid vulnerabilityId issueId ^key');
const purchaseNames = names('purchaseStatus');

export function readingOfFinding(records: Node[], context: Context): Reading {
  return new Reading(
    records.flatMap((record) => withWrapped(record)),
    groups,
    context,
  );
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
  const category = readCategory(reading);
  const title = readTitle(reading, category);
  const score = readScore(reading);
  const purchaseStatus = reading.pick(purchaseNames, text);
  const cwes = readCwes(reading);
  return {
    id,
    title: title ?? borrowTitle(reading, cwes),
    titleIsBorrowed: title === null,
    category,
    score,
    severity: readSeverity(reading, 'finding.severity', () => score),
    cwes,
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
