// A fix's findings, as a report and a ticket name and list them.
import { findingTitle, markName, statusName } from '../i18n/names.ts';
import type { Messages } from '../i18n/tables.ts';
import { unmarked, type Marks } from '../marks/mark.ts';
import { proofOf, routeText, type Heading } from '../model/finding.ts';
import { isNotable } from '../marks/tallies.ts';
import { isClosed } from '../model/service-status.ts';
import { categoryOf } from '../plan/fix-key.ts';
import { severitySpan } from './finding-parts.ts';
import { joined, line, inlineCode, quiet, type Part, type Span } from './parts.ts';

/** One finding of a fix. */
export interface Member {
  key: string;
  shortId: string;
  finding: Heading;
}

/** A fix of several findings is named after their category, and a fix of one after that finding's title. */
export function fixTitle(lead: Heading, count: number, { terms }: Messages): string {
  return (count > 1 && categoryOf(lead)) || findingTitle(lead, terms);
}

/** One line with what sets a finding apart from the others of its fix. */
export function memberLine(name: Span, member: Member, marks: Marks, messages: Messages): Part {
  const { terms, report } = messages;
  const { key, finding } = member;
  const [route, proof] = [routeText(finding), proofOf(finding)];
  const mark = marks.get(key) ?? unmarked;
  const spans = [
    name,
    severitySpan(finding.severity, messages),
    route === null ? null : inlineCode(route),
    proof && quiet(terms.proofs[proof]),
    finding.status && isClosed(finding.status)
      ? report.labelled(terms.serviceStatus, statusName(finding.status, terms))
      : null,
    isNotable(mark) ? report.labelled(report.shortStatus, markName(mark, terms)) : null,
  ];
  return line(...joined(spans, ' · '));
}
