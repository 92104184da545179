import { partialSentences } from '../document/completeness.ts';
import { addressSpan } from '../document/evidence-parts.ts';
import { findingParts, instantParts, severityText } from '../document/finding-parts.ts';
import { fixTitle, memberLine, type Member } from '../document/fix-parts.ts';
import type { ExportOptions } from '../document/options.ts';
import {
  caption,
  exact,
  facts,
  heading,
  line,
  list,
  literal,
  notice,
  plain,
  type Part,
} from '../document/parts.ts';
import { markName } from '../i18n/names.ts';
import { noteOf, unmarked } from '../marks/mark.ts';
import { isNotable } from '../marks/tallies.ts';
import type { Reason } from '../problems/failure.ts';
import type { Finding } from '../model/finding.ts';
import type { Share } from '../model/share.ts';
import { shortened } from '../text/slices.ts';

/** What one ticket is about: a fix. */
export interface TicketSubject {
  /** The finding whose evidence is given. */
  lead: Member & { finding: Finding; reason?: Reason | 'loading' | null };
  others: (Member & { finding: Finding })[];
  /** In a few words, such as `SortClause.java:142`. */
  place: string | null;
  /** How many findings of the category have no known place, and so may belong to the fix. */
  unplaced: number;
  /** The finding that the lead's fix was taken from, since it has none of its own. */
  adviser?: string;
}

export interface TicketSetting extends Omit<ExportOptions, 'filter'> {
  share: Share;
  receivedAt: string;
  /** What the findings were chosen by, if not all were. */
  filter: string | null;
}

export interface Ticket {
  /** One line that stands alone, and is unique in the share. */
  title: string;
  link: string | null;
  parts: Part[];
}

/** A lead with no fix of its own takes the first that another finding at its place has. */
export function withAdvice(
  lead: TicketSubject['lead'],
  others: TicketSubject['others'],
): Pick<TicketSubject, 'lead' | 'adviser'> {
  const adviser = lead.finding.fix ? undefined : others.find(({ finding }) => finding.fix);
  if (!adviser) return { lead };
  const finding = { ...lead.finding, fix: adviser.finding.fix };
  return { lead: { ...lead, finding }, adviser: adviser.shortId };
}

/** With these, a title stays under the 255 characters that trackers allow. */
const longest = { severity: 20, name: 70, place: 70, project: 35, id: 30 };

function titleOf({ lead, others, place }: TicketSubject, setting: TicketSetting): string {
  const { messages } = setting;
  const { project } = setting.share;
  const { report, ticket } = messages;
  const short = (text: string, part: keyof typeof longest): string =>
    shortened(text.replace(/\s+/g, ' ').trim(), longest[part]);
  const name = short(fixTitle(lead.finding, others.length + 1, messages), 'name');
  const placed = place ? report.at(name, short(place, 'place')) : name;
  // A short id tells findings apart by its end.
  const id =
    lead.shortId.length > longest.id ? `…${lead.shortId.slice(-longest.id)}` : lead.shortId;
  return report.aside(
    report.labelled(
      short(severityText(lead.finding.severity, messages), 'severity'),
      project ? ticket.inProject(placed, short(project, 'project')) : placed,
    ),
    ticket.findings(id.replace(/\s+/g, ' '), others.length),
  );
}

function affectedParts(subject: TicketSubject, { marks, messages }: TicketSetting): Part[] {
  const { lead, others, unplaced } = subject;
  const t = messages.ticket;
  const doubt = unplaced > 0 ? [caption(t.unplaced(unplaced))] : [];
  if (others.length === 0) return doubt;
  const items = [lead, ...others].map((member) => [
    memberLine(literal(member.shortId), member, marks, messages),
    ...plain(member === lead ? null : noteOf(marks.get(member.key))),
  ]);
  return [
    heading(3, t.affected(items.length)),
    ...list(items),
    caption(messages.report.sentences([t.oneProof(lead.shortId), t.derived])),
    ...doubt,
  ];
}

/** It writes what it is given, so the subject and the setting come masked. */
export function ticketOf(subject: TicketSubject, setting: TicketSetting): Ticket {
  const { messages, language, marks, share } = setting;
  const { lead, adviser } = subject;
  const { terms, record, report, ticket: t } = messages;
  const { key, shortId, reason, finding } = lead;
  const link = setting.linkTo?.(key) ?? null;
  const mark = marks.get(key) ?? unmarked;
  const why = reason && (reason === 'loading' ? report.stillLoading : report.reason(reason));

  const body = findingParts(
    finding,
    { messages, language },
    3,
    [
      [record.shortId, exact(shortId === finding.id ? null : shortId)],
      [report.status, plain(isNotable(mark) ? markName(mark, terms) : null)],
      [report.note, plain(noteOf(mark))],
    ],
    [...(why ? [report.missingBecause(why)] : []), ...(adviser ? [t.borrowedFix(adviser)] : [])],
  );
  const affected = affectedParts(subject, setting);
  const partial = report.sentences(partialSentences(setting));
  const firstSection = body.findIndex(({ type }) => type === 'heading');
  const cut = firstSection < 0 ? body.length : firstSection;
  const parts = [
    ...(setting.isAltered ? [notice(t.altered)] : []),
    ...(partial ? [notice(partial)] : []),
    ...body.slice(0, cut),
    ...affected,
    ...body.slice(cut),
    heading(3, report.source),
    ...facts(
      [report.share, plain(share.title ?? share.project)],
      [report.link, link === null ? [] : [line(addressSpan(link))]],
      [report.retrievedAt, instantParts(setting.receivedAt, language)],
      [report.filter, plain(setting.filter)],
    ),
    ...plain(setting.isUnmasked ? null : report.masked),
    ...plain(setting.notice),
  ];
  return { title: titleOf(subject, setting), link, parts };
}
