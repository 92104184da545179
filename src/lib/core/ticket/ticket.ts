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
  inlineCode,
  notice,
  plain,
  type Part,
} from '../document/parts.ts';
import { markName } from '../i18n/names.ts';
import { noteOf, unmarked } from '../marks/mark.ts';
import { isNotable } from '../marks/tallies.ts';
import type { MissingReason } from '../problems/failure.ts';
import type { Finding } from '../model/finding.ts';
import type { Share } from '../model/share.ts';
import { shortened } from '../text/slices.ts';

/** What one ticket is about: a fix. */
export interface TicketSubject {
  /** The finding whose evidence is given. */
  lead: Member & { finding: Finding; reason?: MissingReason | 'loading' | null };
  others: (Member & { finding: Finding })[];
  /** Where the fix is, in brief, such as `SortClause.java:142`. */
  place: string | null;
  /** How many findings of the category have no known place, and so may belong to the fix. */
  unplaced: number;
  /** If the lead has no fix of its own, the short id of the finding whose fix is shown instead. */
  fixBorrowedFrom?: string;
}

export interface TicketContext extends Omit<ExportOptions, 'filter'> {
  share: Share;
  receivedAt: string;
  /** The export's filter in words, or null if there is none. */
  filter: string | null;
}

export interface Ticket {
  /** One line that stands alone, and is unique in the share. */
  title: string;
  link: string | null;
  parts: Part[];
}

/** A lead with no fix of its own takes the first that another finding at its place has. */
export function withBorrowedFix(
  lead: TicketSubject['lead'],
  others: TicketSubject['others'],
): Pick<TicketSubject, 'lead' | 'fixBorrowedFrom'> {
  if (lead.finding.fix) return { lead };
  const lender = others.find(({ finding }) => finding.fix);
  if (!lender) return { lead };
  const finding = { ...lead.finding, fix: lender.finding.fix };
  return { lead: { ...lead, finding }, fixBorrowedFrom: lender.shortId };
}

/** The most characters for each piece of a title, so that the whole stays under the 255 that trackers allow. */
const longest = { severity: 20, name: 70, place: 70, project: 35, id: 30 };

function titleOf({ lead, others, place }: TicketSubject, context: TicketContext): string {
  const { messages } = context;
  const { project } = context.share;
  const { report, ticket } = messages;
  const short = (text: string, piece: keyof typeof longest): string =>
    shortened(text.replace(/\s+/g, ' ').trim(), longest[piece]);
  const name = short(fixTitle(lead.finding, others.length + 1, messages), 'name');
  const placed = place ? report.at(name, short(place, 'place')) : name;
  // Short ids differ at their ends, so a long one loses its start.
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

function affectedParts(subject: TicketSubject, { marks, messages }: TicketContext): Part[] {
  const { lead, others, unplaced } = subject;
  const t = messages.ticket;
  const unplacedNote = unplaced > 0 ? [caption(t.unplaced(unplaced))] : [];
  if (others.length === 0) return unplacedNote;
  const items = [lead, ...others].map((member) => [
    memberLine(inlineCode(member.shortId), member, marks, messages),
    ...plain(member === lead ? null : noteOf(marks.get(member.key))),
  ]);
  return [
    heading(3, t.affected(items.length)),
    ...list(items),
    caption(messages.report.sentences([t.oneProof(lead.shortId), t.derived])),
    ...unplacedNote,
  ];
}

/** This masks nothing: the caller masks the subject and the context first. */
export function ticketOf(subject: TicketSubject, context: TicketContext): Ticket {
  const { messages, language, marks, share } = context;
  const { lead, fixBorrowedFrom } = subject;
  const { terms, record, report, ticket: t } = messages;
  const { key, shortId, reason, finding } = lead;
  const link = context.linkTo?.(key) ?? null;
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
    [
      ...(why ? [report.missingBecause(why)] : []),
      ...(fixBorrowedFrom ? [t.borrowedFix(fixBorrowedFrom)] : []),
    ],
  );
  const affected = affectedParts(subject, context);
  const partial = report.sentences(partialSentences(context));
  // The list of affected findings goes between the lead's facts and its first section.
  const firstSection = body.findIndex(({ type }) => type === 'heading');
  const factsEnd = firstSection < 0 ? body.length : firstSection;
  const parts = [
    ...(context.isAltered ? [notice(t.altered)] : []),
    ...(partial ? [notice(partial)] : []),
    ...body.slice(0, factsEnd),
    ...affected,
    ...body.slice(factsEnd),
    heading(3, report.source),
    ...facts(
      [report.share, plain(share.title ?? share.project)],
      [report.link, link === null ? [] : [line(addressSpan(link))]],
      [report.retrievedAt, instantParts(context.receivedAt, language)],
      [report.filter, plain(context.filter)],
    ),
    ...plain(context.isUnmasked ? null : report.masked),
    ...plain(context.notice),
  ];
  return { title: titleOf(subject, context), link, parts };
}
