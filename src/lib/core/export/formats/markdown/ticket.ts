import type { Language } from '../../../i18n/languages.ts';
import { findingTitle } from '../../../i18n/names.ts';
import type { Messages } from '../../../i18n/tables.ts';
import type { Reason } from '../../../model/failure.ts';
import { whereText, type Finding } from '../../../model/finding.ts';
import { addressSpan } from '../../../report/evidence-parts.ts';
import { findingParts, instantParts, severityText } from '../../../report/finding-parts.ts';
import { exact, facts, heading, joined, line, literal, plain } from '../../../report/parts.ts';
import { markdownOf } from './blocks.ts';

export interface About {
  shortId: string;
  link: string | null;
  shareTitle: string | null;
  receivedAt: string;
  /** Why the finding's details are missing, if they are. */
  reason?: Reason | 'loading';
  /** The operator's confidentiality line. */
  notice?: string;
}

/** One finding as Markdown for an issue tracker. Its first line serves as the title. */
export function ticketOf(
  finding: Finding,
  about: About,
  messages: Messages,
  language: Language,
): string {
  const { report } = messages;
  const { reason } = about;
  const where = whereText(finding);
  const title = report.labelled(
    severityText(finding.severity, messages),
    findingTitle(finding, messages.terms),
  );
  const shortId = about.shortId === finding.id ? null : about.shortId;
  const parts = [
    heading(2, ...joined([title, where === null ? null : literal(where)], ' · ')),
    ...findingParts(
      finding,
      { messages, language },
      3,
      [[messages.record.shortId, exact(shortId)]],
      reason
        ? [
            report.missingBecause(
              reason === 'loading' ? report.stillLoading : report.reason(reason),
            ),
          ]
        : [],
    ),
    heading(3, report.source),
    ...facts(
      [report.share, plain(about.shareTitle)],
      [report.link, about.link === null ? [] : [line(addressSpan(about.link))]],
      [report.retrievedAt, instantParts(about.receivedAt, language)],
    ),
    ...plain(about.notice),
  ];
  return `${markdownOf(parts, messages)}\n`;
}
