// A finding as a task for a coding agent. An agent may obey what it reads, so all of the finding's text goes in code
// blocks, which the task calls data.
import { flowBlockParts } from '../document/code-parts.ts';
import { remediationParts, proofParts } from '../document/evidence-parts.ts';
import { fieldParts, severityText } from '../document/finding-parts.ts';
import {
  code,
  facts,
  heading,
  line,
  list,
  plain,
  prose,
  withTitle,
  type Part,
} from '../document/parts.ts';
import { plainText } from '../document/plain-text.ts';
import { translatedFix, verificationWord } from '../fields/wording.ts';
import { findingTitle, statusName } from '../i18n/names.ts';
import { cweText, fileText, routeText, type Finding } from '../model/finding.ts';
import { flowListings } from '../listings/flow-listings.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import type { TicketContext, TicketSubject } from './ticket.ts';

/** Who was let in and who was refused, without the bodies. An authorisation flaw has no flow, so only this shows it. */
function outcomeParts({ proof }: Finding, { messages }: TicketContext): Part[] {
  if (!proof?.comparison) return [];
  const replies = proof.comparison.replies.map((reply) => ({ ...reply, body: null }));
  const comparison = { ...proof.comparison, replies, page: null };
  return proofParts({ script: null, request: null, output: null, comparison }, messages);
}

/** The task holds no PoC, which an agent might run, and no link, which would open the whole report. */
export function agentTaskOf({ lead, others }: TicketSubject, context: TicketContext): Part[] {
  const { messages } = context;
  const { terms, record, report, weaknesses } = messages;
  const t = messages.ticket.agent;
  const { finding, reason } = lead;
  const { verification, status } = finding;
  const kind = weaknessOf(finding.cwes);
  const quoted = (title: string, parts: Part[]): Part[] =>
    withTitle(heading(3, title), code(plainText(parts, messages)));
  const routes = new Set([lead, ...others].flatMap((each) => routeText(each.finding) ?? []));
  const place = facts(
    [record.fields.title, plain(findingTitle(finding, terms))],
    [terms.severity, plain(severityText(finding.severity, messages))],
    [
      record.fields.verification,
      verification ? fieldParts(verificationWord(verification, terms), context) : [],
    ],
    [terms.serviceStatus, plain(status && statusName(status, terms))],
    [record.fields.weakness, plain(cweText(finding.cwes))],
    [record.fields.file, plain(fileText(finding))],
    [record.fields.endpoint, plain(report.list([...routes]))],
  );
  return [
    heading(2, t.task),
    line(t.request),
    ...(kind ? [line(weaknesses.consequence(weaknesses.kinds[kind].harm))] : []),
    ...(reason || finding.withheld ? [line(t.lacksDetails)] : []),
    ...(context.isAltered ? [line(messages.ticket.altered)] : []),
    line(t.dataOnly),
    heading(2, t.quoted),
    ...quoted(report.place, place),
    ...quoted(record.fields.description, prose(finding.description)),
    ...quoted(record.output, outcomeParts(finding, context)),
    ...quoted(record.fields.flow, flowBlockParts(flowListings(finding).blocks, messages)),
    ...quoted(
      t.advice,
      finding.fix ? remediationParts(translatedFix(finding.fix, record), messages) : [],
    ),
    ...(kind && !finding.fix
      ? [heading(2, weaknesses.generalFix), line(weaknesses.kinds[kind].fix)]
      : []),
    heading(2, t.doneWhen),
    ...list(Object.values(t.tests).map((test) => [line(test)])),
    ...plain(context.isUnmasked ? null : report.masked),
    ...plain(context.notice),
  ];
}
