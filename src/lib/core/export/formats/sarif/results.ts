import type { Contents } from '../../../document/contents.ts';
import { remediationParts } from '../../../document/evidence-parts.ts';
import { scoreNote } from '../../../document/finding-parts.ts';
import { plainText } from '../../../document/plain-text.ts';
import { translatedFix } from '../../../fields/wording.ts';
import { findingTitle, statusName } from '../../../i18n/names.ts';
import type { Messages } from '../../../i18n/tables.ts';
import { noteOf, unmarked } from '../../../marks/mark.ts';
import { endpointText, type Finding } from '../../../model/finding.ts';
import { isClosed } from '../../../model/service-status.ts';
import type { FindingEntry } from '../../../report/entries.ts';
import { codeFlowsOf, fingerprintOf, locationOf } from './locations.ts';
import { message } from './message.ts';
import { levels, type Rules } from './rules.ts';

function messageOf({ finding, reason }: FindingEntry, { messages }: Contents): string {
  const { record, report } = messages;
  const title = findingTitle(finding, messages.terms);
  const endpoint = endpointText(finding);
  const fix =
    finding.fix &&
    plainText(remediationParts(translatedFix(finding.fix, record), messages), messages);
  const paragraphs = [
    endpoint === null ? title : report.labelled(title, endpoint),
    reason && report.missingBecause(report.reason(reason)),
    finding.withheld && record.withheld,
    finding.description,
    fix && `${record.fields.fix}\n${fix}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

interface Fingerprinted {
  entry: FindingEntry;
  unmasked: Finding;
  primaryLocationLineHash: string;
}

/** Findings that share a fingerprint are numbered in the share's order, whichever way the reader has sorted them. */
function* fingerprinted({
  listedOrder,
  findings,
  unmaskedFindings,
}: Contents): Generator<Fingerprinted> {
  const seen = new Map<string, number>();
  for (const key of listedOrder) {
    const [entry, unmasked] = [findings.get(key), unmaskedFindings.get(key)?.finding];
    if (!entry || !unmasked) continue;
    const hash = fingerprintOf(unmasked);
    const occurrence = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, occurrence);
    yield { entry, unmasked, primaryLocationLineHash: `${hash}:${occurrence}` };
  }
}

/** A finding's fields as the model has them, less those that the result gives elsewhere and the model's own flags. */
function propertiesOf({ createdAt, updatedAt, other, ...fields }: Finding): object {
  return {
    ...fields,
    place: undefined,
    flow: undefined,
    titleIsBorrowed: undefined,
    withheld: undefined,
    createdAt: createdAt?.given,
    updatedAt: updatedAt?.given,
    otherDetails: other,
  };
}

function suppressionsOf({ status }: Finding, { terms, report }: Messages): object[] | undefined {
  if (!status || !isClosed(status)) return undefined;
  const justification = report.labelled(terms.serviceStatus, statusName(status, terms));
  return [{ kind: 'external', status: 'accepted', justification }];
}

/** A result for each finding that the service holds open, or for each that it has closed. */
export function* resultsOf(
  contents: Contents,
  rules: Rules,
  wanted: 'open' | 'closed',
): Generator<object> {
  const { messages, marks, findings } = contents;
  const isWanted = ({ finding }: FindingEntry): boolean =>
    isClosed(finding.status) === (wanted === 'closed');
  if (![...findings.values()].some(isWanted)) return;
  for (const { entry, unmasked, primaryLocationLineHash } of fingerprinted(contents)) {
    if (!isWanted(entry)) continue;
    const { key, shortId, finding, state } = entry;
    const { id, severity } = finding;
    const result = {
      ...rules.add(finding, unmasked),
      level: levels[severity.rank],
      partialFingerprints: { primaryLocationLineHash },
      locations: [locationOf(finding, messages)],
      suppressions: suppressionsOf(finding, messages),
    };
    const mark = marks.get(key) ?? unmarked;
    const checklist = { status: mark.status, note: noteOf(mark) };
    try {
      yield {
        ...result,
        message: message(messageOf(entry, contents)),
        codeFlows: codeFlowsOf(finding, messages),
        properties: {
          ...propertiesOf(finding),
          scoreNote: scoreNote(finding, messages),
          details: state,
          checklist,
          shortId,
        },
      };
    } catch {
      yield {
        ...result,
        message: message(messages.report.unwritable),
        properties: { id, shortId, checklist, raw: entry.raw },
      };
    }
  }
}
