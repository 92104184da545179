import { FieldReader, names, namesAmong, type DecodeContext } from '../reader/field-reader.ts';
import type { Keys } from '../../json/keys.ts';
import type { TrackedJson } from '../reader/tracked-json.ts';
import { text } from '../reader/values.ts';
import type { Heading } from '../../model/finding.ts';
import type { Severity } from '../../model/severity.ts';
import { readScore, readSeverity, severityNames } from '../common/severity.ts';
import { readCwes } from './cwe.ts';
import { readStatus, statusNames } from './status.ts';
import { borrowTitle, readCategory, readTitle } from './title.ts';
import { readVerification } from './verification.ts';
import { readWhere } from './where.ts';
import { groups, withWrapped } from './wrapped.ts';

const idNames = names('vulId vulnId findingId ^id ^uuid vulnerabilityId issueId ^key');

export function findingReader(records: TrackedJson[], context: DecodeContext): FieldReader {
  return new FieldReader(
    records.flatMap((record) => withWrapped(record)),
    groups,
    context,
  );
}

export function readId(reader: FieldReader): string | null {
  return reader.field('finding.id', idNames, text);
}

/** Reads only the severity, which is all that sorting a long list needs. */
export function readRowSeverity(reader: FieldReader): Severity {
  return readSeverity(reader, 'finding.severity', () => readScore(reader));
}

/** The real keys that hold a record's id and severity, and whether any of its keys could be a status. */
type DirectKeys = { id: string; severity: string; mayHaveStatus: boolean } | null;
const directKeysCache = new WeakMap<Keys, DirectKeys>();

/**
 * The keys that `readId` and `readRowSeverity` would try first in a record with these keys, so that a long list can skip the
 * search. Null if either value could be in a nested object.
 */
export function directKeysOf(keys: Keys): DirectKeys {
  const cached = directKeysCache.get(keys);
  if (cached !== undefined) return cached;
  const [id, severity] = [idNames, severityNames].map((known) => {
    const [name = '', deeper] = namesAmong(known, keys)[0]?.path ?? [];
    return deeper ? undefined : keys.get(name);
  });
  const isFlat = ![...keys.keys()].some((key) => groups.has(key));
  const mayHaveStatus = namesAmong(statusNames, keys).length > 0;
  const direct = isFlat && id && severity ? { id, severity, mayHaveStatus } : null;
  directKeysCache.set(keys, direct);
  return direct;
}

export function readHeading(reader: FieldReader): Heading {
  const id = readId(reader);
  const category = readCategory(reader);
  const title = readTitle(reader, category);
  const score = readScore(reader);
  const purchaseStatus = reader.pick('purchaseStatus', text);
  const cwes = readCwes(reader);
  return {
    id,
    title: title ?? borrowTitle(reader, cwes),
    titleIsBorrowed: title === null,
    category,
    score,
    severity: readSeverity(reader, 'finding.severity', () => score),
    cwes,
    ...readWhere(reader, id),
    status: readStatus(reader),
    verification: readVerification(reader),
    purchaseStatus,
    withheld: purchaseStatus !== null && purchaseStatus.toUpperCase() !== 'PURCHASED',
  };
}

const sectionNames = [
  names('description desc vulDescription vulDesc details detail 描述 漏洞描述'),
  names('pocScript poc proofOfConcept sink codeFlow dataFlow codeSnippet snippet evidence'),
  names('fixSuggestion fix remediation recommendation solution mitigation 修复建议 修复方案'),
];

/** A flag such as `poc: true`, or an empty list, is not content. */
function hasContent({ value }: TrackedJson): true | null {
  const isFilled =
    typeof value === 'object'
      ? Object.keys(value ?? {}).length > 0
      : typeof value === 'string' && value !== '';
  return isFilled ? true : null;
}

/** How many of the three main sections (description, evidence, fix) a record seems to hold, without decoding them. */
export function countSections(reader: FieldReader): number {
  return sectionNames.filter((known) => reader.pick(known, hasContent)).length;
}

export const allSections = sectionNames.length;
