import { fixInWords, withheldText } from '../../../fields/wording.ts';
import { findingTitle, statusName } from '../../../i18n/names.ts';
import type { Messages } from '../../../i18n/tables.ts';
import { unmarked } from '../../../model/checklist.ts';
import { endpointText, type Finding } from '../../../model/finding.ts';
import { isClosed } from '../../../model/service-status.ts';
import { isAllClear } from '../../../model/share.ts';
import { completenessOf, filterText, tallyOf } from '../../../report/completeness.ts';
import type { Contents } from '../../../report/contents.ts';
import { fixParts } from '../../../report/evidence-parts.ts';
import { scoreNote } from '../../../report/finding-parts.ts';
import { plainText } from '../../../report/plain-text.ts';
import { maskFinding } from '../../../secrets/mask-finding.ts';
import type { Masker } from '../../../secrets/masker.ts';
import type { Entry } from '../../../snapshot/entries.ts';
import { jsonText } from '../../../text/json-text.ts';
import { maskerFor } from '../../../ticket/tickets.ts';
import { runPaced, type Pause } from '../../../time-slicing/slicer.ts';
import { blobOf } from '../blob.ts';
import type { FileFormat, Written } from '../format.ts';
import { automationId, uploadWarnings } from './code-scanning.ts';
import { codeFlowsOf, fingerprintOf, locationOf } from './locations.ts';
import { message } from './message.ts';
import { levels, Rules } from './rules.ts';

