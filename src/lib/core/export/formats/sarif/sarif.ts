import { completenessOf, filterText } from '../../../document/completeness.ts';
import type { Contents } from '../../../document/contents.ts';
import { isClosed } from '../../../model/service-status.ts';
import { isAllClear } from '../../../model/share.ts';
import { jsonText } from '../../../text/json-text.ts';
import type { YieldToMain } from '../../../time-slicing/slicer.ts';
import { blobOf } from '../blob.ts';
import type { FileFormat, Written } from '../format.ts';
import { automationId, sizeWarnings } from './code-scanning.ts';
import { message } from './message.ts';
import { resultsOf } from './results.ts';
import { Rules } from './rules.ts';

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

/** A consumer takes a successful run with no results for an all-clear. */
function isSuccessful(contents: Contents): boolean {
  const { missing, partial, wanted } = contents.tally;
  return missing.length === 0 && !partial && (wanted > 0 || isAllClear(contents.share));
}

function* textsOf(contents: Contents): Generator<string> {
  const { snapshot, share, chains, filter, messages } = contents;
  const { report } = messages;
  const { missing, ...counts } = contents.tally;
  const completeness = completenessOf(contents);
  const executionSuccessful = isSuccessful(contents);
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
  // Code scanning may ignore a suppression, and would then show a closed finding as open.
  yield ',\n"closedFindings":';
  yield* listed(resultsOf(contents, rules, 'closed'));
  yield '},\n"results":';
  yield* listed(resultsOf(contents, rules, 'open'));
  yield `,\n"tool":{"driver":${opened({ name: 'vulshare-viewer', version: snapshot.viewer })},"rules":`;
  yield* listed(rules.descriptors());
  yield '}}}]}\n';
}

async function write(contents: Contents, yieldToMain: YieldToMain): Promise<Written> {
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
