// Writes SARIF 2.1.0 for GitHub code scanning. The JSON is put together piece by piece, so it is never one string.
import { completenessOf, filterText } from '../../../document/completeness.ts';
import type { Contents } from '../../../document/contents.ts';
import { isClosed } from '../../../model/service-status.ts';
import { isAllClear } from '../../../model/share.ts';
import { jsonText } from '../../../text/json-text.ts';
import type { YieldToMain } from '../../../time-slicing/slicer.ts';
import { blobOf } from '../blob.ts';
import type { FileFormat, WriteResult } from '../format.ts';
import { automationId, sizeWarnings } from './code-scanning.ts';
import { message } from './message.ts';
import { resultsOf } from './results.ts';
import { Rules } from './rules.ts';

function* jsonArray(items: Iterable<object>): Generator<string> {
  let separator = '';
  yield '[';
  for (const item of items) {
    yield `${separator}\n${jsonText(item)}`;
    separator = ',';
  }
  yield '\n]';
}

/** An object's members without its closing brace, so that long lists can follow piece by piece. */
const unclosedObject = (members: object): string => jsonText(members).slice(0, -1);

/** A consumer takes a successful run with no results for an all-clear. */
function isSuccessful(contents: Contents): boolean {
  const { missing, partial, wanted } = contents.tally;
  return missing.length === 0 && !partial && (wanted > 0 || isAllClear(contents.share));
}

function notificationsOf(contents: Contents, completeness: string): object[] {
  const { filter, tally } = contents;
  const { report } = contents.messages;
  const levelIfSuccessful = tally.withheld > 0 ? 'warning' : 'note';
  const notifications: object[] = [
    { level: isSuccessful(contents) ? levelIfSuccessful : 'error', message: message(completeness) },
  ];
  if (filter) {
    const text = report.labelled(report.filter, filterText(contents));
    notifications.push({ level: 'warning', message: message(text) });
  }
  for (const item of tally.missing) {
    const text = report.labelled(`${report[item.kind]} ${item.id}`, report.reason(item.reason));
    notifications.push({ level: 'error', message: message(text), properties: item });
  }
  return notifications;
}

function* textsOf(contents: Contents): Generator<string> {
  const { snapshot, share, chains, filter, messages } = contents;
  const completeness = completenessOf(contents);
  const executionSuccessful = isSuccessful(contents);
  const { title, project, description, language, createdAt, expiresAt, total, other } = share;
  const properties = {
    service: snapshot.service,
    shareId: snapshot.shareId,
    retrievedAt: snapshot.share.receivedAt,
    savedAt: snapshot.savedAt,
    filter: filter?.description ?? null,
    completeness,
    // Each missing record has a notification of its own.
    counts: { ...contents.tally, missing: undefined },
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

  yield unclosedObject({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
  });
  yield `,"runs":[${unclosedObject({ language: contents.language, automationDetails })}`;
  yield `,\n"invocations":[${unclosedObject({ executionSuccessful })},"toolExecutionNotifications":`;
  yield* jsonArray(notificationsOf(contents, completeness));
  yield `}],\n"properties":${unclosedObject(properties)},"exploitChains":`;
  yield* jsonArray(
    [...chains.values()].map(({ id, chain: { other: otherDetails, ...chain }, reason }) => ({
      ...chain,
      id,
      // `missing` is always false, but programs that read the file may expect the key.
      steps: chain.steps.map((step) => ({ ...step, missing: false })),
      details: reason ? 'missing' : 'whole',
      otherDetails,
    })),
  );
  // Code scanning may ignore a suppression, and show a closed finding as open, so `results` holds only open ones.
  yield ',\n"closedFindings":';
  yield* jsonArray(resultsOf(contents, rules, 'closed'));
  yield '},\n"results":';
  yield* jsonArray(resultsOf(contents, rules, 'open'));
  // The rules come last, since writing the results is what collects them.
  yield `,\n"tool":{"driver":${unclosedObject({ name: 'vulshare-viewer', version: snapshot.viewer })},"rules":`;
  yield* jsonArray(rules.descriptors());
  yield '}}}]}\n';
}

async function write(contents: Contents, yieldToMain: YieldToMain): Promise<WriteResult> {
  const { findings, messages } = contents;
  const t = messages.report.codeScanning;
  const blob = await blobOf(textsOf(contents), yieldToMain);
  const closed = [...findings.values()].filter(({ finding }) => isClosed(finding.status)).length;
  const warnings = [
    ...(isSuccessful(contents) ? [] : [t.incomplete]),
    ...(await sizeWarnings(blob, findings.size - closed, messages)),
  ];
  return { blob, remarks: closed > 0 ? [t.closedApart(closed)] : [], warnings };
}

export const sarif: FileFormat = { extension: 'sarif', type: 'application/sarif+json', write };