function messageOf({ finding, reason }: Entry, { messages }: Contents): string {
  const { record, report } = messages;
  const title = findingTitle(finding, messages.terms);
  const endpoint = endpointText(finding);
  const fix =
    finding.fix && plainText(fixParts(fixInWords(finding.fix, record), messages), messages);
  const paragraphs = [
    endpoint === null ? title : report.labelled(title, endpoint),
    reason && report.missingBecause(report.reason(reason)),
    withheldText(finding, record),
    finding.description,
    fix && `${record.fields.fix}\n${fix}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

/** Findings with one fingerprint are numbered in the share's order, whatever the reader's sort. */
function* fingerprinted({ rows, findings }: Contents): Generator<[Entry, string]> {
  const seen = new Map<string, number>();
  for (const { key } of rows) {
    const entry = findings.get(key);
    if (!entry) continue;
    const hash = fingerprintOf(entry.finding);
    const occurrence = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, occurrence);
    yield [entry, `${hash}:${occurrence}`];
  }
}

/** Every field as the model has it, but for those that SARIF has a place of its own for. */
function propertiesOf({ createdAt, updatedAt, other, ...fields }: Finding): object {
  return {
    ...fields,
    ...{ place: undefined, flow: undefined, titleIsBorrowed: undefined, withheld: undefined },
    createdAt: createdAt?.given,
    updatedAt: updatedAt?.given,
    otherDetails: other,
  };
}

function suppressionsOf({ status }: Finding, { terms, report }: Messages): object[] {
  if (!status || !isClosed(status)) return [];
  const justification = report.labelled(terms.serviceStatus, statusName(status, terms));
  return [{ kind: 'external', status: 'accepted', justification }];
}

function* resultsOf(contents: Contents, rules: Rules, masker: Masker | null): Generator<object> {
  const { messages, marks, findings } = contents;
  // SARIF asks for suppressions on every result or on none.
  const hasClosed = [...findings.values()].some(({ finding }) => isClosed(finding.status));
  for (const [entry, primaryLocationLineHash] of fingerprinted(contents)) {
    const { key, shortId, state, raw } = entry;
    const finding = masker ? maskFinding(entry.finding, masker) : entry.finding;
    const { id, severity } = finding;
    const result = {
      ...rules.add(finding),
      level: levels[severity.rank],
      partialFingerprints: { primaryLocationLineHash },
      locations: [locationOf(finding, messages)],
      suppressions: hasClosed ? suppressionsOf(finding, messages) : undefined,
    };
    const { status, note } = marks.get(key) ?? unmarked;
    const checklist = { status, note };
    try {
      yield {
        ...result,
        message: message(messageOf({ ...entry, finding }, contents)),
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
        properties: { id, shortId, checklist, raw: masker?.mask(JSON.stringify(raw)) ?? raw },
      };
    }
  }
}

function* listed(items: Iterable<object>): Generator<string> {
  let separator = '';
  yield '[';
  for (const item of items) {
    yield `${separator}\n${jsonText(item)}`;
    separator = ',';
  }
  yield '\n]';
}

/** An object's members without its closing brace, so that long lists can follow piece by piece. */
const opened = (members: object): string => jsonText(members).slice(0, -1);

function* textsOf(contents: Contents, masker: Masker | null): Generator<string> {
  const { snapshot, share, findings, chains, filter, messages } = contents;
  const { report } = messages;
  const { missing, ...counts } = tallyOf(contents);
  const completeness = completenessOf(contents);
  // A consumer takes a successful run with no results for an all-clear.
  const executionSuccessful =
    missing.length === 0 && !counts.partial && (findings.size > 0 || isAllClear(share));
  const overall = !executionSuccessful ? 'error' : counts.withheld > 0 ? 'warning' : 'note';
  const notifications = [
    { level: overall, message: message(completeness) },
    ...(filter
      ? [
          {
            level: 'warning',
            message: message(report.labelled(report.filter, filterText(contents))),
          },
        ]
      : []),
    ...(masker?.hasSecrets ? [{ level: 'note', message: message(messages.ticket.masked) }] : []),
    ...missing.map((item) => ({
      level: 'error',
      message: message(
        report.labelled(`${report[item.kind]} ${item.id}`, report.reason(item.reason)),
      ),
      properties: item,
    })),
  ];
  const { title, project, description, language, createdAt, expiresAt, total, other } = share;
  const properties = {
    service: snapshot.service,
    shareId: snapshot.shareId,
    retrievedAt: snapshot.share.receivedAt,
    savedAt: snapshot.savedAt,
    filter: filter?.description ?? null,
    completeness,
    counts,
    share: {
      title,
      project,
      description,
      language,
      createdAt: createdAt?.given,
      expiresAt: expiresAt?.given,
      total,
      counts: share.counts,
      otherDetails: other,
    },
  };
  const automationDetails = { id: automationId(contents) };
  const rules = new Rules(messages);

  yield opened({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0' });
  yield `,"runs":[${opened({ language: contents.language, automationDetails })}`;
  yield `,\n"invocations":[${opened({ executionSuccessful })},"toolExecutionNotifications":`;
  yield* listed(notifications);
  yield `}],\n"properties":${opened(properties)},"exploitChains":`;
  yield* listed(
    [...chains.values()].map(({ id, chain: { other: otherDetails, ...chain }, reason }) => ({
      ...chain,
      id,
      // Programs may read `missing`. Every step is the record's own, so none is.
      steps: chain.steps.map((step) => ({ ...step, missing: false })),
      details: reason ? 'missing' : 'whole',
      otherDetails,
    })),
  );
  yield '},\n"results":';
  yield* listed(resultsOf(contents, rules, masker));
  yield `,\n"tool":{"driver":${opened({ name: 'vulshare-viewer', version: snapshot.viewer })},"rules":`;
  yield* listed(rules.descriptors());
  yield '}}}]}\n';
}

async function write(contents: Contents, pause: Pause): Promise<Written> {
  const masker = await runPaced(maskerFor(contents), pause);
  const blob = await blobOf(textsOf(contents, masker), pause);
  const remarks = masker?.hasSecrets ? [contents.messages.ticket.masked] : [];
  return { blob, remarks, warnings: await uploadWarnings(blob, contents) };
}

export const sarif: FileFormat = { extension: 'sarif', type: 'application/sarif+json', write };
