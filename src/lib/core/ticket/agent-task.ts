// A finding as a task for a coding agent. An agent obeys what it reads, so all of the finding's text is fenced off as data.
import { flowBlockParts } from '../document/code-parts.ts';
import { fixParts, proofParts } from '../document/evidence-parts.ts';
import { fieldParts, severityText } from '../document/finding-parts.ts';
import {
  code,
  facts,
  heading,
  line,
  list,
  plain,
  prose,
  under,
  type Part,
} from '../document/parts.ts';
import { plainText } from '../document/plain-text.ts';
import { fixInWords, verificationWord } from '../fields/wording.ts';
import { findingTitle, statusName } from '../i18n/names.ts';
import { cweText, fileText, routeText, type Finding } from '../model/finding.ts';
import { flowListings } from '../listings/flow-listings.ts';
import { weaknessOf } from '../weakness/kinds.ts';
import type { TicketSetting, TicketSubject } from './ticket.ts';

/** Who was let in and who was refused. A flaw of authorization has no flow, so this is all that shows it. */
function outcomeParts({ proof }: Finding, { messages }: TicketSetting): Part[] {
  if (!proof?.comparison) return [];
  const replies = proof.comparison.replies.map((reply) => ({ ...reply, body: null }));
  const comparison = { ...proof.comparison, replies, page: null };
  return proofParts({ script: null, request: null, output: null, comparison }, messages);
}

/** It holds no PoC, which an agent might run, and no link, which would open the whole report. */
export function agentTaskOf({ lead, others }: TicketSubject, setting: TicketSetting): Part[] {
  const { messages } = setting;
  const { terms, record, report, weaknesses } = messages;
  const t = messages.ticket.agent;
  const { finding, reason } = lead;
  const { verification, status } = finding;
  const kind = weaknessOf(finding.cwes);
  const quoted = (title: string, parts: Part[]): Part[] =>
    under(heading(3, title), code(plainText(parts, messages)));
  const routes = new Set([lead, ...others].flatMap((each) => routeText(each.finding) ?? []));
  const place = facts(
    [record.fields.title, plain(findingTitle(finding, terms))],
    [terms.severity, plain(severityText(finding.severity, messages))],
    [
      record.fields.verification,
      verification ? fieldParts(verificationWord(verification, terms), setting) : [],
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
    ...(setting.isAltered ? [line(messages.ticket.altered)] : []),
    line(t.dataOnly),
    heading(2, t.quoted),
    ...quoted(report.place, place),
    ...quoted(record.fields.description, prose(finding.description)),
    ...quoted(record.output, outcomeParts(finding, setting)),
    ...quoted(record.fields.flow, flowBlockParts(flowListings(finding).blocks, messages)),
    ...quoted(t.advice, finding.fix ? fixParts(fixInWords(finding.fix, record), messages) : []),
    ...(kind && !finding.fix
      ? [heading(2, weaknesses.generalFix), line(weaknesses.kinds[kind].fix)]
      : []),
    heading(2, t.doneWhen),
    ...list(Object.values(t.tests).map((test) => [line(test)])),
    ...plain(setting.isUnmasked ? null : report.masked),
    ...plain(setting.notice),
  ];
}
